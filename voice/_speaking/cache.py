"""Rendered segments, kept in memory and on disk, each within a bounded size."""

import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

MEMORY_BYTES = 4_000_000
DISK_BYTES = 60_000_000


class SegmentCache:
    """Drops what was used longest ago. A folder that fails only makes speech slower."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._memory: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()
        self._free_on_disk = 0  # until the folder has been measured

    def get(self, key: str) -> bytes | None:
        audio = self._memory.get(key) or self._read(key)
        if audio:
            self._remember(key, audio)
        return audio

    def put(self, key: str, audio: bytes) -> None:
        self._remember(key, audio)
        if self._folder is None:
            return
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # A torn write needs no care: its checksum will not match.
            _file(self._folder, key).write_bytes(_checksum(audio) + audio)
            self._free_on_disk -= len(audio)
            if self._free_on_disk < 0:
                self._free_on_disk = _prune(self._folder)

    def _remember(self, key: str, audio: bytes) -> None:
        with self._lock:
            self._memory[key] = audio
            self._memory.move_to_end(key)
            size = sum(map(len, self._memory.values()))
            while size > MEMORY_BYTES:
                size -= len(self._memory.popitem(last=False)[1])

    def _read(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        file = _file(self._folder, key)
        try:
            stored = file.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(file)
        return stored[4:] if stored[:4] == _checksum(stored[4:]) else None


def _file(folder: Path, key: str) -> Path:
    return folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.phrase"


def _checksum(audio: bytes) -> bytes:
    return zlib.crc32(audio).to_bytes(4)


def _prune(folder: Path) -> int:
    """Frees a fifth of the allowance, so as to list the folder seldom. Returns the bytes free."""
    files = [(file.stat(), file) for file in folder.glob("*.phrase")]
    free = DISK_BYTES - sum(stat.st_size for stat, _ in files)
    for stat, file in sorted(files, key=lambda entry: entry[0].st_mtime_ns):
        if free >= DISK_BYTES // 5:
            break
        file.unlink(missing_ok=True)
        free += stat.st_size
    return free

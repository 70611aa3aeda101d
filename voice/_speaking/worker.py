"""Keeps a speech engine in a process of its own, where a hang or a crash can be survived."""

import json
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from voice._speaking.segments import Segment
from voice._speaking.waves import from_file

_LOAD_SECONDS = 20.0
SEGMENT_SECONDS = 4.0
_SECONDS_A_CHARACTER = 0.08  # room for Piper on a Raspberry Pi


class EngineError(Exception):
    """An engine failed. The message finishes the sentence "The voice failed: ..."."""


class Worker:
    """Runs Piper if given its model, or else the system's voice. One thread may call it."""

    def __init__(self, piper_model: Path | None) -> None:
        self._command = [sys.executable, "-Pm", "voice._speaking.engines", str(piper_model or "")]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._aborted = False

    def load(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._aborted:
                raise EngineError("it was closed")
            if self._process:
                return self._process
            self._process = process = self._spawn()
        self._exchange(process, b"", _LOAD_SECONDS)
        return process

    def speak(self, segment: Segment, voice: int) -> bytes:
        request = json.dumps([segment.text, voice, segment.is_letters]).encode() + b"\n"
        seconds = SEGMENT_SECONDS + _SECONDS_A_CHARACTER * len(segment.text)
        try:
            samples = from_file(self._exchange(self.load(), request, seconds))
        except (ValueError, ImportError, OSError) as error:  # it loads its libraries late
            self.unload()
            raise EngineError(str(error)) from error
        return (samples * 32767).astype("int16").tobytes()

    def abort(self) -> None:
        """Makes the present call fail, and every later one. Any thread may call this."""
        with self._lock:
            self._aborted = True
            if self._process:
                self._process.kill()

    def unload(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _spawn(self) -> subprocess.Popen[bytes]:
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        try:
            return subprocess.Popen(
                self._command,
                env=os.environ | environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise EngineError(f"it could not start, {error.strerror}") from error

    def _exchange(self, process: subprocess.Popen[bytes], request: bytes, seconds: float) -> bytes:
        assert process.stdin
        assert process.stdout
        watchdog = threading.Timer(seconds, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            reply = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            reply = "it hung or crashed"
        finally:
            watchdog.cancel()
        if isinstance(reply, bytes):
            return reply
        self.unload()
        raise EngineError(reply)

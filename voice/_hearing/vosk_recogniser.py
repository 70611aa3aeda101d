"""The recogniser on a computer: it loads a Vosk model."""

import contextlib
import errno
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from voice._hearing.vosk_decoder import VoskDecoder
from voice._hearing.vosk_graph import CHANGED, change
from voice._hearing.vosk_import import vosk
from voice._language.text import printable
from voice._messages.audio import MIC_RATE
from voice._understanding.lexicon import Lexicon

_SILENT = -3


class ModelError(Exception):
    """The model cannot be loaded. The message gives the cause and the remedy."""


class VoskRecogniser:
    def __init__(self, model: vosk.Model) -> None:
        self._model = model

    def has_word(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decoder(self, grammar: Sequence[str] | None = None) -> VoskDecoder:
        phrases = [] if grammar is None else [msgspec.json.encode(grammar).decode()]
        return VoskDecoder(vosk.KaldiRecognizer(self._model, MIC_RATE, *phrases))


def load_model(folder: Path, lexicon: Lexicon) -> VoskRecogniser:
    vosk.SetLogLevel(_SILENT)
    # On Windows, Vosk can open only ASCII paths, and the Public folder always has one.
    parent = None if tempfile.gettempdir().isascii() else os.environ.get("PUBLIC")
    try:
        with (
            # Stderr belongs to the whole process, so other threads must not lose it.
            _hushed() if threading.active_count() == 1 else contextlib.nullcontext(),
            tempfile.TemporaryDirectory(
                prefix="mystify-", dir=parent, ignore_cleanup_errors=True
            ) as scratch,
        ):
            _mirror(folder.resolve(), Path(scratch), lexicon)
            model = VoskRecogniser(vosk.Model(scratch))
            model.decoder()  # Vosk notices a damaged graph only now
    except Exception as error:  # Vosk raises nothing narrower
        cause = getattr(error, "strerror", None) or "a file is missing or damaged"
        remedy = "Delete that folder and run: python -m voice setup"
        if getattr(error, "errno", None) == errno.ENOSPC:
            remedy = f"Make room for 100 MB in {parent or tempfile.gettempdir()}, and try again."
        raise ModelError(
            printable(f"The speech model in {folder} cannot be loaded ({cause}). {remedy}")
        ) from error
    return model


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """OpenFst reports a damaged file on stderr, whatever Vosk's log level."""
    stderr = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def _mirror(folder: Path, mirror: Path, lexicon: Lexicon) -> None:
    """Links to the model beside our own files, which Vosk takes only from the model's folder."""
    shutil.copytree(folder, mirror, copy_function=_link, dirs_exist_ok=True)
    files = {name: (folder / name).read_bytes() for name in CHANGED if (folder / name).exists()}
    change(files, lexicon)
    mirror.chmod(0o700)  # the original may be read-only
    for name, contents in files.items():
        (mirror / name).parent.chmod(0o700)
        (mirror / name).unlink(missing_ok=True)
        (mirror / name).write_bytes(contents)


def _link(source: str, link: str) -> None:
    try:
        Path(link).symlink_to(source)
    except OSError:  # Windows lets few users make links
        shutil.copyfile(source, link)

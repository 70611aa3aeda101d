"""Loads the speech model and builds grammars on a thread, so that the host can talk meanwhile."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from voice._messages.listening import Expectation

if TYPE_CHECKING:
    from voice._session.speech_input import SpeechInput


class ModelLoader:
    def __init__(self, folder: Path | None) -> None:
        self._thread = ThreadPoolExecutor(1, "hearing")
        self._loading = self._thread.submit(_load, folder) if folder else None
        self.speech_input: SpeechInput | None = None

    @property
    def loading(self) -> bool:
        """Whether `finish` is still to be called."""
        return self._loading is not None

    @property
    def ready_to_finish(self) -> bool:
        return self._loading is not None and self._loading.done()

    def wait(self) -> None:
        if self._loading:
            self._loading.result()

    def finish(self) -> str | None:
        """Sets `speech_input`, or returns a message that says why the model failed to load."""
        assert self._loading
        loaded, self._loading = self._loading.result(), None
        if isinstance(loaded, str):
            return loaded
        self.speech_input = loaded
        return None

    def can_hear(self, name: str, others: Sequence[str]) -> bool:
        """Waits for the model. Without one, every name will do."""
        loaded = self._loading.result() if self._loading else self.speech_input
        return loaded is None or isinstance(loaded, str) or loaded.can_hear(name, others)

    def prepare(self, expectation: Expectation) -> None:
        if self.speech_input:
            self._thread.submit(self.speech_input.listener.prepare, expectation)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _load(folder: Path) -> "SpeechInput | str":
    # Importing Vosk is slow too, so it is done on this thread.
    from voice._hearing.vosk_recogniser import ModelError, load_model
    from voice._session.speech_input import SpeechInput
    from voice._session.words import LEXICON

    try:
        return SpeechInput(load_model(folder, LEXICON))
    except ModelError as error:
        return str(error)

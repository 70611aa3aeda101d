"""What hearing needs from a speech recogniser, which may run elsewhere and answer later."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

# A decoder reports a pause once it has heard no word for this long.
DECODER_PAUSE_S = 0.2


@dataclass(frozen=True)
class Word:
    text: str
    start: float  # seconds into the utterance
    end: float


@dataclass(frozen=True)
class Hypothesis:
    words: tuple[Word, ...]
    score: float  # log-likelihood


@dataclass(frozen=True)
class Progress:
    words: tuple[str, ...] = ()
    paused: bool = False  # a pause follows the words


class Decoder(Protocol):
    """Decodes one utterance after another. No method may wait for an answer from elsewhere."""

    def feed(self, samples: NDArray[np.int16]) -> None: ...

    def progress(self) -> Progress:
        """Returns what is known of the utterance so far, which may lag behind the samples."""

    def finish(self, deliver: Callable[[list[Hypothesis]], None]) -> None:
        """Ends the utterance. Now or later, it delivers one hypothesis or more, best first."""


class Recogniser(Hashable, Protocol):
    def has_word(self, word: str) -> bool: ...

    def decoder(self, grammar: Sequence[str] | None = None) -> Decoder:
        """Listens for these phrases, each as likely as it is repeated, or else for any sentence."""

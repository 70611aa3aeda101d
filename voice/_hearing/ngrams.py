"""Counts the runs of words in a text, and gives each word's chance after the words before it.

Words are numbers here, and 0 ends a sentence. Sorted arrays take a tenth of a dict's memory.
"""

import numpy as np
from numpy.typing import NDArray

Text = NDArray[np.uint16]
_Runs = NDArray[np.int64]
Chances = NDArray[np.float64]

END = 0
_BITS = 16  # for each word, so that a run of three is one integer
_WORD = (1 << _BITS) - 1
_DISCOUNT = 0.8
_UNSEEN = 0.5  # the count of a word that the text lacks
_VOSK_SHARE = 0.5


class _Counts:
    def __init__(self, runs: _Runs) -> None:
        self.runs, counts = np.unique(runs, return_counts=True)
        self._before = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)

    def of(self, runs: _Runs) -> tuple[_Runs, _Runs, _Runs]:
        """Returns each run's count, its opening's count, and how many words follow that opening."""
        bounds = [runs, runs + 1, runs & ~_WORD, (runs | _WORD) + 1]
        places = np.searchsorted(self.runs, bounds)
        before = self._before[places]
        return before[1] - before[0], before[3] - before[2], places[3] - places[2]


def _pairs(text: Text) -> _Runs:
    return np.concatenate([[END], text[:-1]], dtype=np.int64) << _BITS | text


def _triples(text: Text) -> _Runs:
    opening = np.concatenate([[END], _pairs(text)[:-1]])
    return np.where(opening & _WORD == END, END, opening) << _BITS | text


class Trigrams:
    """Interpolated Kneser-Ney smoothing."""

    def __init__(self, text: Text) -> None:
        self._triples = _Counts(_triples(text))
        self._pairs = _Counts(self._triples.runs & (1 << 2 * _BITS) - 1)
        self._words = _Counts(self._pairs.runs & _WORD)

    def chances(self, text: Text) -> Chances:
        count, total, _ = self._words.of(text.astype(np.int64))
        chances: Chances = np.maximum(count, _UNSEEN) / total
        for counts, runs in ((self._pairs, _pairs(text)), (self._triples, _triples(text))):
            count, total, followers = counts.of(runs)
            smoothed = np.maximum(count - _DISCOUNT, 0) + _DISCOUNT * followers * chances
            chances = np.where(total, smoothed / np.maximum(total, 1), chances)
        return chances


class Bigrams:
    """What Vosk makes of a grammar: a word by its pair or alone, whichever is likelier."""

    def __init__(self, text: Text) -> None:
        self._pairs, self._words = _Counts(_pairs(text)), _Counts(text.astype(np.int64))

    def chances(self, text: Text) -> Chances:
        count, total, _ = self._words.of(text.astype(np.int64))
        alone = _VOSK_SHARE * np.maximum(count, _UNSEEN) / total
        pairs = _pairs(text)
        count, total, _ = self._pairs.of(pairs)
        after = _VOSK_SHARE * np.maximum(count / np.maximum(total, 1), alone)
        return np.where(pairs >> _BITS == END, alone, after)

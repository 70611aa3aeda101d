"""Makes a graph of word n-grams from a text, with interpolated Kneser-Ney smoothing.

Words are numbers here, and a run of up to four is one integer, so that numpy does the counting.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

BACK_OFF, START, END = 0, 1, 2  # the text's own words are numbered from FIRST_WORD
FIRST_WORD = 3
NO_HISTORY = 0  # the state in which each word has its chance alone
_ORDER, _BITS = 4, 15
_DISCOUNT = 0.8


class Arcs(NamedTuple):
    """A state is the last few words. Its BACK_OFF arc forgets the earliest of them."""

    sources: NDArray[np.int32]
    words: NDArray[np.int32]
    chances: NDArray[np.float32]
    targets: NDArray[np.int32]


def graph(text: Numbers) -> tuple[Arcs, int]:
    """Returns the arcs and the first state. Each sentence of the text has START and END."""
    runs, chances = _counted(text)
    opens = np.diff(runs >> _BITS, prepend=-1) > 0
    states, sources = runs[opens] >> _BITS, np.cumsum(opens, dtype=np.int32) - 1
    totals = np.add.reduceat(chances, np.flatnonzero(opens))
    spare = _DISCOUNT * np.bincount(sources).astype(np.float32) / totals
    chances[sources != NO_HISTORY] -= _DISCOUNT
    chances /= totals[sources]
    shorter, targets = np.zeros(len(states), np.int32), np.zeros_like(sources)
    for length in range(1, _ORDER + 1):
        these = _of_length(runs, length)
        without_first = np.searchsorted(runs, _last(runs[these], length - 1))
        if length > 1:
            chances[these] += spare[sources[these]] * chances[without_first]
        places = np.searchsorted(states, runs[these]).clip(max=len(states) - 1)
        targets[these] = np.where(states[places] == runs[these], places, targets[without_first])
        these = _of_length(states, length)
        shorter[these] = np.searchsorted(states, _last(states[these], length - 1))
    back = np.arange(1, len(states), dtype=np.int32)
    followers = Arcs(sources, _last(runs, 1).astype(np.int32), chances, targets)
    back_offs = Arcs(back, np.full_like(back, BACK_OFF), spare[1:], shorter[1:])
    return joined(followers, back_offs), int(np.searchsorted(states, START))


def joined(*parts: Arcs) -> Arcs:
    return Arcs(*map(np.concatenate, zip(*parts, strict=True)))


def _counted(text: Numbers) -> tuple[Numbers, NDArray[np.float32]]:
    """Returns the runs in order. A shorter one counts once for each word that it has followed."""
    runs = text.copy()
    for _ in range(_ORDER - 1):
        runs[1:] = np.where(text[1:] == START, START, runs[:-1] << _BITS | text[1:])
    runs = runs[text != START]
    for length in range(_ORDER, 1, -1):
        runs.sort()
        longer = runs[_of_length(runs, length)]
        runs = np.append(runs, _last(longer[np.diff(longer, prepend=0) > 0], length - 1))
    runs, counts = np.unique(runs, return_counts=True)
    return runs, counts.astype(np.float32)


def _of_length(runs: Numbers, length: int) -> slice:
    return slice(*np.searchsorted(runs, [1 << _BITS * (length - 1), 1 << _BITS * length]))


def _last(runs: Numbers, count: int) -> Numbers:
    return runs & (1 << _BITS * count) - 1

"""Chooses few sentences that hold many pairs of words, since pairs are all that a grammar keeps."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from voice._language.text import Words
from voice._understanding.templates import is_slot

_MANY = 3


def covering(sentences: Iterable[Words]) -> list[str]:
    """Returns sentences that hold every pair, with those that add several first."""
    pairs = {said: {*pairwise(("", *said, ""))} for said in sentences}
    held: set[tuple[str, str]] = set()
    chosen = []
    for needed in (_MANY, 1):
        for said, its in pairs.items():
            if len(its - held) >= needed:
                held |= its
                chosen.append(" ".join(said))
    return chosen


def between_slots(sentences: Iterable[Words]) -> Iterator[Words]:
    for said in sentences:
        yield from (tuple(run) for slot, run in groupby(said, is_slot) if not slot)

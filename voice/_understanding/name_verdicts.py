"""Chooses which of the names in an utterance were surely said."""

from collections import defaultdict
from dataclasses import replace
from itertools import zip_longest

from voice._language.en.family import VARIANTS
from voice._messages.listening import Kind, Naming, Part
from voice._understanding import tuning
from voice._understanding.guesses import Guess
from voice._understanding.weighing import Conditions, Reader, Weighed

_PROBABLE = 0.5


def judge_names(
    best: Naming, weighed: Weighed, reader: Reader, conditions: Conditions
) -> tuple[Part, ...]:
    if reader.expectation.kind is Kind.NEW_NAMES or best.introduces:
        return _newcomers(best, weighed, reader, conditions)
    names = tuple(
        name if name and _support(name, weighed, reader) >= _PROBABLE else None
        for name in best.names
    )
    return (Naming(names),) if any(names) else ()


def _newcomers(
    best: Naming, weighed: Weighed, reader: Reader, conditions: Conditions
) -> tuple[Part, ...]:
    if best.spelled:
        return (_spelling(weighed, reader),)
    if not best.names:
        return () if conditions.in_conversation else (best,)
    needed = tuning.SURE_NAME_AMID_TALK if conditions.in_conversation else tuning.SURE_NAME

    def is_sure(name: str) -> bool:
        """A name that comes first again, when it is asked for again, has both tries behind it."""
        support, before = (_support(name, each, reader) for each in (weighed, conditions.first_try))
        if before >= tuning.PLAUSIBLE:
            return support + before >= needed
        if best.names[1:]:  # a list is read back, and one correction is quicker than many questions
            return support >= needed
        close = _closest_rival(name, best, weighed, reader)[0] >= tuning.CLOSE_NAME * support
        return support >= needed and not close

    def either(name: str | None) -> tuple[str, ...]:
        if not name:
            return ()
        chance, rival = _closest_rival(name, best, weighed, reader)
        return (name, rival) if rival and chance + _support(name, weighed, reader) >= needed else ()

    names = [name if name and is_sure(name) else None for name in best.names]
    longer = sum(
        chance
        for reading, chance in weighed
        if reading and isinstance(other := reading[0], Naming)
        if sum(map(bool, other.names)) > len(names)
    )
    if longer >= tuning.ANOTHER_NAME:
        names.append(None)
    if conditions.in_conversation and not any(names):
        return ()
    doubtful = [said for said, name in zip_longest(best.names, names) if not name]
    pair = either(doubtful[0]) if len(doubtful) == 1 else ()
    return (replace(best, names=tuple(names), either=pair),)


def _closest_rival(name: str, best: Naming, weighed: Weighed, reader: Reader) -> tuple[float, str]:
    """Returns the likeliest other name that could pass for it, after that name's chance."""
    lexicon = reader.lexicon
    if name in reader.expectation.others:
        return 0.0, ""
    rivals = {
        other
        for reading, _ in weighed
        if reading and isinstance(part := reading[0], Naming)
        for other in part.names
        if other and other not in best.names and not _same(other, name, reader)
        if lexicon.likeness(other, name) >= tuning.ALIKE
    }
    return max(((_support(other, weighed, reader), other) for other in rivals), default=(0.0, ""))


def _same(one: str, other: str, reader: Reader) -> bool:
    return reader.lexicon.sound_the_same(*(VARIANTS.get(n.lower(), n) for n in (one, other)))


def _support(name: str, weighed: Weighed, reader: Reader) -> float:
    return sum(
        chance
        for reading, chance in weighed
        if reading and isinstance(part := reading[0], Naming | Guess)
        for others in [part.names if isinstance(part, Naming) else [part.player]]
        if any(other and _same(other, name, reader) for other in others)
    )


def _spelling(weighed: Weighed, reader: Reader) -> Naming:
    """Letters are easily confused, so a spelling that makes a known name is favoured."""
    weights: dict[str | None, float] = defaultdict(float)
    for reading, chance in weighed:
        part = reading[0] if reading else None
        name = part.names[0] if isinstance(part, Naming) and part.spelled else None
        known = name is not None and name.lower() in reader.lexicon.given_names()
        weights[name] += chance * (tuning.KNOWN_SPELLING if known else 1)
    name = max(weights, key=weights.__getitem__)
    sure = weights[name] >= _PROBABLE * sum(weights.values())
    return Naming((name if sure else None,), spelled=True)

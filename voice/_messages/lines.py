"""Turns a message's id and its values into a line, written and spoken."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from math import ceil
from string import Formatter

from voice._language import en
from voice._language.en.aloud import as_spoken
from voice._language.en.inflection import NoName, in_second_person, inflected
from voice._language.en.spelling import NATO
from voice._language.text import printable
from voice._messages.speech import Earcon, Letters, Line, Piece

_ASIDE = re.compile(r"\[([^]]*)]")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_READS_OUT = re.compile(r"{(tiles|hand)}")
_GROUP = 3
_SHORTEST_STEM = 4


@dataclass(frozen=True)
class Tiles:
    """Letters or digits that are named one by one, in groups small enough to hold by ear."""

    tiles: str
    phonetic: bool = False

    def groups(self) -> list[str]:
        """Returns groups that are as even as can be, since voices garble a lone letter."""
        rest, groups = self.tiles, []
        for groups_left in range(ceil(len(rest) / _GROUP), 0, -1):
            size = ceil(len(rest) / groups_left)
            groups.append(rest[:size])
            rest = rest[size:]
        return groups

    def pieces(self) -> list[Piece]:
        return [Letters(group, self.phonetic) for group in self.groups()]

    def __str__(self) -> str:
        if self.phonetic and self.tiles.isalpha():
            return ", ".join(text("letters.as-in", tile=t, word=NATO[t]) for t in self.tiles)
        return ", ".join(" ".join(group) for group in self.groups())


class Hand(Tiles):
    """Sorted cards, with those of a kind counted: A C, two E's, S."""

    def _runs(self) -> Iterator[Tiles | str]:
        for alone, cards in groupby(Counter(self.tiles).items(), key=lambda card: card[1] == 1):
            if alone:
                yield Tiles("".join(letter for letter, _ in cards), self.phonetic)
                continue
            for tile, count in cards:
                run = text("letters.several", count=count, tile=tile)
                yield text("letters.as-in", tile=run, word=NATO[tile]) if self.phonetic else run

    def pieces(self) -> list[Piece]:
        runs = self._runs()
        return [
            piece for run in runs for piece in ([run] if isinstance(run, str) else run.pieces())
        ]

    def __str__(self) -> str:
        return ", ".join(map(str, self._runs()))


@dataclass(frozen=True)
class Hidden:
    """Text that is said in full, and written with a blank for a word and for its other forms."""

    text: str
    word: str

    @property
    def shown(self) -> str:
        stem = self.word[:-1] if len(self.word) > _SHORTEST_STEM else self.word
        return re.sub(rf"(?i)(?<!\w){re.escape(stem)}\w*", "_____", self.text)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Message:
    """One key of the language folder. lines.toml explains the fields."""

    ways: tuple[str, ...]
    earcon: Earcon | None = None
    long: bool = False
    silent: bool = False
    short: str | None = None


def exists(id: str) -> bool:
    table, _, key = id.rpartition(".")
    return key in en.entries().get(table, ())


@cache
def message(id: str) -> Message:
    table, key = id.split(".")
    entry = en.entries()[table][key]
    fields = dict(entry) if isinstance(entry, dict) else {"text": entry}
    ways, earcon = fields.pop("text"), fields.pop("earcon", None)
    ways = [ways] if isinstance(ways, str) else ways
    return Message(
        tuple(" ".join(way.split()) for way in ways), earcon and Earcon[earcon], **fields
    )


def text(id: str, /, **values: object) -> str:
    """Returns words that are only shown, or that go into another line."""
    return _filled(_ASIDE.sub(r"\1", _for_whom(id, message(id).ways[0], values)), values)


def line(
    id: str,
    values: Mapping[str, object],
    turn: int = 0,
    brief: bool = False,
    short: bool = False,
    by_touch: bool = False,
    by_team: bool = False,
) -> Line:
    """`turn` picks among the message's wordings. A `brief` line leaves out its [asides]."""
    found = message(id)
    way = found.short if short and found.short is not None else found.ways[turn % len(found.ways)]
    if by_touch and exists(touch := f"{id}-by-touch"):
        way = _for_whom(touch, message(touch).ways[0], values)
    elif by_team and exists(for_teams := f"{id}-by-team"):
        way = message(for_teams).ways[0]
    else:
        way = _for_whom(id, way, values)
    template = _ASIDE.sub("" if brief else r"\1", way).strip()
    # Each sentence is a piece, so that those with no values in them are rendered only once.
    pieces = tuple(
        piece
        for sentence in ([] if found.silent else _SENTENCE_END.split(template))
        for piece in _pieces(sentence, values)
        if isinstance(piece, Letters) or any(map(str.isalnum, piece))
    )
    # A screen shows tiles and hands in its own way, so a line that reads them has no caption.
    captioned = not (found.silent or _READS_OUT.search(template))
    blanks = {name: each.shown for name, each in values.items() if isinstance(each, Hidden)}
    written = printable(_filled(template, {**values, **blanks}))
    in_full = printable(_filled(template, values)) if blanks else ""
    return Line(written, pieces, found.earcon, captioned, found.long, id, values, in_full)


def _for_whom(id: str, way: str, values: Mapping[str, object]) -> str:
    if not isinstance(values.get("player"), NoName):
        return way
    return message(own).ways[0] if exists(own := f"{id}-no-name") else in_second_person(way)


def _filled(template: str, values: Mapping[str, object]) -> str:
    return "".join(
        literal + (inflected(values[field], form or "") if field else "")
        for literal, field, form, _ in Formatter().parse(template)
    )


def _pieces(template: str, values: Mapping[str, object]) -> Iterator[Piece]:
    spoken = ""
    for literal, field, form, _ in Formatter().parse(template):
        spoken += literal
        value = values[field] if field else ""
        if isinstance(value, Tiles):
            yield _speakable(spoken)
            yield from value.pieces()
            spoken = ""
        else:
            spoken += inflected(value, form or "" if field else "")
    yield _speakable(spoken)


def _speakable(words: str) -> str:
    return as_spoken(printable(words)).lstrip(".,: ")

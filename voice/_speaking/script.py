"""Writes a line out as the phrases that an engine is given, with the pause after each."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum

from voice._language.speech import Delivery, Letters, Line
from voice._language.spelling import NATO
from voice._language.text import tiles

_PAUSE = 0.16
_PAUSE_AFTER_LETTERS = 0.4
_LONGEST_PHRASE = 240
_DIGITS = dict(
    zip(
        "0123456789",
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
        strict=True,
    )
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)\s+")
# Every engine's markup needs a bracket, an angle or a control character: none is in this list.
_SPOKEN_MARKS = frozenset(".,;:!?'\u2019-%$£€+/")


class Engine(Enum):
    PIPER = "piper"
    SYSTEM = "system"


@dataclass(frozen=True)
class Phrase:
    words: str | Letters
    pause: float

    def written_for(self, engine: Engine, delivery: Delivery) -> str:
        if isinstance(self.words, str):
            return self.words
        delivery = replace(delivery, phonetic=True) if self.words.phonetic else delivery
        names = [_name(tile, engine, delivery) for tile in self.words.tiles]
        return ("; " if delivery.phonetic else ", ").join(names) + "."


def phrases(line: Line) -> list[Phrase]:
    """Sentences go one by one, so that the first can sound while the rest are made."""
    found: list[Phrase] = []
    for piece in line.speech:
        if isinstance(piece, str):
            found += [Phrase(sentence, _PAUSE) for sentence in _sentences(_plain(piece))]
        elif group := tiles(piece.tiles):
            found.append(Phrase(Letters(group, piece.phonetic), _PAUSE_AFTER_LETTERS))
    return found


def _plain(text: str) -> str:
    composed = unicodedata.normalize("NFKC", text).replace("&", " and ")
    kept = (char if char.isalnum() or char in _SPOKEN_MARKS else " " for char in composed)
    return " ".join("".join(kept).split())


def _sentences(text: str) -> list[str]:
    parts = (
        part.strip()
        for sentence in _SENTENCE_END.split(text)
        for part in re.findall(
            rf".{{1,{_LONGEST_PHRASE}}}(?:\s|$)|\S{{{_LONGEST_PHRASE}}}", sentence
        )
    )
    return [part for part in parts if any(map(str.isalnum, part))]


def _name(tile: str, engine: Engine, delivery: Delivery) -> str:
    name = _DIGITS.get(tile, tile)
    if tile == "Z":
        name = "zed" if delivery.zed else "zee"
    return f"{name}, as in {NATO[tile]}" if delivery.phonetic and tile in NATO else name

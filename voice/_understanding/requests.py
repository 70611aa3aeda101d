"""Matches a sentence to a template of an expected command, word for word."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial

from voice._language.en import talk
from voice._language.en.sentences import plain
from voice._language.text import Words
from voice._messages.listening import Command, Cost, Request, Slot
from voice._understanding.lexicon import Lexicon
from voice._understanding.slots import Readers
from voice._understanding.templates import is_slot

TALK = Command("talk")
UNCLEAR = Command("unclear", Cost.MOMENT)  # meant for the host, but nothing that it can do now
_TO_A_PLAYER = Command("to-a-player")
_POLITE = frozenset(map(plain, talk.FILLERS | talk.COURTESIES))
_LONGEST_SLOT = 6


@dataclass(frozen=True)
class RequestMatch:
    request: Request
    command: Command
    fit: float = 1.0  # the chance that someone who says these words means it

    @property
    def exact(self) -> bool:
        return self.fit == 1.0


def matched(command: Command, template: Words, values: Words = ()) -> RequestMatch:
    unused = iter(values)
    wording = " ".join(next(unused) if is_slot(word) else word for word in template)
    return RequestMatch(Request(command.name, values, wording=wording), command)


@dataclass(frozen=True)
class _Sentence:
    command: Command
    said: Words  # as the template has it
    words: Words  # in plain form

    @cached_property
    def fixed(self) -> frozenset[str]:
        """Returns those words that are no slot."""
        return frozenset(word for word in self.words if not is_slot(word))


def _sounds(lexicon: Lexicon, typed: bool, words: Words) -> str:
    return " ".join(words if typed else map(lexicon.usual_sound, words))


_Index = dict[str, _Sentence]


@cache
def _indexed(
    lexicon: Lexicon, command: Command, typed: bool
) -> tuple[_Index, _Index, list[_Sentence]]:
    """Returns a command's sentences by spelling, by sound, and those that have slots."""
    written: _Index = {}
    spoken: _Index = {}
    slotted = []
    for said in lexicon.templates.sentences(command, typed):
        sentence = _Sentence(command, said, plain(said))
        if any(map(is_slot, sentence.words)):
            slotted.append(sentence)
        else:
            written.setdefault("".join(sentence.words), sentence)
            spoken.setdefault(_sounds(lexicon, typed, sentence.words), sentence)
    return written, spoken, slotted


class _Phrasebook:
    """Finds several commands' sentences. Of two commands, the first has one that they share."""

    def __init__(self, lexicon: Lexicon, commands: tuple[Command, ...], typed: bool) -> None:
        self._sounds = partial(_sounds, lexicon, typed)
        self._written: _Index = {}
        self._spoken: _Index = {}
        self.slotted: list[_Sentence] = []
        for written, spoken, slotted in (_indexed(lexicon, each, typed) for each in commands[::-1]):
            self._written |= written
            self._spoken |= spoken
            self.slotted[:0] = slotted
        # A new name can be any words at all, so those sentences are tried last.
        self.slotted.sort(
            key=lambda sentence: "{name}" in sentence.words or "{text}" in sentence.words
        )

    def find(self, words: Words) -> _Sentence | None:
        return self._written.get("".join(words)) or self._spoken.get(self._sounds(words))


_phrasebook = lru_cache(maxsize=16)(_Phrasebook)


class Requests:
    def __init__(
        self, commands: tuple[Command, ...], lexicon: Lexicon, typed: bool, readers: Readers
    ) -> None:
        self._book = _phrasebook(lexicon, (*commands, TALK), typed)
        self._to_a_player = _phrasebook(lexicon, (_TO_A_PLAYER,), typed)
        self._readers = {f"{{{slot.value}}}": readers[slot] for slot in Slot}

    def exact(self, words: Words, politely: bool = True) -> RequestMatch | None:
        """Matches a template word for word, with any politeness round it."""
        for core in _cores(words) if politely else [plain(words)]:
            if sentence := self._book.find(core):
                return matched(sentence.command, sentence.said)
            held = set(core)
            for sentence in self._book.slotted:
                if sentence.fixed <= held and (values := self._fill(sentence.words, core)):
                    return matched(sentence.command, sentence.said, values)
        return None

    def whole(self, words: Words) -> RequestMatch | None:
        """Matches a template that has no slot, with nothing round it."""
        sentence = self._book.find(plain(words))
        return matched(sentence.command, sentence.said) if sentence else None

    def is_said_to_people(self, words: Words) -> bool:
        return any(map(self._to_a_player.find, _cores(words)))

    def lacks_letters(self, request: Request) -> bool:
        """Tells whether "swap Q" may yet become "swap Q and Z"."""
        return any(
            each.command.name == request.command
            and each.words[:1] == tuple(request.wording.split()[:1])
            and each.words.count("{letter}") > len(request.values)
            for each in self._book.slotted
        )

    def _fill(self, pattern: Words, words: Words) -> Words | None:
        if not pattern or not words:
            return None if pattern or words else ()
        if not is_slot(pattern[0]):
            return self._fill(pattern[1:], words[1:]) if pattern[0] == words[0] else None
        for length in range(min(len(words), _LONGEST_SLOT), 0, -1):
            later = self._fill(pattern[1:], words[length:])
            if later is not None and (value := self._readers[pattern[0]](words[:length])):
                return (value, *later)
        return None


def _cores(words: Words) -> list[Words]:
    """Lists the ways to peel politeness off, least peeled first."""
    said = plain(words)
    return [said[core] for core in talk.cores(said, _POLITE, _POLITE)][::-1]

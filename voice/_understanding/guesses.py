"""Finds the guess in one person's words: bare, wrapped, spelled or first in a list."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from voice._language.en import talk
from voice._language.en.numbers import NUMBER_WORDS, read_amount, read_number
from voice._language.en.roman import NUMERAL
from voice._language.en.sayable import (
    ways_to_answer,
    ways_to_write,
    with_digits_read,
    with_numerals_read,
)
from voice._language.text import Words, tiles
from voice._messages.listening import Expectation, Kind
from voice._understanding.index import Index, Keys
from voice._understanding.letters import Speller

_BEFORE = talk.FILLERS | talk.LEADS
_AFTER = talk.FILLERS | talk.TAILS
_LONGEST_GUESS = 3
_LONGEST_LIST = 7
_SHORTEST_OF_A_PAIR = 3


class Form(Enum):
    WORD = auto()
    SPELLED = auto()
    NUMBER = auto()
    LISTED = auto()  # the first of several guesses, and not a likely one
    BURIED = auto()  # a likely guess or a number, among words that may not be a guess


@dataclass(frozen=True)
class Guess:
    text: str
    form: Form = Form.WORD
    target: bool = False
    rival: bool = False  # the tiles in another order
    wrapped: bool = False  # it follows words such as "is it"
    declared: bool = False  # those words call it an answer or a guess
    stray: bool = False  # it follows one odd word, which may be a misheard name
    player: str | None = None
    second: str = ""  # the other word of a pair

    @property
    def likely(self) -> bool:
        return self.target or self.rival

    @property
    def is_one_word(self) -> bool:
        return " " not in self.text and not self.second


def is_likely(part: object) -> bool:
    return isinstance(part, Guess) and part.likely and part.form is not Form.BURIED


def fits_the_tiles(text: str, scramble: str) -> bool:
    """Tells whether the text is made of the tiles, with one left over at most."""
    said = tiles(text)
    return len(said) >= len(scramble) - 1 and Counter(said) <= Counter(scramble)


def _is_garbled_number(words: Words) -> bool:
    """Accepts `file eight three two`, but not `one or two`."""
    others = [word for word in words if word not in NUMBER_WORDS]
    mostly_digits = max(len(others), 2) <= len(words) - len(others) < _LONGEST_LIST
    return mostly_digits and not talk.SMALL_TALK.issuperset(others)


def _ways_to_win(expectation: Expectation, typed: bool) -> Iterator[tuple[str, str]]:
    for target in expectation.targets:
        as_written = typed and expectation.kind is not Kind.NUMBER
        ways = ways_to_write(target) + (() if as_written else ways_to_answer(target)[1:])
        yield from ((way, target) for way in ways)


class Guesses:
    def __init__(
        self,
        expectation: Expectation,
        keys: Keys,
        rivals: Sequence[str],
        given: Collection[str],
        typed: bool,
    ) -> None:
        self._numeric = expectation.kind is Kind.NUMBER
        self._is_amount = self._numeric and not all(map(str.isdigit, expectation.targets))
        self._given = given  # first names, which may come before a person's surname
        self._tiles = expectation.scramble
        self._longest = len(self._tiles) + 2 if self._tiles else 1  # in words, when spelled
        self._wants_spelling = expectation.wants_spelling
        self._takes_pairs = expectation.takes_pairs
        self._reads_numerals = bool(self._tiles) and not typed
        self._reads_digits = bool(self._tiles) and not self._wants_spelling
        self._targets = Index(_ways_to_win(expectation, typed), keys)
        self._rivals = Index(((text, text) for text in rivals), keys)
        self._number_words = Index(((word, word) for word in NUMBER_WORDS), keys)
        self._speller = Speller(keys)

    def find(self, words: Words) -> Guess | None:
        words = self._spelling_alone(words) if self._wants_spelling else words
        peelings = list(talk.cores(words, _BEFORE, _AFTER))
        if not peelings:
            return None
        readings = [
            (self._pair(words[core]) or self._whole(words[core]), core) for core in peelings
        ]
        found = [(guess, core) for guess, core in readings if guess]
        likely = [(guess, core) for guess, core in found if guess.likely]
        # "Oh" before digits or letters is one of them, unless the guess fits without it.
        guess, core = next(iter(likely or found[::-1]), (None, peelings[0]))
        guess = guess or self._loose(words[core])
        wrapped = any((word,) not in talk.FILLERS for word in words[: core.start])
        declared = not talk.GUESS_NOUNS.isdisjoint(words[: core.start])
        return guess and replace(guess, wrapped=wrapped, declared=declared)

    def likely_in(self, words: Words) -> Iterator[tuple[slice, Guess]]:
        """Finds each likely guess among other words, taking as many words for it as it can."""
        start = 0
        while start < len(words):
            ends = range(min(start + self._longest, len(words)), start, -1)
            found = ((end, self._whole(words[start:end])) for end in ends)
            end, guess = next((each for each in found if is_likely(each[1])), (start + 1, None))
            if guess:
                yield slice(start + (words[start:end][:-1] in talk.ARTICLES), end), guess
            start = end

    def _spelling_alone(self, words: Words) -> Words:
        """Drops the word from before and after its spelling, where a spelling bee puts it."""
        start = 1 if self._likely(words[:1]) else 0
        end = -1 if self._likely(words[-1:]) else None
        letters, rest = self._speller.read(words[start:end])
        return words[start:end] if len(letters) > 1 and not rest else words

    def _pair(self, words: Words) -> Guess | None:
        """Finds two words, with or without `and` between them."""
        pair = words[::2] if len(words) == 3 and words[1] == "and" else words
        if not self._takes_pairs or len(pair) != 2 or min(map(len, pair)) < _SHORTEST_OF_A_PAIR:
            return None
        first, second = (self._targets.find((word,)) for word in pair)
        if not first and (talk.SMALL_TALK & {*pair} or self._targets.find(pair)):
            return None
        return Guess(first or pair[0], target=bool(first), second=second or pair[1])

    def _whole(self, words: Words) -> Guess | None:
        """Reads the words as exactly one number, spelling or likely guess."""
        if self._numeric:
            if self._is_amount and (target := self._target(words)):
                return Guess(target, Form.NUMBER, target=True)
            read = read_amount if self._is_amount else read_number
            digits = read([self._number_words.find((word,)) or word for word in words])
            if not digits:
                return None
            after_muttering = self._tile_by_tile(digits.removeprefix(self._tiles), Form.NUMBER)
            if after_muttering.likely:
                return after_muttering
            return self._tile_by_tile(digits, Form.NUMBER)
        letters, rest = self._speller.read(words)
        spelling = len(words) > 1 and not rest
        if spelling and all(len(word) == 1 for word in words):
            return self._tile_by_tile(letters, Form.SPELLED)
        titles = 0
        while titles < len(words) - 1 and words[titles] in self._given:
            titles += 1
        skips = {0, *range(titles + 1), int(words[:1] in talk.ARTICLES)}
        said = next(filter(None, (self._likely(words[skip:]) for skip in sorted(skips))), None)
        return said or (self._tile_by_tile(letters, Form.SPELLED) if spelling else None)

    def _likely(self, words: Words) -> Guess | None:
        if target := self._target(words):
            return Guess(target, target=True)
        if rival := self._rivals.spelled("".join(words)) or self._rivals.find(words):
            return Guess(rival, rival=True)
        return None

    def _target(self, words: Words) -> str | None:
        """People type `8` and an assistant writes `World War II`, however the deck has them."""
        others = with_digits_read(words) if self._reads_digits else []
        if self._reads_numerals and words and NUMERAL.fullmatch(words[-1].upper()):
            others += with_numerals_read(" ".join(words))
        ways = (words, *(tuple(way.lower().split()) for way in others))
        return next(filter(None, map(self._targets.find, ways)), None)

    def _tile_by_tile(self, said: str, form: Form) -> Guess:
        if target := self._targets.spelled(said):
            return Guess(target, form, target=True)
        if form is Form.NUMBER:
            return Guess(said, form, rival=sorted(said) == sorted(self._tiles))
        return Guess(said.lower(), form, rival=bool(self._rivals.spelled(said)))

    def _loose(self, words: Words) -> Guess | None:
        """Finds a guess among other words, or one that is not likely."""
        letters, rest = self._speller.read(words)
        if letters and rest:
            spelled = self._tile_by_tile(letters, Form.SPELLED)
            later = spelled if spelled.likely else self.find(rest)
            if later and later.likely:  # muttering, and then the word
                return later
        if len(words) <= _LONGEST_LIST and (listed := self._first_in_list(words)):
            return listed
        if self._numeric and _is_garbled_number(words):
            return Guess(" ".join(words), Form.BURIED)
        if words[:1] in talk.ARTICLES and len(words) > 1:
            words = words[1:]
        return Guess(" ".join(words)) if len(words) <= _LONGEST_GUESS else None

    def _first_in_list(self, words: Words) -> Guess | None:
        spans = (
            (start, end) for start in range(len(words)) for end in range(len(words), start, -1)
        )
        for start, end in spans:
            guess = self._whole(words[start:end])
            if not guess or not guess.likely:
                continue
            if any(word in talk.SMALL_TALK for word in {*words[end:]} - talk.BETWEEN_GUESSES):
                return replace(guess, form=Form.BURIED)
            if start == 0:
                # One stray word after it may be the rest of a longer word: "alpha bet".
                later = self.find(words[end:])
                listed = len(words) - end > 1 or (later and later.likely)
                return guess if listed else replace(guess, form=Form.BURIED)
            if start > 1 and words[start - 1] in talk.REPORTING and end == len(words):
                return guess
            if words[0] in talk.SMALL_TALK or words[1] in {"said", *talk.REPORTING}:
                return replace(guess, form=Form.BURIED)
            return Guess(words[0], Form.LISTED)
        return None

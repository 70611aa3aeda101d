"""Turns a recogniser's alternatives into readings, each with its chance."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from rapidfuzz.distance import Levenshtein

from voice._hearing import talk
from voice._hearing.guesses import Form, Guess, scrambled
from voice._hearing.newcomers import spoken_name, spoken_names
from voice._hearing.parser import Parser, Reading
from voice._hearing.sounds import anagrams, slips, sound_keys
from voice._hearing.talk import Words
from voice._language.listening import Expectation, Kind, Naming, Request
from voice._language.text import tiles
from voice._storage import lexicon

# How much likelier a reading is than the grammar says, since a bigram model sees no whole guess.
_ALL_THE_TILES = 100.0
_NAMED = 10.0
_RARITY = ((20, 1.0), (35, 0.3), (math.inf, 0.1))  # up to this SCOWL size
# The answer and its anagrams are favoured over other words, but not over a word that is one sound
# away from the answer, since that is what a wrong guess that might pass for it would be.
_LEAN_IN_QUIET = 12.0
_LEAN_IN_NOISE = 32.0
# By the sounds that the neighbour has gained. Noise is easily heard as one more, such as a final S.
_NEIGHBOUR = {-1: 5.0, 0: 1.5, 1: 0.7}
_SILENCE = 2.0
_SMALL_TALK = 0.25  # undoes its weight in the grammar
_SHORTEST_SPELLING = 3

Weighed = list[tuple[Reading, float]]


@dataclass(frozen=True)
class Alternative:
    words: Words
    loud_words: Words  # without those that may belong to the background
    weight: float


class Reader:
    def __init__(self, expectation: Expectation) -> None:
        self.expectation = expectation
        self.tiles = scrambled(expectation)
        given = lexicon.given_names()
        new_name = partial(spoken_name, given=given)
        self._parser = Parser(expectation, sound_keys, new_name, anagrams(self.tiles), given)
        self.read = lru_cache(maxsize=256)(self._read)

    def weigh(self, alternatives: Sequence[Alternative], noisy: bool) -> Weighed:
        """Likeliest first. The chances add up to 1."""
        weights: dict[Reading, float] = defaultdict(float)
        for alternative in alternatives:
            reading = self.reading(alternative)
            prior = self._prior(reading, alternative.loud_words, noisy)
            weights[reading] += alternative.weight * prior
        total = sum(weights.values())
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        return [(reading, weights[reading] / total) for reading in ranked]

    def reading(self, alternative: Alternative) -> Reading:
        """Faint words count only when they complete a likely guess."""
        whole = self.read(alternative.words) if alternative.loud_words else ()
        return whole if any(map(is_likely, whole)) else self.read(alternative.loud_words)

    def _prior(self, reading: Reading, words: Words, noisy: bool) -> float:
        lean = (_LEAN_IN_NOISE if noisy else _LEAN_IN_QUIET) if self.tiles else 1
        if not words:
            return _SILENCE
        if not reading:
            return max(1, _SMALL_TALK * self._nearness(" ".join(words), lean))
        return math.prod(self._part_prior(part, lean) for part in reading)

    def _part_prior(self, part: Guess | Request | Naming, lean: float) -> float:
        if not isinstance(part, Guess):
            return _NAMED if isinstance(part, Naming) and self.expectation.targets else 1
        named = _NAMED if part.player and part.form is not Form.BURIED else 1
        if is_likely(part):
            return named * (lean if part.form is Form.WORD else _ALL_THE_TILES)
        if part.form is not Form.WORD:
            return named
        size = max(lexicon.commonness().get(word, math.inf) for word in part.text.split())
        rarity = next(share for largest, share in _RARITY if size <= largest)
        return named * rarity * self._nearness(part.text, lean)

    def _nearness(self, text: str, lean: float) -> float:
        if not (self.tiles and (gained := slips(text, self.expectation.targets[0]))):
            return 1
        return lean * _NEIGHBOUR[max(gained)]

    def _read(self, words: Words) -> Reading:
        reading = self._parser.parse(words)
        if self.expectation.kind is Kind.NEW_NAMES and not reading:
            names = spoken_names(words, lexicon.given_names())
            return (Naming(names),) if names else ()
        return tuple(part for part in reading if not (isinstance(part, Guess) and self._idle(part)))

    def _idle(self, guess: Guess) -> bool:
        """Small talk, or the tiles muttered while thinking."""
        if guess.target:
            return False
        if guess.form not in (Form.SPELLED, Form.NUMBER):
            return not guess.rival and talk.SMALL_TALK.issuperset(guess.text.split())
        said, as_read = tiles(guess.text), tiles(self.expectation.letters)
        if said in as_read:
            return not (said == as_read and self.expectation.second_try)
        if guess.rival:
            return False
        if not self.tiles:
            return len(said) < _SHORTEST_SPELLING or said.lower() not in lexicon.commonness()
        # One tile may have been lost or gained on the way, in a guess or in muttering.
        if abs(len(said) - len(self.tiles)) > (len(said) >= _SHORTEST_SPELLING):
            return True
        errors = Levenshtein.distance(said, tiles(self.expectation.targets[0]))
        return Levenshtein.distance(said, as_read) < min(errors, 2 + len(said) // 5)


def is_likely(part: object) -> bool:
    return isinstance(part, Guess) and part.likely and part.form is not Form.BURIED


def likely_chance(weighed: Weighed) -> float:
    return sum(chance for reading, chance in weighed if any(map(is_likely, reading)))

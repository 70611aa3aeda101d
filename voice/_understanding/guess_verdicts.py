"""Chooses whether a guess wins, is spent, is asked for again or is ignored."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from voice._language.en.sayable import ways_to_answer
from voice._language.en.talk import SMALL_TALK
from voice._language.text import tiles
from voice._messages.listening import Attempt, Cost, Match
from voice._understanding.guesses import Form, Guess, fits_the_tiles, is_likely
from voice._understanding.tuning import (
    AFTER_A_STRAY_WORD,
    ALIKE,
    CHANGE_OF_MIND,
    HINTED,
    ODDS_AGAINST,
    ODDS_FOR,
    PLAUSIBLE,
    POSSIBLE,
    PROBABLE,
    RULED_OUT,
    SURE,
    SURE_AMID_TALK,
    SURELY_TALK,
    SUSPECTED,
    Choice,
    choose,
)
from voice._understanding.weighing import Conditions, Reader, Weighed


class Evidence:
    """The evidence for one guess in an utterance."""

    def __init__(
        self, weighed: Weighed, place: int, reader: Reader, conditions: Conditions
    ) -> None:
        parts = [(reading[place], chance) for reading, chance in weighed if len(reading) > place]
        self._guesses = [(part, chance) for part, chance in parts if isinstance(part, Guess)]
        self._no_guess = 1 - sum(chance for _, chance in self._guesses)
        self._lexicon = reader.lexicon
        self._expectation = expectation = reader.expectation
        self._second_try = expectation.second_try
        self._first_try: dict[str, float] = defaultdict(float)
        for reading, chance in conditions.first_try:
            if reading and isinstance(reading[0], Guess):
                self._first_try[reading[0].text] += chance
        self._conditions = conditions
        self._tiles = expectation.scramble

    def verdict(self) -> Attempt | None:
        attempt = self._attempt()
        if attempt is None:
            return None
        same = self._chance(lambda guess: guess.text == attempt.text)
        spelled = self._chance(lambda each: each.text == attempt.text and each.form is Form.SPELLED)
        return replace(attempt, spelled=spelled > same - spelled)

    def _attempt(self) -> Attempt | None:
        target, chance = self._likeliest(lambda guess: guess.target and is_likely(guess))
        if target and self._wins(target, chance):
            return Attempt(target.text, Match.YES, self._owner(is_likely), target.second)
        rival, chance = self._likeliest(lambda guess: guess.rival and is_likely(guess))
        doubt = self._chance(lambda guess: guess.target)
        needed = SURE if self._conditions.noisy else PROBABLE
        if rival and chance >= max(needed, ODDS_AGAINST * doubt):
            return Attempt(rival.text, Match.NO, self._owner(is_likely))
        # Nothing in an unsure attempt may show that a target was suspected.
        other, chance = self._likeliest(lambda guess: not guess.target)
        player = self._owner(lambda _: True)
        doubt += sum(self._first_try.get(text, 0) for text in self._expectation.targets)
        if other and self._surely_wrong(replace(other, player=player), chance, doubt):
            return Attempt(other.text, Match.NO, player)
        if self._conditions.lone_word or self._may_be_a_guess() or self._likely_enough():
            return Attempt(other.text if other else "", Match.UNSURE, player)
        return None

    def _chance(self, fits: Callable[[Guess], bool]) -> float:
        return sum(chance for guess, chance in self._guesses if fits(guess))

    def _likeliest(self, fits: Callable[[Guess], bool]) -> tuple[Guess | None, float]:
        fitting = [(guess, chance) for guess, chance in self._guesses if fits(guess)]
        text, chance = _commonest((guess.text, chance) for guess, chance in fitting)
        return next((guess for guess, _ in fitting if guess.text == text), None), chance

    def _wins(self, target: Guess, chance: float) -> bool:
        together = self._with_first_try(target, chance)
        return chance >= self._runner_up(target) and together >= self._needed(target)

    def _needed(self, target: Guess) -> float:
        """A hand makes so many words that any scrap of talk sounds like one of them."""
        if self._tiles or self._second_try or target.player or target.declared:
            return PLAUSIBLE
        if self._conditions.chatting and not target.wrapped:
            common = any(self._lexicon.sound_the_same(target.text, each) for each in SMALL_TALK)
            return math.inf if common else SURE_AMID_TALK
        return PROBABLE if self._conditions.heard_sentence else PLAUSIBLE

    def _with_first_try(self, target: Guess, chance: float) -> float:
        """Two doubtful hearings of the target make a sure one.

        They never count against it, since an accent is misheard the same way each time.
        """
        first = self._first_try
        if chance < HINTED or not first.get(target.text):
            return chance
        total = CHANGE_OF_MIND + sum(its * first.get(each.text, 0) for each, its in self._guesses)
        together = chance * (CHANGE_OF_MIND + first[target.text]) / total
        return max(together, chance + first[target.text])

    def _runner_up(self, guess: Guess) -> float:
        """Returns the chance to beat. Anagrams, the commonest wrong guesses, count more."""
        _, other = _commonest(
            (self._lexicon.sounds(each.text)[0], chance)  # "bird" and "Byrd" are one reading
            for each, chance in self._guesses
            if not (each.text == guess.text and is_likely(each))
        )
        _, rival = self._likeliest(lambda each: each.rival)
        return rival if self._second_try else max(other, ODDS_FOR * rival, self._no_guess)

    def _owner(self, fits: Callable[[Guess], bool]) -> str | None:
        owners = [
            (guess.player, chance * (AFTER_A_STRAY_WORD if guess.stray else 1))
            for guess, chance in self._guesses
            if fits(guess)
        ]
        player, chance = _commonest(owners)
        return player if chance >= SURE * sum(its for _, its in owners) else None

    def _may_be_a_guess(self) -> bool:
        """Noise leaves any reading in doubt. In quiet, a doubtful one is a laugh or a cough."""
        chance = self._chance(self._worth_asking)
        if self._conditions.noisy:
            return choose(chance, Cost.GAME) is not Choice.IGNORE
        return chance >= PROBABLE

    def _likely_enough(self) -> bool:
        """An anagram counts like the target here, so that a question gives nothing away."""
        if self._chance(is_likely) >= SUSPECTED:
            return True
        meant = self._no_guess <= (PROBABLE if self._conditions.noisy else SURELY_TALK)
        return (
            meant and not self._conditions.in_conversation and self._chance(is_likely) >= POSSIBLE
        )

    def _surely_wrong(self, guess: Guess, chance: float, doubt: float) -> bool:
        """Judges a guess that is no anagram, and so may be a mishearing or no guess at all."""
        if guess.form is Form.BURIED or not self._worth_asking(guess) or self._is_talk(guess):
            return False
        if not self._tiles:  # with a hand of cards, a refusal costs nothing
            return chance >= PROBABLE and doubt < PLAUSIBLE and guess.is_one_word
        if doubt > RULED_OUT or (
            self._conditions.unheard_target and guess.form is not Form.SPELLED
        ):
            return False
        if self._expectation.wants_spelling and guess.form is Form.SPELLED:
            return chance >= SURE and not self._conditions.noisy  # misspellings do sound alike
        if self._alike(guess):
            return self._second_try and chance >= SURE and not self._conditions.noisy
        if self._second_try:
            meant = chance if self._conditions.noisy else 1 - self._no_guess
            return meant >= SURE and not self._conditions.in_conversation
        full_length = len(tiles(guess.text)) == len(self._tiles)
        tile_by_tile = guess.form in (Form.SPELLED, Form.NUMBER, Form.LISTED)
        named = guess.player and (tile_by_tile or fits_the_tiles(guess.text, self._tiles))
        offered = bool(named) or guess.declared or (guess.wrapped and full_length)
        return offered and chance >= PROBABLE and guess.is_one_word and not self._conditions.noisy

    def _is_talk(self, guess: Guess) -> bool:
        """Tells "Mateo, sit down" from a guess: it is several words that the tiles cannot make."""
        if not self._tiles or guess.form is not Form.WORD or guess.is_one_word or guess.declared:
            return False
        return not (is_likely(guess) or fits_the_tiles(guess.text, self._tiles))

    def _worth_asking(self, guess: Guess) -> bool:
        if self._is_talk(guess) and not (self._alike(guess) or self._conditions.unheard_target):
            return False
        if guess.player or self._second_try or is_likely(guess):
            return True
        if self._conditions.in_conversation:
            return False
        if self._conditions.overlapped or guess.form is not Form.WORD:
            return True
        if self._tiles and self._alike(guess):
            return True
        # In a noisy crowd, a stray word with no name is far more often talk than a guess.
        crowd = len(self._expectation.players) > 1 and self._conditions.noisy and bool(self._tiles)
        return (guess.is_one_word or self._conditions.unheard_target) and not crowd

    def _alike(self, guess: Guess) -> bool:
        ways = ways_to_answer(self._expectation.targets[0])
        return any(self._lexicon.likeness(guess.text, way) >= ALIKE for way in ways)


def _commonest(chances: Iterable[tuple[str | None, float]]) -> tuple[str | None, float]:
    totals: dict[str | None, float] = defaultdict(float)
    for text, chance in chances:
        totals[text] += chance
    return max(totals.items(), key=lambda entry: entry[1], default=(None, 0.0))

"""Weighs the readings of an utterance, and accepts, asks or ignores."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from rapidfuzz.distance import Levenshtein

from voice._hearing import talk
from voice._hearing.guesses import Form, Guess, scrambled
from voice._hearing.newcomers import spoken_name, spoken_names
from voice._hearing.parser import Parser, Reading
from voice._hearing.sounds import anagrams, likeness, sound_keys
from voice._hearing.talk import Words
from voice._language.listening import Attempt, Expectation, Kind, Match, Naming, Part, Request
from voice._language.text import tiles
from voice._storage import lexicon

# Chances, out of all the readings of an utterance.
_ACCEPT = 0.5
_ACCEPT_SECOND_TRY = 0.25
_RULED_OUT = 0.02
_WORTH_ASKING = 0.05
_SURE = 0.7
_ALIKE = 0.5

Weighed = list[tuple[Reading, float]]


@dataclass(frozen=True)
class Setting:
    """What is known of an utterance besides its words."""

    in_conversation: bool = False  # it came hard on the heels of chatter
    noisy: bool = False
    unheard_target: bool = False  # the recogniser has no word for the target


class Judge:
    def __init__(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self.tiles = scrambled(expectation)
        given = lexicon.given_names()
        rivals = anagrams(self.tiles)
        self._parser = Parser(
            expectation, sound_keys, partial(spoken_name, given=given), rivals, given
        )
        self.read = lru_cache(maxsize=256)(self._read)

    def decide(self, chances: Sequence[tuple[Words, float]], setting: Setting) -> tuple[Part, ...]:
        totals: dict[Reading, float] = defaultdict(float)
        for words, chance in chances:
            totals[self.read(words)] += chance
        weighed = sorted(totals.items(), key=lambda entry: -entry[1])
        best, chance = weighed[0]
        if len(best) > 1:
            attempts = [
                self._attempt(_guesses(weighed, _nth(n)), setting) for n in range(len(best))
            ]
            return tuple(filter(None, attempts))
        attempt = self._attempt(_guesses(weighed, _nth(0)), setting)
        if attempt and attempt.match is Match.YES:
            return (attempt,)
        if best and isinstance(best[0], Naming):
            return self._naming(best[0], weighed, setting)
        if best and isinstance(best[0], Request) and self._meant(best[0], weighed):
            return (best[0],)
        return (attempt,) if attempt else ()

    def _read(self, words: Words) -> Reading:
        reading = self._parser.parse(words)
        if self._expectation.kind is Kind.NEW_NAMES and not reading:
            names = spoken_names(words, lexicon.given_names())
            return (Naming(names),) if names else ()
        return tuple(part for part in reading if not (isinstance(part, Guess) and self._idle(part)))

    def _idle(self, guess: Guess) -> bool:
        """Small talk, or the tiles muttered while thinking."""
        if guess.target:
            return False
        if guess.form not in (Form.SPELLED, Form.NUMBER):
            return not guess.rival and talk.SMALL_TALK.issuperset(guess.text.split())
        said, letters = tiles(guess.text), tiles(self._expectation.letters)
        if said == letters:
            return not self._expectation.second_try
        if not self.tiles:
            return said in letters or len(said) < 3
        slips = Levenshtein.distance(said, tiles(self._expectation.targets[0]))
        if guess.rival or slips == 1 and len(said) > 2 and said not in letters:
            return self.tiles.startswith(said)
        return len(said) != len(self.tiles) or Levenshtein.distance(said, letters) < min(slips, 2)

    def _meant(self, request: Request, weighed: Weighed) -> bool:
        chance = sum(
            chance
            for reading, chance in weighed
            if reading and isinstance(reading[0], Request) and reading[0].command == request.command
        )
        return chance >= (_ACCEPT if self._expectation.targets else _ACCEPT_SECOND_TRY)

    def _naming(self, best: Naming, weighed: Weighed, setting: Setting) -> tuple[Part, ...]:
        def support(name: str) -> float:
            return sum(
                chance
                for reading, chance in weighed
                if reading and isinstance(reading[0], Naming)
                if any(other and sound_keys(other) & sound_keys(name) for other in reading[0].names)
            )

        names = tuple(name if name and support(name) >= _ACCEPT else None for name in best.names)
        asked = self._expectation.kind is Kind.NEW_NAMES and not setting.in_conversation
        return (Naming(names),) if any(names) or asked else ()

    def _attempt(self, guesses: list[tuple[Guess, float]], setting: Setting) -> Attempt | None:
        if not guesses:
            return None
        player, chance = _likeliest([(guess.player, chance) for guess, chance in guesses])
        player = player if chance >= _SURE * sum(chance for _, chance in guesses) else None
        clear = [(guess, chance) for guess, chance in guesses if guess.form is not Form.BURIED]
        target, chance = _likeliest([(g.text, chance) for g, chance in clear if g.target])
        second_try = self._expectation.second_try
        if target and chance >= (_ACCEPT_SECOND_TRY if second_try else _ACCEPT):
            return Attempt(target, Match.YES, player)
        best = replace(guesses[0][0], player=player)
        if self._surely_wrong(best, guesses, setting):
            return Attempt(best.text, Match.NO, player)
        worth = sum(chance for guess, chance in guesses if self._worth_asking(guess, setting))
        likely = sum(chance for guess, chance in clear if guess.likely)
        if worth >= _ACCEPT or likely >= _WORTH_ASKING:
            # The text must not show that a target was suspected.
            shown = next((guess.text for guess, _ in guesses if not guess.target), "")
            return Attempt(shown, Match.UNSURE, player)
        return None

    def _surely_wrong(
        self, best: Guess, guesses: list[tuple[Guess, float]], setting: Setting
    ) -> bool:
        if best.target or best.form is Form.BURIED:
            return False
        if not self.tiles:  # with a hand of cards, a refusal costs nothing
            same = sum(chance for guess, chance in guesses if not guess.target)
            return same >= _SURE and " " not in best.text and self._worth_asking(best, setting)
        if sum(chance for guess, chance in guesses if guess.target) > _RULED_OUT:
            return False
        if best.rival:
            return sum(chance for guess, chance in guesses if guess.rival) >= _ACCEPT
        if setting.unheard_target and best.form is not Form.SPELLED:
            return False
        full_length = len(tiles(best.text)) == len(self.tiles)
        second_try = self._expectation.second_try
        meant = second_try or best.player or (full_length and best.wrapped)
        clear = sum(chance for guess, chance in guesses if guess.text == best.text) >= _SURE
        alike = likeness(best.text, self._expectation.targets[0]) >= _ALIKE
        if second_try:
            return (clear or not alike) and not (alike and setting.noisy)
        return bool(meant) and clear and not alike and not setting.noisy and " " not in best.text

    def _worth_asking(self, guess: Guess, setting: Setting) -> bool:
        if guess.player or self._expectation.second_try:
            return True
        if guess.likely and guess.form is not Form.BURIED:
            return True
        if setting.in_conversation:
            return False
        if " " not in guess.text:
            return True
        # A long word that the recogniser lacks comes out as several short ones.
        return bool(self.tiles) and likeness(guess.text, self._expectation.targets[0]) >= _ALIKE


def _nth(place: int) -> Callable[[Reading], Reading]:
    return lambda reading: reading[place : place + 1]


def _guesses(weighed: Weighed, pick: Callable[[Reading], Reading]) -> list[tuple[Guess, float]]:
    return [
        (part, chance)
        for reading, chance in weighed
        for part in pick(reading)
        if isinstance(part, Guess)
    ]


def _likeliest(chances: Sequence[tuple[str | None, float]]) -> tuple[str | None, float]:
    totals: dict[str | None, float] = defaultdict(float)
    for text, chance in chances:
        totals[text] += chance
    return max(totals.items(), key=lambda entry: entry[1], default=(None, 0.0))

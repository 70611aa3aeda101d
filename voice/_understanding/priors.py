"""How much likelier a reading is than the grammar says: a bigram model sees no whole guess."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from voice._language.en.sayable import ways_to_answer
from voice._language.en.spelling import spelling_letters
from voice._language.text import Words, tiles
from voice._messages.listening import GUESSING, Expectation, Kind, Likelihood, Naming, Slot
from voice._understanding import tuning
from voice._understanding.guesses import Form, Guess, is_likely
from voice._understanding.lexicon import Lexicon
from voice._understanding.parser import Reading
from voice._understanding.requests import UNCLEAR, RequestMatch


class Priors:
    """Weighs the readings of one utterance."""

    def __init__(
        self,
        expectation: Expectation,
        readings: Sequence[Reading],
        lexicon: Lexicon,
        clarity: tuning.Clarity,
        first_choice: Words,
    ) -> None:
        self._first_choice = first_choice
        self._lexicon = lexicon
        self._lone_name = tuning.NAME_ASKED_FOR if expectation.wants_player else 1.0
        if expectation.targets and len(expectation.players) > 1:
            self._lone_name *= (
                tuning.NAMED if expectation.wants_player else tuning.NAME_BEFORE_GUESS
            )
        self._spelling = tiles(expectation.targets[0]) if expectation.wants_spelling else ""
        confirming = any(command.name == "yes" for command in expectation.commands)
        self._answer_due = expectation.asked and (confirming or expectation.kind not in GUESSING)
        self._wants_newcomers = expectation.kind is Kind.NEW_NAMES
        self._wants_person = expectation.kind is Kind.PERSON
        self._has_hand = not expectation.scramble
        if self._has_hand:
            parts = (part for reading in readings for part in reading)
            self._targets = {part.text for part in parts if isinstance(part, Guess) and part.target}
            self._favour = tuning.FAVOUR_WITH_A_HAND
        else:
            self._targets = {
                way for text in expectation.targets[:1] for way in ways_to_answer(text)
            }
            favour = tuning.FAVOUR_AT_A_QUESTION if self._answer_due else tuning.FAVOURS[clarity]
            factor = favour.factor * tuning.PER_EXTRA_WORD ** len(first_choice[2:])
            self._favour = replace(favour, factor=max(factor, tuning.LEAST_FAVOUR))

    def of(self, reading: Reading, words: Words) -> float:
        if not words:
            return self._favour.no_words
        prior = math.prod(map(self._of_part, reading))
        if any(isinstance(part, Guess) for part in reading):
            return prior
        if len(words) > 1 and all(map(_is_plain_request, reading)):
            prior *= tuning.WHOLE_REQUEST ** len(reading)
        # Talk, a name or a command can be a neighbour too: "skip" must not win for "ship".
        return max(prior, tuning.NEAR_SMALL_TALK * self._nearness(" ".join(words)))

    def _of_part(self, part: Guess | RequestMatch | Naming) -> float:
        if isinstance(part, RequestMatch) and _is_about_a_player(part):
            return tuning.NAMED  # or "Lily is seven" would lose to a guess of Lily's
        if isinstance(part, RequestMatch):
            # While a question is open, any other command is a rare one.
            favoured = part.command.likelihood is Likelihood.ASKED_FOR or not self._answer_due
            if not (part.exact and favoured):
                return 1
            weight = tuning.WEIGHTS[part.command.likelihood].reading
            if part.command.likelihood is not Likelihood.COMMON:
                return weight
            behind_noise = 1 if self._first_choice else self._favour.behind_noise
            return weight * self._favour.common_command * behind_noise
        if isinstance(part, Naming):
            introduced = self._wants_newcomers and part.names and all(part.names)
            return tuning.INTRODUCED if introduced else self._lone_name
        named = tuning.NAMED if part.player and part.form is not Form.BURIED else 1
        if part.form is Form.SPELLED and self._spelling:
            return named * (tuning.ALL_THE_TILES if self._could_spell_it(part.text) else 1)
        if part.form is not Form.WORD:
            return named * (tuning.ALL_THE_TILES if is_likely(part) else 1)
        if is_likely(part):
            share = self._rarity(part.text) if self._has_hand else self._resemblance(part.text)
            return named * self._favour.factor * share
        return named * self._rarity(part.text) * self._nearness(part.text)

    def _resemblance(self, text: str) -> float:
        """When the recogniser is at a loss, the favour alone must not win for any word at all."""
        heard = (" ".join(self._first_choice), *self._first_choice)
        alike = (self._lexicon.likeness(each, text) >= tuning.FAINTLY_ALIKE for each in heard)
        return 1 if not self._first_choice or any(alike) else tuning.UNLIKE_FIRST_CHOICE

    def _could_spell_it(self, text: str) -> bool:
        """A likely misspelling gets the same favour as the answer, so that sound alone decides."""
        said, wanted = tiles(text), self._spelling
        return len(said) == len(wanted) and spelling_letters(wanted).issuperset(said)

    def _nearness(self, text: str) -> float:
        shares = (
            share * self._fit(text, target)
            for target in self._targets
            if (share := self._share(text, target))
        )
        return max(1, self._favour.factor * max(shares, default=0))

    def _fit(self, text: str, target: str) -> float:
        """Players guess from the tiles and the kind of answer, so few guess a word that is off."""
        if self._has_hand:
            return 1
        said, wanted = Counter(tiles(text)), Counter(tiles(target))
        strays = (said - wanted).total()
        off = strays and max(strays, (wanted - said).total()) + (said.total() != wanted.total())
        off += self._wants_person and text not in self._lexicon.given_names()
        return self._favour.per_tile_off ** max(off - 1, 0)

    def _share(self, text: str, target: str) -> float:
        """Returns how much of the target's favour goes to a word that could pass for it."""
        if gained := self._lexicon.sounds_gained(text, target):
            return self._favour.near[max(gained)]
        further = self._favour.further
        return further if further and text in self._lexicon.neighbours(target) else 0

    def _rarity(self, text: str) -> float:
        size = max(self._lexicon.commonness().get(word, math.inf) for word in text.lower().split())
        return next(share for largest, share in tuning.RARITY if size <= largest)


def _is_about_a_player(match: RequestMatch) -> bool:
    names_one = match.command.slots[:1] == (Slot.PLAYER,) and bool(match.request.values)
    return names_one and match.fit >= tuning.SURE


def _is_plain_request(part: object) -> bool:
    return (
        isinstance(part, RequestMatch)
        and part.command is not UNCLEAR
        and part.fit >= tuning.PLAINLY_FOR_THE_HOST
    )

"""What the decoder listens for: the targets among their rivals, names, requests and chatter.

Vosk makes a bigram model of the phrases, so a phrase is as likely as it is often repeated.
"""

from collections import Counter
from functools import lru_cache

from voice._hearing.grammar.guesses import guess_phrases
from voice._hearing.grammar.names import newcomer_phrases, player_phrases, unasked_newcomer_phrases
from voice._hearing.grammar.requests import RequestPhrases
from voice._hearing.grammar.vocabulary import COMMONEST, EVERYDAY, Vocabulary, Weighted, each
from voice._hearing.recogniser import Recogniser
from voice._language.en import talk
from voice._messages.listening import Expectation, Kind
from voice._understanding import tuning
from voice._understanding.lexicon import Lexicon

_KEPT = 4


class Grammars(Vocabulary):
    def __init__(self, recogniser: Recogniser, lexicon: Lexicon) -> None:
        super().__init__(recogniser, lexicon)
        self._requests = RequestPhrases(lexicon)
        self._lasting = lru_cache(_KEPT)(self._besides_guesses)

    def build(self, expectation: Expectation) -> list[str]:
        hand = expectation.kind is Kind.WORD and not expectation.scramble
        letters = "" if expectation.scramble else expectation.letters
        lasting = Expectation(expectation.kind, letters=letters, commands=expectation.commands)
        weights = self._lasting(lasting).copy()
        self._add(weights, player_phrases(expectation))
        if expectation.kind not in (Kind.NEW_NAMES, Kind.NOTHING):
            self._add(weights, guess_phrases(expectation, self))
        elif expectation.takes_introductions and not expectation.players:
            self._add(weights, unasked_newcomer_phrases(self.lexicon))
        background = self.common_words(EVERYDAY if hand else COMMONEST)
        weights.update(filter(None, map(self.hearable, self._requests.about_players(expectation))))
        return [*weights.elements(), *(word for word in background if word not in weights), "[unk]"]

    def _besides_guesses(self, expectation: Expectation) -> Counter[str]:
        """Returns the bulk of the phrases, which last from one round to the next."""
        weights: Counter[str] = Counter()
        self._add(weights, each(sorted(talk.SMALL_TALK), tuning.SMALL_TALK))
        self._add(weights, self._requests.of(expectation))
        if expectation.kind is Kind.NEW_NAMES:
            self._add(weights, newcomer_phrases(self))
        return weights

    def _add(self, weights: Counter[str], phrases: Weighted) -> None:
        for text, weight in phrases:
            if (phrase := self.hearable(text)) and weight > weights.get(phrase, 0):
                weights[phrase] = weight

"""The words that the recogniser has, and stand-ins for those that it lacks."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from voice._hearing.recogniser import Recogniser
from voice._language.en.sayable import plain_words, ways_to_answer
from voice._language.text import Words
from voice._understanding.lexicon import Lexicon

COMMONEST, EVERYDAY = 10, 35  # SCOWL's sizes
_LONGEST_PART = 3
_KEPT_PHRASES = 16_384

Weighted = Iterator[tuple[str, int]]


class Vocabulary:
    def __init__(self, recogniser: Recogniser, lexicon: Lexicon) -> None:
        self.has_word = recogniser.has_word
        self.lexicon = lexicon
        self.common_words = cache(self._common_words)
        self.hearable = lru_cache(_KEPT_PHRASES)(self._hearable)

    def knows(self, text: str) -> bool:
        """Tells whether the recogniser has every word of the text."""
        spoken = plain_words(text)
        return bool(spoken) and all(map(self.has_word, spoken))

    def knows_answer(self, answer: str) -> bool:
        return any(map(self.knows, ways_to_answer(answer)))

    def can_hear_answer(self, answer: str) -> bool:
        return any(map(self.hearable, ways_to_answer(answer)))

    def _hearable(self, text: str) -> str:
        """Puts the text in the recogniser's words, with a homophone or two halves if need be."""
        said = [word if self.has_word(word) else self._stand_in(word) for word in plain_words(text)]
        return " ".join(said) if all(said) else ""

    def _stand_in(self, word: str) -> str:
        lexicon, plain = self.lexicon, word.replace("'", "")
        alike = [
            each for each in lexicon.sound_alikes(word, 5) if lexicon.sound_the_same(each, word)
        ]
        cuts = range(_LONGEST_PART, len(plain) - _LONGEST_PART + 1)
        halves = [(plain[:cut], plain[cut:]) for cut in cuts]
        common = [" ".join(pair) for pair in halves if lexicon.commonness().keys() >= {*pair}]
        return next(filter(self.knows, [plain, *alike, *common]), "")

    def _common_words(self, size: int) -> list[str]:
        common = [word for word, its in self.lexicon.commonness().items() if its <= size]
        return [word for word in self.polite(common) if self.has_word(word)]

    def polite(self, words: Iterable[str]) -> list[str]:
        """A wrong guess is repeated back, so nothing may be misheard as a rude word."""
        return [word for word in words if word not in self.lexicon.rude_words()]


def each(texts: Iterable[str], weight: int) -> Weighted:
    return ((text, weight) for text in texts)


def joined(phrases: Iterable[Words]) -> list[str]:
    return sorted(map(" ".join, phrases))

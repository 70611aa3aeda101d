"""Turns a recogniser's alternatives into readings, each with its chance."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from voice._language.en import talk
from voice._language.en.numbers import DIGIT_WORDS, NUMBER_WORDS, read_number
from voice._language.en.sayable import faint_ordinals, plain_words, ways_to_answer
from voice._language.text import Words, tiles
from voice._messages.listening import Expectation, Kind, Naming
from voice._understanding import tuning
from voice._understanding.guesses import Form, Guess, is_likely
from voice._understanding.lexicon import Lexicon
from voice._understanding.newcomers import Newcomers
from voice._understanding.parser import Parser, Part, Reading
from voice._understanding.priors import Priors
from voice._understanding.slots import WORD
from voice._understanding.tuning import Clarity

_SHORTEST_SPELLING = 3
_SHORTEST_REMARK = 4

Weighed = list[tuple[Reading, float]]


@dataclass(frozen=True)
class Alternative:
    words: Words
    loud_words: Words  # without those that may belong to the background
    weight: float


@dataclass(frozen=True)
class Conditions:
    """What is known of an utterance besides its words."""

    in_conversation: bool = False  # it came hard on the heels of chatter or of unclear speech
    chatting: bool = False  # people have talked among themselves in the last few seconds
    heard_sentence: bool = False  # the recogniser gave several words, which may be misheard talk
    lone_word: bool = False  # it could be a guess by its length, and nobody was chatting
    first_try: Weighed = field(default_factory=list)  # what was heard before "say it again"
    noisy: bool = False
    blurred: bool = False  # it did not stand out clearly, whether for noise or for an echo
    overlapped: bool = False  # it was said over the host, so its words may be damaged
    unheard_target: bool = False  # the recogniser has no word for the target


class Reader:
    def __init__(self, expectation: Expectation, lexicon: Lexicon, transcript: str = "") -> None:
        self.lexicon = lexicon
        self.expectation = expectation
        self.tiles = expectation.scramble
        self._newcomers = Newcomers(expectation, lexicon, transcript)
        self.parser = Parser(expectation, lexicon, self._newcomers.name, typed=False)
        self.requests = self.parser.requests
        by_ear = self.tiles and not transcript and not expectation.wants_spelling
        self._ordinals = faint_ordinals(expectation.targets[0]) if by_ear else {}
        self._has_hand = not (self.tiles or transcript) and expectation.kind is Kind.WORD
        self.read = lru_cache(maxsize=256)(self._read)

    def weigh(
        self,
        alternatives: Sequence[Alternative],
        clarity: Clarity = Clarity.CLEAR,
        boosted: bool = True,
    ) -> Weighed:
        """Returns the readings, likeliest first, with chances that add up to 1."""
        weights: dict[Reading, float] = defaultdict(float)
        readings = [self.reading(alternative) for alternative in alternatives]
        priors = Priors(
            self.expectation, readings, self.lexicon, clarity, alternatives[0].loud_words
        )
        for alternative, reading in zip(alternatives, readings, strict=True):
            prior = priors.of(reading, alternative.loud_words)
            weights[reading] += (
                alternative.weight * prior / (self._boost(alternative.words) if boosted else 1)
            )
        total = sum(weights.values())
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        return [(reading, weights[reading] / total) for reading in ranked]

    def reading(self, alternative: Alternative) -> Reading:
        """Faint words count only when they complete a likely guess."""
        whole = self.read(alternative.words) if alternative.loud_words else ()
        return whole if any(map(is_likely, whole)) else self.read(alternative.loud_words)

    def _boost(self, words: Words) -> float:
        """Returns how much the grammar favoured these words only to keep them in the search."""
        said = f" {' '.join(words)} "
        whole = [phrase for phrase in self._boosted if phrase in said]
        # Each word of a phrase is favoured by itself too, like "new" in "new your".
        strays = {*words} & self._boosted_words - {*"".join(whole).split()}
        return float(tuning.KEPT_IN_SEARCH ** (len(whole) + len(strays)))

    @cached_property
    def _boosted_words(self) -> set[str]:
        return {*"".join(self._boosted).split()} - talk.SMALL_TALK

    @cached_property
    def _boosted(self) -> set[str]:
        if not self.tiles or self.expectation.kind is Kind.NUMBER:
            return set()
        targets = [way for target in self.expectation.targets for way in ways_to_answer(target)]
        near = (word for target in targets for word in self.lexicon.neighbours(target))
        texts = (*targets, *self.lexicon.anagrams(self.tiles), *near)
        phrases = {f" {' '.join(plain_words(text))} " for text in texts}
        # "The moon" holds "moon", and was favoured only once.
        ways = {f" {' '.join(plain_words(way))} " for way in targets}
        return phrases - {way for way in ways if any(other in way for other in ways - {way})}

    def _read(self, words: Words) -> Reading:
        reading = self.parser.parse(words)
        if self._ordinals and all(isinstance(part, Guess) for part in reading):
            restored = self.parser.parse(tuple(map(self._with_its_ending, words)))
            reading = restored if any(map(is_likely, restored)) else reading
        if self.expectation.kind is Kind.NEW_NAMES or self.expectation.takes_introductions:
            reading = self._newcomers.read(words, reading, self.parser)
            return () if reading == (Naming((None,)),) and self._is_only_talk(words) else reading
        kept = tuple(part for part in reading if not (isinstance(part, Guess) and self._idle(part)))
        plain = all(isinstance(p, Guess) and p.form is Form.WORD and not p.player for p in kept)
        if plain and self.expectation.kind is Kind.NUMBER and self._is_halting_number(words):
            return (Guess(" ".join(words), Form.BURIED),)
        if self._has_hand and len(kept) == 1 and self._is_in_a_phrase(kept[0], words):
            return ()
        return tuple(self._with_any_stray_word(part, words) for part in kept)

    def _with_any_stray_word(self, part: Part, words: Words) -> Part:
        if not (isinstance(part, Guess) and is_likely(part) and part.form is Form.WORD):
            return part
        follows_one = len(words) == len(plain_words(part.text)) + 1 and not part.player
        pairs = self.lexicon.corpus.usage("guess")[0]
        is_usual = words[:1] in talk.FILLERS | talk.LEADS or (
            words[:1] not in talk.ARTICLES and {("", words[0]), (words[0], WORD)} <= pairs
        )
        return replace(part, stray=follows_one and not is_usual)

    def _is_in_a_phrase(self, part: object, words: Words) -> bool:
        """A hand makes many words of any talk, such as "grate" of "it's great joy".

        A word that is offered stands between words that people say round a guess.
        """
        if not (isinstance(part, Guess) and part.target and part.wrapped and part.is_one_word):
            return False
        places = (at for at, it in enumerate(words) if self.lexicon.sound_the_same(it, part.text))
        beside = [(*words[:at][-1:], *words[at + 1 : at + 2]) for at in places]
        return bool(beside) and not any(all(map(self.parser.goes_with_a_guess, b)) for b in beside)

    def _is_only_talk(self, words: Words) -> bool:
        """Tells a remark at set-up from a name that was heard as a few other words."""
        introduces = talk.starts(words, talk.INTRODUCTIONS)[0] > 0
        is_a_remark = len(words) >= _SHORTEST_REMARK and not introduces
        return is_a_remark and self.parser.chance_of_talk(words) >= tuning.SURE

    def _with_its_ending(self, word: str) -> str:
        """The model hardly hears a last `th`, so `eighth` could otherwise not be won by voice."""
        alike = (each for each in self._ordinals if self.lexicon.sound_the_same(each, word))
        return self._ordinals.get(next(alike, ""), word)

    def _is_halting_number(self, words: Words) -> bool:
        """Slow digits are easily lost or heard as other words, and what is left is still a try."""
        others = [word for word in words if word not in DIGIT_WORDS]
        if not talk.SMALL_TALK.union(NUMBER_WORDS).issuperset(others):
            few_others = len(others) <= 2 * (len(words) - len(others))
            return few_others and len(words) <= len(self.tiles) + 2
        # Among small talk only a run of number words counts, which "one or two" is not.
        runs = [[*run] for numeric, run in groupby(words, NUMBER_WORDS.__contains__) if numeric]
        run = max(runs, key=len, default=[])
        digits, as_read = read_number(run) or "", tiles(self.expectation.letters)
        muttered = digits in as_read or Levenshtein.distance(digits, as_read) <= 1
        enough = max(2, len(self.tiles) / 2) <= len(digits) < len(self.tiles)
        return enough and not muttered and len(run) >= max(2, len(words) / 2)

    def _idle(self, guess: Guess) -> bool:
        """Tells whether this is only small talk, or the tiles muttered while thinking."""
        if guess.target:
            return False
        if guess.form not in (Form.SPELLED, Form.NUMBER):
            return not guess.rival and talk.SMALL_TALK.issuperset(guess.text.split())
        said, as_read = tiles(guess.text), tiles(self.expectation.letters)
        if self.expectation.wants_spelling:  # a spelling may come a few letters at a time
            return said in as_read and said not in tiles(self.expectation.targets[0])
        if said in as_read:
            return not (said == as_read and self.expectation.second_try)
        if guess.rival:
            return False
        if not self.tiles:
            return len(said) < _SHORTEST_SPELLING or said.lower() not in self.lexicon.commonness()
        # One tile may have been lost or gained on the way, in a guess or in muttering.
        if abs(len(said) - len(self.tiles)) > (len(said) >= _SHORTEST_SPELLING):
            return True
        errors = Levenshtein.distance(said, tiles(self.expectation.targets[0]))
        return Levenshtein.distance(said, as_read) < min(errors, 2 + len(said) // 5)


def likely_chance(weighed: Weighed) -> float:
    return sum(chance for reading, chance in weighed if any(map(is_likely, reading)))

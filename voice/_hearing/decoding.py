"""An utterance that has ended becomes its words and their weighed readings, in a decode or two.

Only the round's grammar knows the answer and its rivals. The language model is the better at
sentences and at wrong guesses, but is slower, so it is asked only when the first leaves doubt.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from voice._hearing.endpointing import is_chatter
from voice._hearing.grammar.guesses import DIGIT_PAIRS
from voice._hearing.lone_word import is_lone_word, lasts_like_a_guess
from voice._hearing.recogniser import Decoder, Hypothesis, Recogniser
from voice._hearing.utterance import Pending, Utterance
from voice._language.en import talk
from voice._language.en.naming import ways_to_call
from voice._language.en.sayable import plain_words
from voice._language.text import Words
from voice._messages.listening import Kind, Naming
from voice._understanding import tuning
from voice._understanding.guesses import Form, Guess, is_likely
from voice._understanding.parser import Reading
from voice._understanding.requests import TALK, RequestMatch
from voice._understanding.weighing import Reader, Weighed, likely_chance

_DOUBT = 0.02
_LONGEST_S = 3.5  # decoding more than this again would hold up the reply
_LONGEST_WORDS = 7  # a name, "my guess is", and a word heard in pieces
_LONGEST_NAMED_GUESS = 2
_SHORTEST_SENTENCE_S = 0.9
_READINGS_OF_A_SENTENCE = 8  # a long one is slow to read, and the rest differ by a small word
_FEWEST_DIGITS = 3  # any word would pass for fewer too often
# A decoder keeps each part of the graph that it has searched, which saves time and takes memory.
_USES_OF_A_DECODER = 5


class Decoded(NamedTuple):
    words: Words  # the ones to show
    weighed: Weighed


def first_decode(utterance: Utterance, reader: Reader) -> Pending[Decoded]:
    hypotheses = yield from utterance.hypotheses()
    if is_chatter(tuple(word.text for word in hypotheses[0].words), _LONGEST_WORDS):
        hypotheses = hypotheses[:_READINGS_OF_A_SENTENCE]
    return _read(hypotheses, utterance, reader, boosted=True)


class SecondDecode:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._decoders = self._with_the_language_model()

    def of(
        self, utterance: Utterance, reader: Reader, first: Decoded, in_conversation: bool
    ) -> Pending[Decoded]:
        """Returns `first` unless another decode does better."""
        if not in_conversation and _may_be_digits(first, utterance, reader):
            digits = yield from self._as_digits(utterance, reader)
            guesses = (part for part in digits.weighed[0][0] if isinstance(part, Guess))
            if any(guess.target and is_likely(guess) for guess in guesses):
                return digits  # a forced reading is no ground for spending a guess
        is_wrong = _is_a_wrong_guess(first, utterance, reader)
        only_talk = in_conversation and _meant(first.weighed) < tuning.SUSPECTED
        is_a_sentence = not only_talk and _may_be_a_sentence(first, utterance, reader)
        if not (is_wrong or is_a_sentence):
            return first
        hypotheses = yield from utterance.decode_again(next(self._decoders))
        if is_wrong:
            first = _as_any_word(hypotheses, utterance, reader, first)
        return _as_a_sentence(hypotheses, utterance, reader, first) if is_a_sentence else first

    def _with_the_language_model(self) -> Iterator[Decoder]:
        while True:
            yield from repeat(self._recogniser.decoder(), _USES_OF_A_DECODER)

    def _as_digits(self, utterance: Utterance, reader: Reader) -> Pending[Decoded]:
        """Every digit is as likely as another, so that only the sound can make the answer."""
        hypotheses = yield from utterance.decode_again(self._recogniser.decoder(DIGIT_PAIRS))
        return _read([utterance.with_first(_names(reader), hypotheses[0])], utterance, reader)


def _as_any_word(
    hypotheses: list[Hypothesis], utterance: Utterance, reader: Reader, first: Decoded
) -> Decoded:
    named = [utterance.with_first(_names(reader), each) for each in hypotheses]
    words, weighed = _read(named, utterance, reader)
    only_guesses = all(isinstance(part, Guess) for part in weighed[0][0])
    if not only_guesses or likely_chance(weighed) > _DOUBT:
        return first
    return Decoded(words, _filled(_likely(first.weighed), weighed))


def _as_a_sentence(
    hypotheses: list[Hypothesis], utterance: Utterance, reader: Reader, first: Decoded
) -> Decoded:
    """The language model decides on requests and talk, and leaves guesses to the first decode."""
    ranked = _with_players_favoured(hypotheses, utterance, reader)[:_READINGS_OF_A_SENTENCE]
    words, weighed = _read(ranked, utterance, reader)
    # It finds a name in any talk, so the first decode must have heard one too.
    left = Guess if _leads(Naming, first.weighed) else Guess | Naming
    own = [entry for entry in weighed if not any(isinstance(part, left) for part in entry[0][:1])]
    lone = is_lone_word(first.words, utterance.strong_seconds, first.weighed, reader)
    if lone and _meant(own) < tuning.PROBABLE:
        return first  # it may be a misheard guess, which must be asked about
    share = _total(own) * (1 - tuning.FIRST_DECODE if len(words) <= _LONGEST_NAMED_GUESS else 1)
    # Only the grammar knows the answer. But a hand's words turn up in any sentence.
    second = _filled(_likely(first.weighed) if reader.tiles else [], own)
    shown = words if share >= tuning.PROBABLE else first.words
    return Decoded(shown, _filled(_scaled(second, share), first.weighed))


def _read(
    hypotheses: list[Hypothesis], utterance: Utterance, reader: Reader, boosted: bool = False
) -> Decoded:
    alternatives = utterance.alternatives(hypotheses)
    weighed = reader.weigh(alternatives, utterance.clarity, boosted)
    words = next(each.loud_words for each in alternatives if reader.reading(each) == weighed[0][0])
    return Decoded(tuple(word for word in words if word != "[unk]"), weighed)


def _may_be_digits(first: Decoded, utterance: Utterance, reader: Reader) -> bool:
    """A child's digits, or any across a room, are easily heard as other words."""
    if reader.expectation.kind is not Kind.NUMBER or len(reader.tiles) < _FEWEST_DIGITS:
        return False
    is_plain = max(likely_chance(first.weighed), _plain_command(first.weighed)) >= tuning.PROBABLE
    return not is_plain and lasts_like_a_guess(utterance.strong_seconds, reader)


def _is_a_wrong_guess(first: Decoded, utterance: Utterance, reader: Reader) -> bool:
    """One that could be spent is repeated back, but the grammar lacks most words."""
    expectation, (words, weighed) = reader.expectation, first
    if not reader.tiles or expectation.kind is Kind.NUMBER or likely_chance(weighed) > _DOUBT:
        return False
    is_long = utterance.seconds > _LONGEST_S or len(words) > _LONGEST_WORDS
    if is_long or talk.SMALL_TALK.issuperset(words):
        return False
    guesses = [part for part in weighed[0][0] if isinstance(part, Guess)]
    if len(guesses) < len(weighed[0][0]) or any(guess.form is Form.LISTED for guess in guesses):
        return False
    offered = any(guess.player or guess.wrapped for guess in guesses) and not utterance.noisy
    return expectation.second_try or offered


def _may_be_a_sentence(first: Decoded, utterance: Utterance, reader: Reader) -> bool:
    """Tells whether the round's grammar made nothing plain of several words, or of a long sound."""
    words, weighed = first
    best = weighed[0][0]
    if likely_chance(weighed) >= tuning.PROBABLE or any(_is_plain(p, words, reader) for p in best):
        return False
    is_long = utterance.strong_seconds >= _SHORTEST_SENTENCE_S
    if _plain_command(weighed) >= tuning.SURE:  # blurred talk is pulled to the nearest template
        return is_long and utterance.clarity is not tuning.Clarity.CLEAR
    match = reader.requests.exact(words)
    if not is_chatter(words, 0) or (match and match.command is TALK):
        return False
    one_word = any(isinstance(p, Naming) or (isinstance(p, Guess) and p.is_one_word) for p in best)
    return is_long or len(words) > (_LONGEST_NAMED_GUESS if one_word else 1)


def _is_plain(part: object, words: Words, reader: Reader) -> bool:
    """A round's grammar is the better at spellings, numbers, lists of names and a hand's words."""
    if isinstance(part, RequestMatch):
        return not {*part.request.values}.isdisjoint(reader.expectation.targets)
    if isinstance(part, Naming):
        is_a_list = len(words) <= 2 * len(part.names) + 1
        return part.spelled or (is_a_list and bool(part.names) and all(part.names))
    return isinstance(part, Guess) and part.form in (Form.SPELLED, Form.NUMBER)


def _leads(kind: type, weighed: Weighed) -> bool:
    return any(isinstance(part, kind) for part in weighed[0][0])


def _plain_command(weighed: Weighed) -> float:
    """Returns the chance that a template of the likeliest command was said, whatever its slots."""
    commands = [
        (part.command, chance)
        for reading, chance in weighed
        for part in reading[:1]
        if isinstance(part, RequestMatch) and part.exact
    ]
    return sum(chance for command, chance in commands if command == commands[0][0])


def _meant(weighed: Weighed) -> float:
    """Returns the chance of a request or an introduction."""
    return sum(
        chance * (part.fit if isinstance(part, RequestMatch) else isinstance(part, Naming))
        for reading, chance in weighed
        for part in reading[:1]
    )


def _names(reader: Reader) -> set[str]:
    ways = (way for player in reader.expectation.players for way in ways_to_call(player))
    return {word + ending for way in ways for word in plain_words(way) for ending in ("", "'s")}


def _with_players_favoured(
    hypotheses: list[Hypothesis], utterance: Utterance, reader: Reader
) -> list[Hypothesis]:
    """The language model knows many names, but only the grammar knows who is playing."""
    names = _names(reader)

    def favoured(each: Hypothesis) -> Hypothesis:
        named = names.intersection(word.text for word in each.words)
        return replace(each, score=each.score + len(named) * math.log(tuning.SEATED))

    best, *others = sorted(map(favoured, hypotheses), key=lambda each: -each.score)
    missed = names.difference(word.text for word in best.words)
    named = utterance.with_first(missed, best)
    replaced = {word.text for word in best.words if word not in named.words}
    if named != best and talk.SMALL_TALK.isdisjoint(replaced):  # the grammar hears "and" as Ann
        others.insert(0, replace(named, score=best.score + math.log(tuning.NAMED_AT_FIRST)))
    return [best, *others]


def _likely(weighed: Weighed) -> Weighed:
    """Returns the readings that hold the answer or an anagram."""
    return [entry for entry in weighed if any(map(is_likely, entry[0]))]


def _filled(kept: Weighed, others: Weighed) -> Weighed:
    """Keeps some readings' chances, and shares out what is left of 1 among the others."""
    chances: dict[Reading, float] = defaultdict(float)
    for reading, chance in kept + _scaled(others, (1 - _total(kept)) / (_total(others) or 1)):
        chances[reading] += chance
    return sorted(chances.items(), key=lambda entry: -entry[1])


def _scaled(weighed: Weighed, factor: float) -> Weighed:
    return [(reading, chance * factor) for reading, chance in weighed]


def _total(weighed: Weighed) -> float:
    return sum(chance for _, chance in weighed)

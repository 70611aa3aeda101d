"""An utterance that has ended becomes its words and their weighed readings, in a decode or two.

Only the round's grammar knows the answer and its rivals. The language model is the better at
sentences and at wrong guesses, but is slower, so it is asked only when the first leaves doubt.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product, repeat
from typing import NamedTuple

from voice._hearing.endpointing import is_chatter
from voice._hearing.lone_word import is_lone_word, lasts_like_a_guess
from voice._hearing.recogniser import Decoder, Hypothesis, Recogniser
from voice._hearing.utterance import Pending, Utterance
from voice._language.en import talk
from voice._language.en.naming import ways_to_call
from voice._language.en.numbers import DIGIT_WORDS
from voice._language.en.sayable import plain_words
from voice._language.text import Words
from voice._messages.listening import Kind, Naming, Slot
from voice._understanding import tuning
from voice._understanding.guesses import Form, Guess, is_likely
from voice._understanding.parser import Part, Reading
from voice._understanding.requests import TALK, RequestMatch
from voice._understanding.weighing import Reader, Weighed, likely_chance

_DOUBT = 0.02
_LONGEST_S = 3.5  # decoding more than this again would hold up the reply
_LONGEST_WORDS = 7  # a name, "my guess is", and a word heard in pieces
_LONGEST_NAMED_GUESS, _LONGEST_COMMAND = 2, 3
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
        if _is_a_wrong_guess(first, utterance, reader):
            first = yield from self._as_any_word(utterance, reader, first)
        only_talk = in_conversation and _meant(first.weighed) < tuning.SUSPECTED
        if not only_talk and _may_be_a_sentence(first, utterance, reader):
            return (yield from self._as_a_sentence(utterance, reader, first))
        return first

    def _with_the_language_model(self) -> Iterator[Decoder]:
        while True:
            yield from repeat(self._recogniser.decoder(), _USES_OF_A_DECODER)

    def _as_digits(self, utterance: Utterance, reader: Reader) -> Pending[Decoded]:
        """Every digit is as likely as another, so that only the sound can make the answer."""
        pairs = [" ".join(pair) for pair in product(DIGIT_WORDS, repeat=2)]
        hypotheses = yield from utterance.decode_again(self._recogniser.decoder(pairs))
        return _read([utterance.with_first(_names(reader), hypotheses[0])], utterance, reader)

    def _as_any_word(
        self, utterance: Utterance, reader: Reader, first: Decoded
    ) -> Pending[Decoded]:
        hypotheses = yield from utterance.decode_again(next(self._decoders))
        named = [utterance.with_first(_names(reader), each) for each in hypotheses]
        words, weighed = _read(named, utterance, reader)
        only_guesses = all(isinstance(part, Guess) for part in weighed[0][0])
        if not only_guesses or likely_chance(weighed) > _DOUBT:
            return first
        return Decoded(words, _with_likely(weighed, first.weighed))

    def _as_a_sentence(
        self, utterance: Utterance, reader: Reader, first: Decoded
    ) -> Pending[Decoded]:
        hypotheses = yield from utterance.decode_again(next(self._decoders))
        ranked = _with_players_favoured(hypotheses, utterance, reader)[:_READINGS_OF_A_SENTENCE]
        words, weighed = _read(ranked, utterance, reader)
        if _leads(Guess, weighed):
            return first
        if _leads(Naming, weighed) and not _leads(Naming, first.weighed):
            weighed = [((), 1.0)]  # any talk can yield a name
        weighed = [(_doubting_names(reading, first.words), chance) for reading, chance in weighed]
        # Few words that still mean nothing may be a misheard guess, which must be asked about.
        idle = _meant(weighed) < tuning.PROBABLE and not _meant(first.weighed[:1])
        lone = is_lone_word(first.words, utterance.strong_seconds, first.weighed, reader)
        if idle and (lone or len(words) < _LONGEST_COMMAND):
            return first
        blurred = utterance.clarity is not tuning.Clarity.CLEAR and len(words) <= _LONGEST_COMMAND
        if blurred or _leads(Naming, weighed):
            return Decoded(words, _mixed(weighed, first.weighed))
        return Decoded(words, _with_likely(weighed, first.weighed))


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
    """Tells whether the round's grammar made nothing plain of several words."""
    words, weighed = first
    if likely_chance(weighed) >= tuning.PROBABLE or _plain_command(weighed) >= tuning.SURE:
        return False
    if any(_is_plain(part, words, reader) for part in weighed[0][0]) or not is_chatter(words, 0):
        return False
    if (match := reader.requests.exact(words)) and match.command is TALK:
        return False
    if any(
        (isinstance(part, Guess) and part.is_one_word) or isinstance(part, Naming)
        for part in weighed[0][0]
    ):
        return len(words) > _LONGEST_NAMED_GUESS
    return len(words) > 1 or utterance.strong_seconds >= _SHORTEST_SENTENCE_S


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


def _doubting_names(reading: Reading, heard_first: Words) -> Reading:
    """The language model finds a new name in any talk, unless the grammar found it too."""

    def doubted(part: Part) -> Part:
        if not isinstance(part, RequestMatch):
            return part
        slots = zip(part.command.slots, part.request.values, strict=False)
        names = (word for slot, value in slots if slot is Slot.NAME for word in plain_words(value))
        heard = {word.removesuffix("'s") for word in heard_first}
        return part if heard.issuperset(names) else replace(part, fit=part.fit * tuning.NEW_NAME)

    return tuple(map(doubted, reading))


def _with_likely(second: Weighed, first: Weighed) -> Weighed:
    """The answer and its anagrams keep the chances that the grammar gave them."""
    share = 1 - likely_chance(first)
    likely = [entry for entry in first if any(map(is_likely, entry[0]))]
    return [(reading, chance * share) for reading, chance in second] + likely


def _mixed(second: Weighed, first: Weighed) -> Weighed:
    """A few blurred words fit many requests, so one that only one decode hears is asked about."""
    chances: dict[Reading, float] = defaultdict(float)
    for readings, share in ((first, tuning.FIRST_DECODE), (second, 1 - tuning.FIRST_DECODE)):
        for reading, chance in readings:
            chances[reading] += chance * share
    return sorted(chances.items(), key=lambda entry: -entry[1])

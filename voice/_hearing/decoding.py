"""An utterance that has ended becomes its words and their weighed readings, in a decode or two."""

from collections import defaultdict

from voice._hearing.endpointing import is_chatter
from voice._hearing.grammar.sentences import SentenceModel
from voice._hearing.recogniser import Recogniser
from voice._hearing.utterance import Pending, Utterance
from voice._language.en import talk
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
_LONGEST_NAMED_GUESS, _LONGEST_COMMAND = 2, 3
_SHORTEST_SENTENCE_S = 0.9
_READINGS_OF_A_SENTENCE = 8  # a long one is slow to read, and the rest differ by a small word


def decode(
    utterance: Utterance, reader: Reader, recogniser: Recogniser | None
) -> Pending[tuple[Words, Weighed]]:
    """Returns the words to show, and the readings.

    Given a recogniser, it decodes a wrong guess again with the whole vocabulary, so that the host
    can repeat it back rightly. That is slow, so it is done only for a guess that could be spent.
    """
    alternatives = yield from utterance.alternatives()
    if is_chatter(alternatives[0].words, _LONGEST_WORDS):
        del alternatives[_READINGS_OF_A_SENTENCE:]
    weighed = reader.weigh(alternatives, utterance.clarity)
    words = next(each.loud_words for each in alternatives if reader.reading(each) == weighed[0][0])
    names = {word for player in reader.expectation.players for word in plain_words(player)}
    brief = utterance.seconds <= _LONGEST_S
    if recogniser and brief and _beyond_the_grammar(words, weighed, reader, utterance.noisy):
        again = yield from utterance.decode_again(recogniser.decoder(), names)
        freely = reader.weigh(again, utterance.clarity)
        if _may_replace(freely) and reader.lexicon.rude_words().isdisjoint(again[0].words):
            words, weighed = again[0].loud_words, _with_likely(freely, weighed)
    return tuple(word for word in words if word != "[unk]"), weighed


def _beyond_the_grammar(words: Words, weighed: Weighed, reader: Reader, noisy: bool) -> bool:
    """A wrong guess is repeated back, but the grammar holds too few words to get most right."""
    expectation = reader.expectation
    if not reader.tiles or expectation.kind is Kind.NUMBER or likely_chance(weighed) > _DOUBT:
        return False
    if len(words) > _LONGEST_WORDS or talk.SMALL_TALK.issuperset(words):
        return False
    guesses = [part for part in weighed[0][0] if isinstance(part, Guess)]
    if len(guesses) < len(weighed[0][0]) or any(guess.form is Form.LISTED for guess in guesses):
        return False
    offered = any(guess.player or guess.wrapped for guess in guesses)
    return expectation.second_try or (offered and not noisy)


def _may_replace(freely: Weighed) -> bool:
    """Only the grammar, which knows the rivals and commands, may find anything but a wrong word."""
    only_guesses = all(isinstance(part, Guess) for part in freely[0][0])
    return only_guesses and likely_chance(freely) <= _DOUBT


def _with_likely(freely: Weighed, weighed: Weighed) -> Weighed:
    share = 1 - likely_chance(weighed)
    likely = [entry for entry in weighed if any(map(is_likely, entry[0]))]
    return [(reading, chance * share) for reading, chance in freely] + likely


def may_be_a_sentence(words: Words, seconds: float, weighed: Weighed, reader: Reader) -> bool:
    """Tells whether the round's grammar made nothing plain of several words."""
    best = weighed[0][0]
    if likely_chance(weighed) >= tuning.PROBABLE or _plain_command(weighed) >= tuning.SURE:
        return False
    if any(_is_plain(part, reader) for part in best) or not is_chatter(words, 0):
        return False
    if (match := reader.requests.exact(words)) and match.command is TALK:
        return False
    if any(isinstance(part, Guess | Naming) for part in best):
        return len(words) > _LONGEST_NAMED_GUESS
    return len(words) > 1 or seconds >= _SHORTEST_SENTENCE_S


def _is_plain(part: object, reader: Reader) -> bool:
    """A round's grammar is the better at spellings, numbers, names and the words of a hand."""
    if isinstance(part, RequestMatch):
        return not {*part.request.values}.isdisjoint(reader.expectation.targets)
    if isinstance(part, Naming):
        return part.spelled or (bool(part.names) and all(part.names))
    return isinstance(part, Guess) and part.form in (Form.SPELLED, Form.NUMBER)


def _plain_command(weighed: Weighed) -> float:
    """Returns the chance that a template of the likeliest command was said, whatever its slots."""
    commands = [
        (part.command, chance)
        for reading, chance in weighed
        for part in reading[:1]
        if isinstance(part, RequestMatch) and part.exact
    ]
    return sum(chance for command, chance in commands if command == commands[0][0])


def decode_sentence(
    utterance: Utterance, reader: Reader, model: SentenceModel, words: Words, weighed: Weighed
) -> Pending[tuple[Words, Weighed]]:
    """Decodes again with the whole corpus. Guesses are left to the grammar that has the rivals."""
    alternatives = yield from utterance.decode_again(model.decoder, ())
    ranked = model.ranked(alternatives)[:_READINGS_OF_A_SENTENCE]
    again = reader.weigh(ranked, utterance.clarity, boosted=False)
    said = next(each.loud_words for each in ranked if reader.reading(each) == again[0][0])
    if any(isinstance(part, Guess) for part in again[0][0]):
        return words, weighed
    introduces = [any(isinstance(part, Naming) for part in its[0][0]) for its in (weighed, again)]
    if not model.is_fluent(ranked[0]) or introduces == [False, True]:  # any talk can yield a name
        again = [((), 1.0)]
    # Words that still mean nothing may be a misheard guess, which must be asked about.
    if _meant(again) < tuning.PROBABLE and not _meant(weighed[:1]):
        return words, weighed
    if utterance.clarity is not tuning.Clarity.CLEAR and len(said) <= _LONGEST_COMMAND:
        return said, _mixed(again, weighed)
    return said, _with_likely(again, weighed)


def _mixed(again: Weighed, weighed: Weighed) -> Weighed:
    """A few blurred words fit many requests, so one that only this decode hears is asked about."""
    chances: dict[Reading, float] = defaultdict(float)
    for readings, share in ((weighed, tuning.FIRST_DECODE), (again, 1 - tuning.FIRST_DECODE)):
        for reading, chance in readings:
            chances[reading] += chance * share
    return sorted(chances.items(), key=lambda entry: -entry[1])


def _meant(weighed: Weighed) -> float:
    """Returns the chance of a request or an introduction."""
    return sum(
        chance * (part.fit if isinstance(part, RequestMatch) else isinstance(part, Naming))
        for reading, chance in weighed
        for part in reading[:1]
    )

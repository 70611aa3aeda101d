"""Chooses whether to act on an utterance, ask about it or ignore it."""

from collections import defaultdict
from dataclasses import replace

from voice._language.en import talk
from voice._language.text import Words, printable
from voice._language.text import words as split
from voice._messages.listening import Expectation, Heard, Match, Naming, Part, Request, Unclear
from voice._understanding.guess_verdicts import Evidence
from voice._understanding.lexicon import Lexicon
from voice._understanding.name_verdicts import judge_names
from voice._understanding.requests import TALK, UNCLEAR, RequestMatch
from voice._understanding.tuning import (
    LOOSE_AMID_TALK,
    OFFER_FOR_A_SENTENCE,
    SURE,
    SURELY_TALK,
    Choice,
    choose,
)
from voice._understanding.weighing import Conditions, Reader, Weighed

_LONGEST_ANSWER = 4


def read_transcript(text: str, expectation: Expectation, now: float, lexicon: Lexicon) -> Heard:
    """Reads text from another recogniser, matching it by sound."""
    reader = Reader(expectation, lexicon, text)
    said = tuple(split(text))
    parts = decide([(reader.read(said), 1.0)], reader, Conditions(), said)
    return Heard(printable(text), parts, now)


def decide(
    weighed: Weighed, reader: Reader, conditions: Conditions, words: Words = ()
) -> tuple[Part, ...]:
    """Returns what the host should take from the readings. `words` are the likeliest words."""
    best = weighed[0][0]
    verdicts = [
        Evidence(weighed, place, reader, conditions).verdict() for place in range(len(best) or 1)
    ]
    attempts = tuple(filter(None, verdicts))
    if len(best) > 1 and any(isinstance(part, RequestMatch) for part in best):
        found = (
            _request(weighed, place, conditions) or verdicts[place] for place in range(len(best))
        )
        if parts := tuple(filter(None, found)):
            return parts
    if verdicts[0] and verdicts[0].match is Match.YES:
        return attempts
    if best and isinstance(best[0], Naming):
        return judge_names(best[0], weighed, reader, conditions)
    # Traffic alone can sound faintly like "help", and an offer would then come from nowhere.
    only_noise = conditions.noisy and not words and not reader.expectation.asked
    request = None if only_noise else _request(weighed, 0, conditions)
    if request and conditions.in_conversation and not request.sure:
        request = None  # an offer would break into people's talk
    if request and (request.sure or not attempts or (best and isinstance(best[0], RequestMatch))):
        return (request,)
    unclear = _meant_for_the_host(weighed, words, reader, conditions)
    return attempts or ((Unclear(),) if unclear else ())


def _request(weighed: Weighed, place: int, conditions: Conditions) -> Request | None:
    """Returns the likeliest request, unless it is better ignored."""
    chances: dict[tuple[str, tuple[str, ...]], float] = defaultdict(float)
    matches: dict[tuple[str, tuple[str, ...]], RequestMatch] = {}
    for reading, chance in weighed:
        match = reading[place] if len(reading) > place else None
        if isinstance(match, RequestMatch) and match.command is not UNCLEAR:
            meaning = match.request.command, match.request.values
            loose = conditions.chatting and not match.exact
            chances[meaning] += chance * match.fit * (LOOSE_AMID_TALK if loose else 1)
            matches.setdefault(meaning, match)
    if not chances:
        return None
    meaning = max(chances, key=chances.__getitem__)
    # "Split us into teams" and "split us into two teams" do not speak against each other.
    command, values = meaning
    chance = sum(
        its
        for (other, more), its in chances.items()
        if other == command and (not more or more[: len(values)] == values)
    )
    choice = choose(chance, matches[meaning].command.cost)
    may_be_garbled = conditions.heard_sentence and conditions.blurred and not matches[meaning].exact
    if choice is Choice.IGNORE or (may_be_garbled and chance < OFFER_FOR_A_SENTENCE):
        return None
    return replace(matches[meaning].request, sure=choice is Choice.ACT)


def _meant_for_the_host(
    weighed: Weighed, words: Words, reader: Reader, conditions: Conditions
) -> bool:
    if not words or conditions.in_conversation:
        return False
    if (match := reader.requests.exact(words)) and match.command is TALK:
        return False
    answers = reader.expectation.asked and (
        len(words) <= _LONGEST_ANSWER or reader.parser.chance_of_talk(words) < SURELY_TALK
    )
    asking = sum(
        chance * part.fit
        for reading, chance in weighed
        for part in reading[:1]
        if isinstance(part, RequestMatch)
    )
    return answers or asking >= SURE or talk.starts(words, talk.CALLS)[0] > 0

"""Speech that takes more than a round's plain grammar: sentences, names and jumbled numbers."""

from dataclasses import replace

import numpy as np
import pytest

from tests.evening import mystify
from tests.hearing.rounds import LEMON, NAMES, PLAYERS
from tests.hearing.test_listener import parts, staged
from tests.test_family_evening import in_the_room
from tests.voices import say
from voice._hearing.decoding import Decoded
from voice._hearing.grammar.pairs import covering
from voice._hearing.listener import Listener
from voice._messages.audio import MIC_RATE
from voice._messages.listening import Attempt, Expectation, Kind, Match, Naming
from voice._session.words import LEXICON


@pytest.fixture
def listener(model):
    return Listener(model, LEXICON)


@pytest.mark.parametrize("voice", ["piper", "low", "high"])
def test_mom_and_dad_are_seated_in_a_room_with_an_echo(listener, voice):
    listener.expect(NAMES)
    for room in range(3):
        listener.reset()
        speech = in_the_room(say("Mom and Dad.", voice), np.random.default_rng(room))
        heard = parts(listener, staged(speech, hiss=100))
        assert heard in ([Naming((mom, "Dad"), introduces=True)] for mom in ("Mom", "Mum"))


@pytest.mark.parametrize(
    ("text", "command", "values"),
    [
        ("The baby has dropped off, so could you lower your voice?", "quieter", ()),
        ("Bob has nipped out to the garage, so leave him out for now.", "sit-out", ("Bob",)),
        ("It would be fairer if everybody waited for their own turn.", "mode-turns", ()),
    ],
)
def test_a_request_is_heard_in_words_that_a_rounds_grammar_lacks(listener, text, command, values):
    listener.expect(mystify(PLAYERS).host.expectation())
    (request,) = parts(listener, staged(say(text)))
    assert (request.command, request.values, request.sure) == (command, values, True)


def test_the_end_of_a_long_sentence_is_not_taken_for_the_rooms_noise(listener):
    listener.expect(mystify(PLAYERS).host.expectation())
    text = (
        "Nobody in our whole family really remembers how this game works so please read the rules"
    )
    speech = in_the_room(say(text), np.random.default_rng(0))
    assert len(speech) > 4.5 * MIC_RATE
    (request,) = parts(listener, staged(speech, hiss=30))
    assert request.command == "rules"


@pytest.mark.parametrize(("said", "wins"), [("3, 8, 6, 2.", True), ("3, 8, 2, 6.", False)])
def test_a_number_heard_as_a_jumble_can_win_as_digits_but_not_lose(
    listener, monkeypatch, said, wins
):
    def jumbled(utterance, reader):
        yield from utterance.hypotheses()
        return Decoded(("free", "ate"), [((), 1.0)])

    monkeypatch.setattr("voice._hearing.listener.first_decode", jumbled)
    listener.expect(Expectation(Kind.NUMBER, ("3862",), "6832", uses_all_letters=True))
    heard = parts(listener, staged(say(said)))
    sure = [each for each in heard if isinstance(each, Attempt) and each.match is not Match.UNSURE]
    assert [(each.text, each.match) for each in sure] == [("3862", Match.YES)] * wins


def test_the_grammar_has_each_player_within_sentences_but_stays_small_for_a_crowd(listener):
    few = listener.grammars.build(LEMON)
    for name in ("ann", "bob", "priya"):
        assert any(f" {name} " in phrase for phrase in few)
    crowd = replace(LEMON, players=tuple(sorted(LEXICON.common_names())[:40]))
    sentences = [sum(" " in each for each in g) for g in (few, listener.grammars.build(crowd))]
    assert sentences[1] < 1.2 * sentences[0]


def test_a_sentence_that_adds_no_pair_of_words_is_left_out():
    sentences = [tuple(text.split()) for text in ("a hint", "a hint for a hint", "a clue")]
    assert covering(sentences[1::-1] + sentences[2:]) == ["a hint for a hint", "a clue"]

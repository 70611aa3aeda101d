"""Untidy sentences, which no template holds, are read by their meaning."""

from dataclasses import replace

import pytest

from tests.hearing.rounds import HAND, no, yes
from tests.understanding.test_requests import moment, said
from voice._language.en.corpus import TRAINING, UNREAD, WIDER
from voice._language.en.numbers import read_minutes, read_seconds
from voice._messages.listening import Attempt, Match, Request, Unclear
from voice._session.words import LEXICON
from voice._understanding.typed import read_typed


def asked(words, expectation=None):
    """Returns the commands and values, whether they are taken at once or offered."""
    return [(part.command, *part.values) for part in said(words, expectation)]


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("sorry, a motorbike went by, what were those letters", "repeat"),
        ("we can barely hear you back here", "louder"),
        ("nobody here is going to get this, let's move on to the next word", "skip"),
        ("I've lost track of who is ahead", "score"),
    ],
)
def test_a_request_may_come_with_its_reason(words, command):
    assert said(words) == (Request(command),)
    assert read_typed(words, moment(), 0, LEXICON).parts == (Request(command),)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Zoe has just turned up and she'd like to play", [("add-player", "Zoe")]),
        ("Zoe's come over and wants to join in", [("add-player", "Zoe")]),
        ("Bob has gone home and can you skip him", [("remove-player", "Bob")]),
        ("Ngozi would really like to join the game", [("add-player", "Ngozi")]),
        ("Zoe and Sam would like to join", [("add-player", "Zoe"), ("add-player", "Sam")]),
        ("I think Bob needs some easier words than these", [("player-easier", "Bob")]),
        ("sorry, did you say there was a K in there", [("has-letter", "K")]),
        ("I didn't get the third letter you read", [("letter-at", "3")]),
        ("could you tell us what the word quince means", [("define-word", "quince")]),
    ],
)
def test_slots_are_filled_from_anywhere(words, expected):
    assert asked(words) == expected


@pytest.mark.parametrize(
    "words", ["her name is Anna, not Ann", "she's not Ann, she's Anna", "no, not Ann, it's Anna"]
)
def test_a_name_is_corrected_the_right_way_round(words):
    assert asked(words) == [("rename-player", "Ann", "Anna")]


@pytest.mark.parametrize(
    "words",
    ["I'm not Ann, I'm Bob", "it was Bob who said it, not Ann", "Ann didn't get it, Bob did"],
)
def test_a_correction_between_two_players_is_about_who_scored(words):
    assert asked(words, moment("Ann: lemon")) == [("that-was", "Bob")]


@pytest.mark.parametrize(
    "words", ["somebody sleepy wants to play", "you have my name wrong, it's silly", "add sugar"]
)
def test_a_leftover_word_is_no_name(words):
    assert not any(isinstance(part, Request) and part.values for part in said(words))


def test_a_sentence_may_hold_two_requests():
    assert asked("turn the volume up and tell us who's winning") == [("louder",), ("score",)]


def test_hold_on_before_a_question_is_no_pause():
    assert asked("hold on, how many letters are there") == [("length",)]


def test_an_answer_may_come_with_a_request():
    assert asked("no thanks, and please speak more slowly", moment("quit")) == [
        ("no",),
        ("slower",),
    ]


def test_a_guess_may_come_with_a_request():
    assert said("I think it's lemon and what's the score") == (yes("lemon"), Request("score"))


@pytest.mark.parametrize(
    ("words", "attempt"),
    [
        ("after some discussion we all think it's lemon", yes("lemon")),
        ("it isn't melon, so I'm going with lemon", yes("lemon")),
        ("Bob would like to say melon", no("melon", "Bob")),
    ],
)
def test_a_guess_may_sit_in_any_sentence(words, attempt):
    assert said(words) == (attempt,)


def test_a_word_may_be_played_in_any_sentence():
    hand = replace(HAND, targets=("one", "tones", "not", "it", "to"), letters="NTIOES")
    assert said("I'm going to make tones with these", hand) == (yes("tones"),)


@pytest.mark.parametrize(
    "words", ["it can't be melon", "melon, no, that doesn't fit the clue", "I keep seeing melon"]
)
def test_thinking_aloud_costs_nothing(words):
    assert not any(isinstance(part, Attempt) and part.match is Match.NO for part in said(words))


def test_a_request_that_is_not_possible_now_does_not_meet_silence():
    assert said("I would like to exchange two of my cards please") == (Unclear(),)


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("stop in half an hour", "30"),
        ("we have a quarter of an hour", "15"),
        ("in an hour and a half", "90"),
        ("play for two hours", "120"),
        ("ten minutes", None),
    ],
)
def test_hours_are_read_as_minutes(words, minutes):
    assert read_minutes(words.split()) == minutes


def test_the_classifier_was_trained_on_every_label_of_the_corpus():
    chances = LEXICON.classifier.chances(("hello",))
    assert set(chances) == {label for label in LEXICON.corpus.training if "+" not in label}
    assert sum(chances.values()) == pytest.approx(1)


def test_no_unread_sentence_is_trained_on():
    trained, unread = (
        {said for sentences in LEXICON.corpus.read(*names).values() for said in sentences}
        for names in ([*TRAINING, WIDER], [UNREAD])
    )
    assert len(trained & unread) == 0


@pytest.mark.parametrize("words", ["this is", "my word is going to be a good one"])
def test_a_small_word_that_the_hand_happens_to_make_is_not_played(words):
    hand = replace(HAND, targets=("this", "word"), letters="THISWORD")
    attempts = [part for part in said(words, hand) if isinstance(part, Attempt)]
    assert [each for each in attempts if each.match is Match.YES] == []


def test_a_name_that_is_also_a_word_may_own_what_follows():
    assert asked("Oscar's turned up and wants to join in") == [("add-player", "Oscar")]


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("let's have a race instead of turns", "mode-race"),
        ("let's take turns rather than race", "mode-turns"),
        ("can we have easy words instead of hard ones", "level-easy"),
        ("talk slower not faster", "slower"),
    ],
)
def test_what_a_sentence_turns_down_is_not_asked_for(words, command):
    assert asked(words) == [(command,)]


@pytest.mark.parametrize("name", ["Ann", "Bob", "Mateo"])
@pytest.mark.parametrize("word", ["melon", "monel", "nomel"])
def test_a_name_and_a_word_of_the_tiles_is_a_guess_whatever_it_resembles(name, word):
    assert read_typed(f"{name} {word}", moment(), 0, LEXICON).parts == (no(word, name),)


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("half a minute each", "30"),
        ("two and a half minutes", "150"),
        ("a hundred and twenty seconds", "120"),
        ("thirty seconds is not enough so make it forty five seconds", "45"),
        ("a minute instead of thirty seconds", "60"),
        ("a minute per card is too long", None),
        ("add ten seconds", None),
        ("take 10 seconds off", None),
    ],
)
def test_a_length_of_time_is_told_from_a_step_or_a_complaint(words, seconds):
    assert read_seconds(words.split()) == seconds


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("I dozed off for a bit, who's on top", [("score",)]),
        ("a hint, no, you know what, just skip it", [("skip",)]),
        ("skip this one, actually no, give us a hint", [("hint",)]),
        ("shuffle them, scratch that, what's the score", [("score",)]),
        ("Bob is asleep, what's the score", [("sit-out", "Bob"), ("score",)]),
        ("the timer is stressing us out, turn it off", [("no-timer",)]),
    ],
)
def test_a_reason_or_what_was_taken_back_is_not_acted_on(words, expected):
    assert asked(words) == expected

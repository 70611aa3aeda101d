"""Answers to the host's own questions, and offers that it can keep."""

import pytest

from tests.evening import Evening, mystify
from tests.host.test_people import POINTS, line_up, people
from tests.host.wiz_evening import wiz
from voice._messages.listening import Request
from voice._session.options import Options

CHATTER = "the neighbours have painted their fence green"


@pytest.mark.parametrize(
    ("words", "game"),
    [
        ("the scrambled one sounds good", "mystify"),
        ("we'll have the one with the cards please", "wiz"),
        ("let's do the second one I think", "wiz"),
        ("I fancy the last one today", "daily"),
        ("you pick", "mystify"),
        ("oh we don't mind, whichever you like", "mystify"),
        ("I really don't mind, you pick", "mystify"),
        ("how does the card one work", None),
        ("we don't want the card one", None),
        ("it rained the first time we came here", None),
    ],
)
def test_a_game_is_chosen_by_description_or_place_or_left_to_the_host(words, game):
    evening = Evening(Options())
    evening.say(words)
    chosen = evening.host.lobby.plan.game
    assert (chosen and chosen.name) == game


def test_a_sentence_that_may_answer_a_question_gets_it_again():
    reply = Evening(Options()).say("we would like whichever has the shortest words")
    assert reply.ids == ["host.missed", "lobby.which-game"]


def test_talk_after_a_question_or_an_offer_gets_no_reply():
    assert not Evening(Options()).say(CHATTER)
    evening = mystify("Ann Bob")
    evening.mumble(Request("skip", sure=False))
    assert not evening.say(CHATTER)


def test_people_who_were_told_to_take_their_time_may_talk():
    evening = mystify()
    assert evening.say("hang on a second").ids == ["seating.take-your-time"]
    assert not evening.say(CHATTER)


@pytest.mark.parametrize(
    ("start", "command", "values", "reason"),
    [
        (mystify, "undo", (), "refused.nothing-to-undo"),
        (wiz, "undo", (), "host.nothing-to-undo"),
        (mystify, "mode-classic", (), "mode-classic.refusal"),
        (mystify, "make-teams", ("5",), "make-teams.how-many"),
        (mystify, "add-player", ("Ann",), "players.name-taken"),
        (mystify, "set-timer", ("2",), "set-timer.out-of-range"),
        (mystify, "goal", ("0",), "goal.out-of-range"),
    ],
)
def test_what_cannot_be_done_is_not_offered(start, command, values, reason):
    evening = start("Ann Bob")
    assert evening.mumble(Request(command, values, sure=False)).ids == [reason]
    assert evening.host.dialogue.offer is None


def test_an_undo_that_can_be_done_is_offered_and_not_yet_done():
    evening = mystify("Ann Bob Cy", given=POINTS)
    evening.say("Bob lemon")
    assert evening.mumble(Request("undo", sure=False)).ids == ["undo.offer"]
    assert evening.state.standings["Bob"] == 5


def test_the_open_question_follows_a_refusal():
    reply = mystify().mumble(Request("undo", sure=False))
    assert reply.ids == ["host.nothing-to-undo", "seating.who"]


def test_a_class_is_told_how_to_take_turns_and_that_way_works():
    evening = mystify()
    for words in ("it's the whole class", "no", "add Priya"):
        evening.say(words)
    assert evening.say("whose turn is it") == "It's Superstars' turn."
    assert "say: split us into two teams" in evening.say("take turns")
    evening.say("split us into two teams")
    evening.say("take turns")
    assert evening.state.options.mode == "turns"


@pytest.mark.parametrize(
    "words",
    [
        "Bob's gone home, Fred is taking his place",
        "Fred is taking over from Bob",
        "Fred is playing instead of Bob",
    ],
)
def test_one_person_takes_anothers_place_in_their_team(words):
    evening = mystify("Ann Bob Tom Kate Sue", given=POINTS)
    evening.say("Ann is with Bob")
    evening.say("Tom is with Kate")
    evening.say(words)
    assert list(line_up(evening).values()) == [["Ann", "Fred"], ["Tom", "Kate"]]
    evening.say("undo")
    assert {*people(evening)} == {"Ann", "Bob", "Tom", "Kate", "Sue"}


@pytest.mark.parametrize("start", [mystify, wiz])
def test_a_lone_player_can_be_replaced(start):
    evening = start("Ann")
    evening.say("Fred is taking over from Ann")
    assert evening.state.people == ("Fred",)


def test_leaving_with_someone_seats_nobody():
    evening = mystify("Ann Bob Tom")
    evening.say("Bob has gone home with Fred")
    assert "Fred" not in people(evening)


@pytest.mark.parametrize(
    "words", ["replace the name Bob with Fred", "Fred is not taking Bob's place"]
)
def test_a_new_name_or_a_denial_unseats_nobody(words):
    evening = mystify("Ann Bob Tom")
    evening.say(words)
    assert "Bob" in evening.state.people

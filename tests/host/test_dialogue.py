"""Every question can be repeated, interrupted, cancelled or corrected, in the same way."""

import pytest

from tests.evening import mystify
from tests.host.home import Home

FOLLOW_UPS = {
    "quit": "quit.confirm-saved",
    "new game": "new-game.confirm",
    "add a player": "name.new",
    "what's my best": "players.who-asks",
    "forget Bob": "forget-me.confirm",
}
follow_ups = pytest.mark.parametrize(("asking", "question"), FOLLOW_UPS.items())


@follow_ups
def test_a_question_is_put_again_after_an_aside(asking, question):
    evening = mystify("Ann Bob Cy")
    assert evening.say(asking).ids == [question]
    assert evening.say("what's the score").ids == ["mystify.standings", question]


@follow_ups
def test_repeat_puts_the_question_again_and_nothing_else(asking, question):
    evening = mystify("Ann Bob Cy")
    evening.say(asking)
    assert evening.say("repeat").ids == [question]


@follow_ups
def test_a_question_can_be_cancelled_and_play_goes_on(asking, question):
    evening = mystify("Ann Bob Cy")
    evening.say(asking)
    assert question not in evening.say("never mind").ids
    evening.say("Bob, lemon")
    assert evening.guesses == [("Bob", "lemon", True)]


@follow_ups
def test_a_request_that_changes_something_closes_the_question(asking, question):
    evening = mystify("Ann Bob Cy")
    evening.say(asking)
    assert question not in evening.say("faster").ids
    assert evening.host.dialogue.question is None


def test_a_question_may_lie_on_another():
    evening = mystify("Ann Bob Cy")
    evening.say("quit")
    evening.say("what's my best")
    assert evening.say("Bob").ids == ["my-best.none", "quit.confirm-saved"]
    evening.say("yes")
    assert evening.host.finished


def test_an_answer_at_set_up_can_be_taken_back():
    home = Home()
    home.open("Ann").finish()
    evening = home.open()
    assert "seating.who" in evening.say("no").ids
    assert evening.say("undo").ids == ["lobby.taken-back", "lobby.same-players"]
    evening = Home().open(game=None)
    evening.say("wiz")
    assert "lobby.which-game" in evening.say("undo").ids

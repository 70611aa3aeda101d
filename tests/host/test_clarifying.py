"""What the host does with speech that it is not sure of."""

import pytest

from tests.evening import mystify
from tests.host.test_round import a_six
from tests.host.wiz_evening import resumed
from tests.rules.wiz_table import position
from voice._messages.listening import Request, Unclear


def maybe(command, *values, wording=""):
    return Request(command, values, sure=False, wording=wording)


def commands(evening):
    return [event["command"] for event in evening.events("command")]


def test_an_unsure_request_is_offered_and_yes_takes_it():
    evening = mystify("Ann")
    assert evening.mumble(maybe("skip")) == "Skip this one?"
    assert (evening.events("ask"), commands(evening)) == ([{"about": "request"}], [])
    assert "lemon" in evening.say("yes")
    assert commands(evening) == ["skip"]


def test_an_offer_names_its_values_and_a_rare_one_uses_its_wording():
    evening = mystify("Ann Bob Cy")
    assert evening.mumble(maybe("remove-player", "Cy")) == "Take Cy out of the game?"
    assert evening.mumble(maybe("zed", wording="say zed")) == "Did you mean: say zed?"
    assert evening.say("yes") == "Zed it is."


@pytest.mark.parametrize(
    "drop",
    [lambda e: e.say("no"), lambda e: e.wait(6), lambda e: e.say("Ann, melon")],
    ids=["no", "silence", "guess"],
)
def test_no_silence_or_a_guess_drops_the_offer(drop):
    evening = mystify("Ann Bob Cy")
    evening.mumble(maybe("skip"))
    drop(evening)
    evening.mumble(Request("yes"))
    assert evening.events("round_over") == []


def test_the_timer_runs_on_and_a_late_yes_cannot_skip_the_next_round():
    evening = mystify("Ann")
    evening.wait(58)
    evening.mumble(maybe("skip"))
    assert "round.time-up" in evening.wait(2).ids
    evening.mumble(Request("yes"))
    assert len(evening.events("round_over")) == 1


@pytest.mark.parametrize("drop", [lambda e: e.say("no"), lambda e: e.wait(6)])
def test_an_open_question_outlasts_an_offer(drop):
    evening = mystify("Ann")
    evening.say("set a time limit")
    assert evening.mumble(maybe("score")) == "Do you want the score?"
    assert drop(evening).endswith("How many minutes?")
    assert "time-limit.reply" in evening.say("ten").ids


def test_no_offer_takes_the_yes_that_is_meant_for_a_confirmation():
    evening = mystify("Ann")
    evening.say("quit")
    assert evening.mumble(maybe("score")).endswith("Quit the game?")
    assert "quit.reply" in evening.say("yes stop now and say goodbye everyone").ids


def test_a_pause_outlasts_an_offer():
    evening = mystify("Ann")
    evening.say("stop")
    assert evening.mumble(maybe("resume")) == "Ready to carry on?"
    evening.say("no")
    assert evening.host.view().paused
    evening.mumble(maybe("resume"))
    evening.say("yes")
    assert not evening.host.view().paused


def test_an_offer_to_quit_needs_only_one_yes():
    evening = mystify("Ann")
    evening.mumble(maybe("quit"))
    assert evening.say("yes").ids == ["quit.saved", "quit.reply"]


def test_the_host_backs_off_after_offers_that_come_to_nothing():
    evening = mystify("Ann", timer=0)
    times = []
    while evening.now < 240:
        if evening.mumble(maybe("skip")):
            times.append(round(evening.now, -1))
        evening.wait(9.5)
    assert times == [0, 10, 40, 100, 220]
    assert "round.hint" in evening.say("hint").ids


def test_offers_that_are_taken_never_make_it_back_off():
    evening = mystify("Ann")
    for _ in range(5):
        assert evening.mumble(maybe("score")) == "Do you want the score?"
        evening.say("yes")


def test_unclear_speech_gets_a_reply_and_table_talk_none():
    evening = mystify("Ann")
    assert evening.mumble() == ""
    assert evening.mumble(Unclear()).startswith("Sorry, I didn't follow that.")


def voting():
    evening = resumed(position("category=product"))
    evening.say("cat")
    return evening


def quitting():
    evening = mystify("Ann")
    evening.say("quit")
    return evening


@pytest.mark.parametrize("answer", [Unclear(), maybe("yes")])
@pytest.mark.parametrize("asking", [a_six, voting, quitting])
def test_an_answer_to_a_question_is_never_met_with_silence(asking, answer):
    evening = asking()
    question = evening.lines[-1].text
    assert evening.host.expectation().asked
    assert evening.mumble(answer) == f"Sorry, I didn't catch that. {question}"
    assert evening.events("ask")[-1] == {"about": "request"}


def test_a_noisy_room_cannot_keep_a_question_open_for_ever():
    evening = a_six()
    for _ in range(12):
        evening.mumble(Unclear())
        evening.wait(2)
    assert "round.host-chooses" in evening.transcript.ids


@pytest.mark.parametrize("line", ["good grief", "who let the dog into the kitchen"])
def test_a_typed_line_that_is_not_understood_costs_no_guess(line):
    evening = mystify("Ann")
    assert "host.not-a-guess" in evening.type(line).ids
    assert evening.guesses == []


def test_a_caption_does_not_depend_on_whether_talk_holds_the_answer():
    evening = mystify("Ann")
    evening.mumble(text="a lemon would be nice")
    evening.mumble(text="a melon would be nice")
    evening.mumble(Request("score", wording="score"), text="lemon score")
    evening.say("melon, lemon")
    shown = [event["text"] for event in evening.events("heard")]
    assert shown == ["...", "...", "score", "melon"]

"""Sentences that correct themselves, say one thing twice, or only look like another request."""

import pytest

from tests.evening import mystify
from tests.host.test_people import POINTS, fresh, members, people
from tests.host.test_putting_right import AS_NAMED, TEAMS, in_teams
from tests.host.test_round import TWO_CATEGORIES, a_six
from voice._messages.listening import Request


def naming_teams():
    evening = mystify(given=POINTS)
    evening.say(TEAMS)
    return evening


@pytest.mark.parametrize("start", [naming_teams, in_teams])
@pytest.mark.parametrize(
    "words",
    [
        "can we be called the quiz queens instead of the reds",
        "rename the reds to the quiz queens",
        "call the reds the quiz queens",
    ],
)
def test_a_team_is_renamed_and_keeps_its_people(start, words):
    evening = start()
    evening.say(words)
    renamed = {name.removeprefix("The "): each for name, each in members(evening).items()}
    assert renamed == {"Quiz Queens": AS_NAMED["Reds"], "Blues": AS_NAMED["Blues"]}


@pytest.mark.parametrize(
    "part",
    [
        Request("wrong-name"),
        Request("wrong-name", player="Reds"),
        Request("correct-name", ("Zed",)),
    ],
)
def test_a_wrong_name_that_may_be_a_team_s_touches_no_player(part):
    evening = naming_teams()
    assert evening.mumble(part).ids[0] in ("wrong-name.whose", "name-team.how")
    assert members(evening) == AS_NAMED


def test_a_wrong_name_is_that_of_whoever_is_named():
    evening = mystify()
    evening.say("Ann and Bob")
    evening.mumble(Request("wrong-name", player="Ann"))
    assert people(evening) == ["Bob"]


@pytest.mark.parametrize("words", ["the jumbled words one", "the playing cards game"])
def test_a_description_gets_no_seat(words):
    evening = mystify()
    evening.say(words)
    assert not evening.host.table.seated


@pytest.mark.parametrize("way", ["say", "type"])
@pytest.mark.parametrize(
    ("words", "guess"),
    [
        ("Ann melon no wait lemon", "lemon"),
        ("Ann apple I mean lemon", "lemon"),
        ("Ann is it melon sorry lemon", "lemon"),
        ("Ann lemon no wait melon", "melon"),
        ("Ann melon or lemon", "melon"),
    ],
)
def test_only_the_correction_of_a_guess_counts(way, words, guess):
    evening = mystify("Ann Bob Tom", given=POINTS)
    getattr(evening, way)(words)
    assert evening.guesses == [("Ann", guess, guess == "lemon")]


def test_an_appeal_that_holds_the_answer_wins_the_round():
    evening = mystify("Ann Bob Tom", given=POINTS)
    evening.say("Ann melon")
    evening.say("that's not what I said I said lemon")
    assert evening.state.standings == {"Ann": 5, "Bob": 0, "Tom": 0}


def test_the_last_solver_s_appeal_may_hold_the_answer_but_a_second_guess_does_not_count():
    evening = mystify("Ann", given=POINTS)
    evening.say("melon")
    assert evening.say("lemon") == ""
    evening.say("that's not what I said I said lemon")
    assert evening.guesses == [("Ann", "melon", False), ("Ann", "lemon", True)]


def test_a_remark_after_no_wait_is_no_guess():
    evening = mystify("Ann", given=POINTS)
    evening.say("melon no wait that's wrong")
    assert "wrong" not in [text for _, text, _ in evening.guesses]


def test_a_round_that_was_moved_goes_back_to_whoever_came_first():
    evening = mystify("Ann Bob", given=POINTS)
    for words in ("Ann lemon", "that was Bob", "give the point back Ann said it before Bob"):
        evening.say(words)
    assert evening.state.standings == {"Ann": 5, "Bob": 0}


def test_two_requests_with_one_reply_get_it_once():
    evening = mystify("Ann Bob", given=POINTS)
    assert (
        evening.mumble(Request("whats-left"), Request("score")).ids.count("mystify.standings") == 1
    )
    evening = mystify()
    evening.say("only me, Ann")
    assert evening.mumble(Request("yes"), Request("rules")).ids.count("mystify.rules") == 1


def test_of_two_changes_to_one_setting_only_the_last_is_made():
    evening = mystify("Ann")
    assert evening.mumble(Request("longer-timer"), Request("no-timer")).ids == ["no-timer.reply"]
    assert evening.mumble(Request("louder"), Request("no-timer")).ids == [
        "louder.reply",
        "no-timer.reply",
    ]


def test_the_question_promises_no_save_that_has_failed():
    evening = mystify("Ann")
    evening.session.autosaver.has_saved_game = False
    assert evening.say("quit") == "Quit the game?"


@pytest.mark.parametrize(
    ("words", "is_taken"),
    [
        ("grandad fancies numbers this time", True),
        ("names no sorry numbers", True),
        ("oh anything but numbers for my sake", False),
    ],
)
def test_a_category_is_taken_from_among_other_words(words, is_taken):
    evening = a_six()
    evening.say(words)
    assert ({"command": "numbers"} in evening.events("command")) == is_taken


def test_a_category_is_explained_and_the_choice_stays_open():
    evening = a_six()
    assert evening.say("what's in numbers").ids[0] == "numbers.holds"
    assert evening.state.chooser


def test_the_free_choice_is_explained_once_unasked():
    evening = mystify("Ann Bob Tom", TWO_CATEGORIES, {**POINTS, "points": 1000})
    while len(evening.events("choose")) < 3:
        if evening.state.chooser:
            evening.say("you choose")
        evening.type(f"Ann: {evening.state.round.entry.answer}")
    assert evening.transcript.ids.count("round.last-chooses") == 1
    assert evening.say("whose turn is it").ids[0] == "round.last-chooses"


@pytest.mark.parametrize(
    "words", ["it's just me and I'd like Mystify", "only me and let's play Mystify"]
)
def test_being_alone_is_kept_when_said_with_the_game(words):
    evening = fresh()
    assert evening.say(words).ids[-1] == "seating.your-name"
    assert evening.say("Ann").ids[-1] == "lobby.want-rules"


@pytest.mark.parametrize("start", [fresh, mystify, in_teams])
@pytest.mark.parametrize(
    "words", ["I'm blind so will this work for me", "before we start do we need real cards"]
)
def test_nobody_needs_to_see(start, words):
    assert "by-ear.reply" in start().say(words).ids


def test_a_question_about_seeing_may_follow_an_answer():
    evening = mystify()
    evening.say("only me, Ann")
    assert "by-ear.reply" in evening.say("yes and do we need a screen").ids

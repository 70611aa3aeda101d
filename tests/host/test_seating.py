"""A family gets seated the first time, and can change games."""

import pytest

from tests.evening import Evening, mystify
from voice._host.outputs import SettingsChanged
from voice._host.settings import REGULARS
from voice._messages.listening import Heard, Naming
from voice._session.options import Options
from voice._session.words import LEXICON
from voice._understanding.judge import read_transcript


def transcribe(evening, text):
    return evening._hear(read_transcript(text, evening.host.expectation(), evening.now, LEXICON))


def mumble(evening, *sure):
    return evening._hear(Heard("", (Naming((*sure, None)),), evening.now))


def table(evening):
    return list(evening.host.view().players)


@pytest.mark.parametrize("give", [Evening.type, transcribe])
@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mom Dad and Lucy", ["Mom", "Dad", "Lucy"]),
        ("I'm Charlie and Grandpa's playing too", ["Charlie", "Grandpa"]),
        ("this is Mike and my wife Karen", ["Mike", "Karen"]),
        ("Will and Uncle Bob", ["Will", "Uncle Bob"]),
        ("Oluwaseun", ["Oluwaseun"]),
        ("राम, रीमा", ["राम", "रीमा"]),
        ("boys against girls", ["Boys", "Girls"]),
        ("hello everyone", []),
        ("let's get started", []),
        ("nope that's it", []),
        ("Great, that's everyone", []),
        ("I'm hungry", []),
        ("Tom, sit down", []),
        ("who wants to play", []),
    ],
)
def test_names_are_seated_and_sentences_are_not(give, text, names):
    evening = mystify()
    give(evening, text)
    assert table(evening) == names


@pytest.mark.parametrize("give", [Evening.type, transcribe])
@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("and Robert, that's everybody", ["Robert"]),
        ("and Robert. Nope, that's everybody", ["Robert"]),
        ("Lucy and Dad and that's it", ["Lucy", "Dad"]),
        ("Oluwaseun, and no one else", ["Oluwaseun"]),
    ],
)
def test_the_last_names_may_end_the_seating(give, text, names):
    evening = mystify()
    give(evening, "Mom")
    assert "lobby.want-rules" in give(evening, text).ids
    assert table(evening) == ["Mom", *names]


def test_seating_stays_open_for_a_last_name_that_was_missed():
    evening = mystify()
    evening._hear(Heard("", (Naming(("Mom", None), last=True),), evening.now))
    assert "seating.anyone-else" in transcribe(evening, "Robert").ids
    assert table(evening) == ["Mom", "Robert"]


@pytest.mark.parametrize("name", ["Mary Jane", "Lords of the Dance", "red dragons", "Player 1"])
def test_typed_names_may_have_several_words(name):
    evening = mystify()
    evening.type(name)
    assert table(evening) == [name]


@pytest.mark.parametrize("text", ["there are three of us", "me and my two kids"])
def test_a_headcount_is_filled_and_the_table_read_back(text):
    evening = mystify()
    assert "3 players" in transcribe(evening, text)
    assert "2 of 3" in transcribe(evening, "Mom and Bob")
    transcribe(evening, "no, not Bob, Rob")
    assert "lobby.want-rules" in transcribe(evening, "Lucy").ids
    assert "Playing today: Mom, Rob and Lucy." in transcribe(evening, "no")


@pytest.mark.parametrize("players", ["", "Ann"])
def test_a_doubtful_name_is_asked_again_and_then_spelled(players):
    evening = mystify(players)
    if players:
        evening.say("add a player")
    assert "name.again" in mumble(evening).ids
    assert "name.spell" in mumble(evening).ids
    transcribe(evening, "T A V I")
    assert table(evening) == [*players.split(), "Tavi"]
    assert evening.events("ask") == [{"about": "name"}] * 2


def test_a_nickname_comes_last_and_is_not_remembered():
    evening = mystify()
    assert "name.one-at-a-time" in mumble(evening, "Ann").ids
    mumble(evening), mumble(evening)
    assert "Shall I call you Captain?" in mumble(evening)
    for answer in ("yes", "no", "no"):
        evening.say(answer)
    assert evening.state.players == ("Ann", "Captain")
    assert SettingsChanged({"regulars": ("Ann",)}) in evening.outputs


def test_a_missed_name_is_not_dropped_in_silence():
    evening = mystify()
    mumble(evening, "Ann")
    assert "seating.not-seated" in evening.wait(17).ids


def test_a_room_that_is_still_talking_gets_no_nickname():
    evening = mystify()
    for _ in range(4):
        transcribe(evening, "did anybody bring the biscuits from the kitchen")
        evening.wait(6)
    assert table(evening) == []


def test_names_in_other_scripts_guess_for_themselves():
    evening = mystify("राम रीमा Cy", by_voice=False)
    evening.type("रीमा: lemon")
    assert evening.guesses == [("रीमा", "lemon", True)]
    assert REGULARS.read(["राम", "रीमा"])


def test_games_are_explained_changed_and_come_back_to():
    evening = Evening(Options(drawn_seed=1), by_voice=False)
    host, reply = evening.host, evening.type
    explained = reply("rules")
    assert "In Mystify" in explained
    assert "In WordScout Wiz" in explained
    for text in ("mystify", "Ann, Bob, Cy", "no", "no", "wiz"):
        reply(text)
    assert host.view().title == "Mystify"
    assert "Mystify and WordScout Wiz" in reply("what games are there")
    assert "Welcome to WordScout Wiz" in reply("let's play Wiz")
    reply("no")
    assert host.view().players == ("Ann", "Bob", "Cy")
    assert "continue the game with Ann, Bob and Cy" in reply("the other game")


def test_a_program_with_one_game_says_so():
    evening = mystify("Ann")
    assert "only game here is Mystify" in evening.say("what games are there")


@pytest.mark.parametrize(
    ("answer", "seated"),
    [
        ("first", ["Marvin"]),
        ("the second one", ["Martin"]),
        ("Marlon", ["Marlon"]),
        ("neither", []),
    ],
)
def test_the_host_asks_which_of_two_close_names_it_was(answer, seated):
    evening = mystify()
    close = Naming((None,), either=("Marvin", "Martin"))
    assert "name.which" in evening._hear(Heard("", (close,), evening.now)).ids
    assert ("name.again" in evening.say(answer).ids) == (not seated)
    assert [event["player"] for event in evening.events("seated")] == seated


@pytest.mark.parametrize("seated", [(), ("Ann",)])
@pytest.mark.parametrize(
    "words", ["", "that's everyone", "no I think we're all set", "we know the rules"]
)
def test_a_question_about_a_name_does_not_hold_up_the_game(seated, words):
    for doubt, expected in ((("Julian", "Julie"), [*seated, "Julian"]), ((), [*seated])):
        evening = mystify()
        evening.mumble(Naming((*seated, None), either=doubt))
        if words:
            evening.say(words)
        evening.wait(75)
        assert evening.events("round")
        assert table(evening) == (expected or ["Captain"])
        assert ("seating.not-seated" in evening.transcript.ids) == bool(seated and not doubt)


@pytest.mark.parametrize("either", [(), ("Julian", "Julie")])
@pytest.mark.parametrize("words", ["no I said Julia", "add Julia"])
def test_a_request_with_a_name_answers_the_question_about_it(either, words):
    evening = mystify()
    evening.say("Ann")
    evening.mumble(Naming((None,), either=either))
    evening.say(words)
    assert table(evening) == ["Ann", "Julia"]


@pytest.mark.parametrize("give", [Evening.type, transcribe])
@pytest.mark.parametrize(
    "text",
    [
        "seven years old Molly and eleven years old Charlie",
        "this is 7-year-old Molly, 11-year-old Charlie",
        "Molly seven years old Charlie eleven years old",
    ],
)
def test_an_age_may_come_before_or_after_its_name(give, text):
    evening = mystify()
    give(evening, text)
    ages = [(each.name, each.age) for each in evening.host.table.people]
    assert ages == [("Molly", 7), ("Charlie", 11)]

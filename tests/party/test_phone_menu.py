"""What phones are offered, and whose hand is said, at the real host with a clock that we move."""

from dataclasses import replace

import pytest

from tests.evening import LEMON, mystify
from tests.host.wiz_evening import wiz
from tests.party.test_phones import admit, buttons, captions, on_phones, press, type_on_phone
from voice._host.dialogue import Question
from voice._host.phones import Refusal
from voice._messages.listening import Command
from voice._rules.cards import Category, Entry, Level

LONG_NAME = "Ana de la Cruz Vega"


def wiz_party(*variants, saved=(), **options):
    """The phones are invited before the host says anything, as they are with `--party`."""
    players = "" if saved else "Ann Bob"
    return wiz(players, *variants, saved=saved, resume=bool(saved), party=True, **options)


def hands_told(evening):
    told = ("You have", "Ann has", "Bob has")
    return evening.host.view().hands or any(words in evening.transcript for words in told)


def lobby(start):
    evening = start()
    admit(evening, "Ann")
    admit(evening, "Bob")
    return evening


@pytest.mark.parametrize(
    "start",
    [
        lambda: lobby(mystify),
        lambda: lobby(wiz),
        lambda: mystify("Ann Bob Cy"),
        lambda: wiz("Ann Bob"),
    ],
    ids=["mystify-lobby", "wiz-lobby", "mystify", "wiz"],
)
def test_every_button_on_offer_is_taken(start):
    keys = list(buttons(start(), "Ann", leads=True))
    assert len(keys) > 20
    for key in keys:
        evening = on_phones(start(), "Ann", "Bob")
        press(evening, "Ann", key, leads=True)
        assert evening.events("command"), key
        assert not any("moved on" in each["text"] for each in evening.events("whisper")), key


def test_a_new_question_gets_buttons_from_its_answers():
    evening, chosen = mystify("Ann Bob Cy"), []
    answers = {Command("extra-round"): lambda: chosen.append("extra")}
    evening.host.dialogue.ask(Question(None, answers))
    assert "Extra round" not in buttons(evening, "Bob")
    press(evening, "Ann", "Extra round", leads=True)
    assert chosen == ["extra"]


def test_only_the_leader_has_the_commands_for_the_room():
    evening = mystify("Ann Bob Cy")
    extra = {*buttons(evening, "Ann", leads=True)} - {*buttons(evening, "Ann")}
    assert {"Leader/Pause", "Leader/Skip", "Take it back/Undo", "Remove a player/Bob"} <= extra
    assert {"Mode/Turns", "Level/Hard", "Length/Short"} <= extra
    assert "Mode/Duel" not in extra


def test_the_hint_button_names_each_step():
    entry = replace(LEMON, kind="A fruit", level=Level.HARD)
    evening = mystify("Ann Bob Cy", [entry])
    for step in ("the riddle", "how it starts", "one more letter"):
        press(evening, "Bob", f"Moves/Hint: {step}")
    assert evening.host.view().hint == "LE"
    assert not any("Hint" in key for key in buttons(evening, "Bob"))


def test_a_player_sets_their_own_level():
    evening = mystify("Ann Bob Cy")
    press(evening, "Bob", "My level/Easy")
    assert evening.state.levels == {"Bob": "easy"}
    assert buttons(evening, "Bob")["My level/Easy"].chosen


def test_who_got_it_is_answered_by_a_player_who_is_still_in():
    evening = mystify("Ann Bob Cy")
    evening.say("Ann melon")
    assert "Who got it?" in evening.say("lemon")
    assert "That was me" not in buttons(evening, "Ann")
    press(evening, "Cy", "That was me")
    assert evening.guesses[-1] == ("Cy", "lemon", True)


def test_an_offer_is_answered_by_whoever_could_ask_for_it():
    evening = mystify("Ann Bob Cy")
    offer = type_on_phone(evening, "Bob", "I'm stuck")
    press(evening, "Bob", f"{offer}/Yes")
    assert evening.host.view().hint == "L"
    evening.say("hint")
    offer = evening.say("hint")
    assert f"{offer}/Yes" not in buttons(evening, "Bob")
    press(evening, "Ann", f"{offer}/Yes", leads=True)
    assert evening.events("round_over")


def test_a_guess_that_fits_the_tiles_is_no_command():
    evening = mystify("Ann Bob Cy", [Entry(Category.ETCETERA, "spot", "A dot")])
    type_on_phone(evening, "Ann", "stop")
    assert evening.guesses == [("Ann", "stop", False)]


@pytest.mark.parametrize("line", [f"{LONG_NAME}: lemon", f"{LONG_NAME} lemon"])
def test_a_guess_under_a_five_word_name_is_credited(line):
    evening = mystify((LONG_NAME, "Bob", "Cy"), by_voice=False)
    evening.type(line)
    type_on_phone(evening, LONG_NAME, line)
    assert evening.guesses == [(LONG_NAME, "lemon", True)] * 2


def test_nobody_answering_play_again_ends_the_program_only_with_no_phones():
    evening = mystify("Ann Bob Cy", given={"points": 5}, mode="points")
    evening.host.phones.any_seated = True
    type_on_phone(evening, "Ann", "lemon")
    evening.wait(600)
    assert "Play again" in buttons(evening, "Bob")
    evening.host.phones.any_seated = False
    evening.wait(60)
    assert evening.host.finished


def test_a_new_name_is_checked_and_keeps_the_hand_private():
    evening = on_phones(wiz_party(), "Ann", "Bob")
    with pytest.raises(Refusal, match="taken"):
        evening.host.phones.rename("Ann", "bob")
    evening.wait(0)
    evening.host.phones.rename("Ann", "Anna")
    assert "waiting" not in evening.wait(1)
    assert not hands_told(evening)


@pytest.mark.parametrize("variants", [(), ("quick",), ("pick-wisely",), ("tic-tac",)])
@pytest.mark.parametrize("resuming", [False, True])
def test_a_hand_waits_for_its_phone(variants, resuming):
    evening = wiz_party(*variants, saved=[wiz("Ann Bob", *variants).state] if resuming else ())
    before = evening.state
    for words in ("no", "yes", "my letters", "hint", "spell it out"):
        evening.say(words)
        evening.wait(60) if words != "no" else None
    assert "I'm waiting for" in evening.transcript
    assert evening.state.round == before.round
    assert not hands_told(evening)
    assert "starts with" not in captions(evening)
    on_phones(evening, "Ann", "Bob").wait(1)
    assert "Read it aloud" not in buttons(evening, "Ann", leads=True)
    assert not hands_told(evening)


@pytest.mark.parametrize("consent", [["yes"], ["no", "reveal the hand"]])
def test_a_hand_is_read_with_consent_until_its_phone_is_back(consent):
    evening = on_phones(wiz_party(), "Ann", "Bob")
    evening.wait(1)
    assert "waiting for Ann's phone" in on_phones(evening, "Bob").wait(1)
    assert "Read it aloud" not in buttons(evening, "Bob")
    assert "You have" in [evening.say(words) for words in consent][-1]
    assert list(evening.host.view().hands) == ["Ann"]
    on_phones(on_phones(evening, "Ann", "Bob"), "Bob")
    assert evening.host.view().hands == {}


@pytest.mark.parametrize("variants", [(), ("quick",), ("pick-wisely",)])
def test_the_leader_can_play_on_without_a_lost_phone(variants):
    evening = on_phones(wiz_party(*variants, by_voice=False), "Bob")
    evening.wait(1)
    press(evening, "Bob", "Play on without Ann", leads=True)
    for _ in range(3):
        if not evening.host.view().tiles:
            type_on_phone(evening, "Bob", "e")
        assert "waiting" not in press(evening, "Bob", "Moves/Pass")
    assert not hands_told(evening)


def test_only_those_who_may_answer_have_a_hint_button():
    evening = mystify("Ann Bob", [replace(LEMON, kind="A fruit", level=Level.HARD)])
    having = [
        name for name in ("Ann", "Bob") if any("Hint" in key for key in buttons(evening, name))
    ]
    assert having == [*evening.state.round.solvers]

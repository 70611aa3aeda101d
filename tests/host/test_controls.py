from dataclasses import replace

import pytest

from tests.evening import LEMON, mystify
from voice._host.outputs import SettingsChanged
from voice._messages.listening import Attempt, Heard, Match


def test_while_paused_guesses_and_moves_are_ignored():
    evening = mystify("Ann")
    assert "pause.reply" in evening.say("hold on", ago=0).ids
    assert [evening.say(words) for words in ("lemon", "skip", "quit", "carry the bags")] == [""] * 4
    assert evening.wait(300) == ""
    assert "5 letters" in evening.say("resume the game", ago=0)
    assert evening.say("time left", ago=0) == "30 seconds left."


def test_people_come_and_go_in_a_pause():
    evening = mystify("Ann Bob Cy")
    for words in ("pause", "add Zoe", "yes", "I'm sitting out", "yes", "Bob", "Bob's back"):
        evening.say(words)
    for words in ("add a player", "Dave", "Cy is sitting out"):
        evening.type(words)
    assert evening.host.view().paused
    evening.say("resume")
    assert {*evening.names(evening.state.round.solvers)} == {"Ann", "Bob", "Zoe", "Dave"}


@pytest.mark.parametrize("talk", ["Bob's gone to the loo", "Ann is leaving", "Zoe wants a go"])
def test_talk_about_people_in_a_pause_changes_nothing(talk):
    evening = mystify("Ann Bob Cy")
    evening.say("pause")
    evening.say(talk)
    evening.wait(60)
    assert (evening.host.view().players, evening.host.view().paused) == (("Ann", "Bob", "Cy"), True)


def test_carrying_on_without_the_last_player_brings_nobody_back():
    evening = mystify("Ann Bob")
    evening.type("Bob is sitting out")
    evening.type("pause")
    evening.type("carry on without Ann")
    assert evening.host.table.all_away
    assert evening.host.view().paused


def test_carrying_on_without_someone_in_play_is_one_request():
    assert "resume.not-paused" not in mystify("Ann Bob Cy").type("carry on without Bob").ids


@pytest.mark.parametrize("words", ["carry on without Bob", "Bob's asleep so keep going"])
def test_a_pause_can_end_without_someone(words):
    evening = mystify("Ann Bob Cy")
    evening.say("pause")
    evening.say(words)
    assert (evening.host.view().players, evening.host.view().paused) == (("Ann", "Cy"), False)


@pytest.mark.parametrize("asked", ["quit", "new game"])
@pytest.mark.parametrize("word", ["lemon", "melon"])
def test_a_guess_drops_a_confirmation_and_counts(asked, word):
    evening = mystify("Ann Bob Cy")
    evening.say(asked)
    assert "host.missed" in evening.say("Ann thinks it's bedtime").ids
    evening.say(f"Bob, I think it's {word}")
    evening.say("yes")
    assert evening.guesses == [("Bob", word, word == "lemon")]
    assert not evening.host.closed
    assert len(evening.events("round")) == 1 + (word == "lemon")


def test_a_guess_from_a_phone_leaves_a_confirmation_open():
    evening = mystify("Ann Bob Cy")
    evening.say("quit")
    guess = Attempt("lemon", Match.YES, "Bob")
    evening.session.hear(Heard("lemon", (guess,), evening.now, typed=True, phone="Bob"))
    evening.say("yes")
    assert (evening.guesses, evening.host.closed) == ([("Bob", "lemon", True)], True)


def test_an_answer_to_a_confirmation_is_no_guess():
    evening = mystify("Ann", entries=(replace(LEMON, answer="stay"),))
    evening.say("quit")
    assert "host.playing-on" in evening.say("stay").ids
    assert evening.guesses == []


@pytest.mark.parametrize("words", ["oh go on then, I'll play a bit longer", "okay we'll stay"])
def test_agreeing_to_stay_is_no_yes_to_quitting(words):
    evening = mystify("Ann")
    evening.say("quit")
    assert "host.playing-on" in evening.say(words).ids


def test_a_reason_for_quitting_is_no_wish_to_stay():
    evening = mystify("Ann")
    evening.say("quit")
    assert "host.playing-on" not in evening.say("yes it's too late to carry on").ids


def test_after_three_silent_rounds_the_game_pauses_itself():
    evening = mystify("Ann Bob Cy")
    assert "pause.idle" in evening.wait(600).ids
    assert len(evening.events("round")) == 3


def test_quit_is_confirmed_and_silence_means_no():
    evening = mystify("Ann")
    assert evening.say("quit") == "I'll save this for next time. Quit the game?"
    assert "host.playing-on" in evening.wait(17).ids
    evening.say("quit")
    evening.say("yes")
    assert evening.host.finished


def test_m21_a_fault_stops_the_timer_until_the_device_is_back():
    evening = mystify("Ann")
    evening.host.suspend("The microphone has gone.", evening.now)
    assert "The microphone has gone." in evening.wait(100)
    evening.host.recover("It is back.", evening.now)
    assert "5 letters" in evening.wait(0)
    assert evening.say("time left", ago=0) == "30 seconds left."


def test_a_returning_device_does_not_end_a_pause_that_players_asked_for():
    evening = mystify("Ann")
    evening.say("pause")
    evening.host.suspend("Gone.", evening.now)
    evening.host.recover("Back.", evening.now)
    assert evening.wait(1) == "Gone. Back."


def test_sleep_uses_up_no_time():
    evening = mystify("Ann")
    evening.now = 5000.0
    evening.host.wake(0.0, evening.now)
    assert "5 letters" in evening.wait(1)
    assert not evening.events("hint")


@pytest.mark.parametrize(
    ("words", "change"),
    [
        ("faster", {"rate": 1.2}),
        ("much faster", {"rate": 1.75}),
        ("quieter", {"volume": 0.5}),
        ("change voice", {"voice": 1}),
        ("phonetic letters", {"phonetic": True}),
        ("say zed", {"zed": True}),
        ("be brief", {"brief": True}),
        ("longer timer", {"timer": 45}),
        ("no timer", {"timer": 0}),
        ("easy level", {"level": "easy"}),
        ("long game", {"length": "long"}),
    ],
)
def test_settings_change_by_voice_and_are_remembered(words, change):
    evening = mystify("Ann")
    assert evening.say(words)
    assert SettingsChanged(change) in evening.outputs
    assert evening.guesses == []


def test_the_rate_goes_up_to_three_times_and_says_when_it_can_go_no_further():
    evening = mystify("Ann")
    replies = [evening.say("much faster") for _ in range(3)]
    assert (evening.host.delivery.rate, replies[-1]) == (3.0, "That's as far as it goes.")


def test_a_new_timer_applies_to_the_round_in_play():
    evening = mystify("Ann")
    evening.say("no timer")
    assert evening.wait(100) == ""


def test_brief_commentary_is_shorter():
    full, brief = (mystify("Ann", brief=brief).say("lemon") for brief in (False, True))
    assert len(brief) < len(full)
    assert "Lemon" in brief


def test_players_come_go_and_change_names_in_the_middle_of_a_game():
    evening = mystify("Ann Bob Cy")
    evening.say("add a player")
    assert "Di is in" in evening.say("Di")
    evening.say("Bob is leaving")
    evening.say("rename Cy to Ed")
    assert "players.name-taken" in evening.say("add Ann").ids
    assert evening.names(evening.state.round.solvers) == ("Ann", "Ed", "Di")


def test_the_last_player_cannot_be_removed():
    assert "players.too-few" in mystify("Ann").say("remove Ann").ids


def test_a_stranger_is_told_how_to_join():
    assert "add Zara" in mystify("Ann Bob Cy").type("Zara: lemon")


def test_help_answers_for_the_present_moment():
    playing = [mystify(players).say("what can I say") for players in ("", "Ann", "Ann Bob Cy")]
    assert "setting up" in playing[0]
    assert playing[1].startswith("Say your answer")
    assert playing[2].startswith("Say your name and your answer")


def test_a_suspicion_waits_for_the_host_to_speak_and_is_dropped_if_anyone_is_heard():
    evening = mystify("Ann")
    evening.host.mention("Is the microphone muted?", evening.now)
    assert evening.wait(29) == ""
    assert evening.wait(1).startswith("Is the microphone muted?")
    evening.host.mention("Is the microphone muted?", evening.now)
    assert "muted" not in evening.say("score")


def test_car_mode_is_turned_on_and_off_by_voice_and_changes_no_setting_for_good():
    evening = mystify("Ann", timer=45, level="hard")
    assert "lobby.car" in evening.say("turn on car mode").ids
    assert (evening.host.delivery.gentle, evening.state.options.timer) == (True, 60)
    assert "car-mode-off.reply" in evening.say("car mode off").ids
    assert (evening.host.delivery.gentle, evening.state.options.timer) == (False, 45)
    kept = [each.changes for each in evening.outputs if isinstance(each, SettingsChanged)]
    assert kept == [{"regulars": ("Ann",)}]


def test_stepping_away_holds_the_timer_and_leaves_a_players_own_pause_alone():
    evening = mystify("Ann")
    evening.wait(10)
    evening.host.suspend("", evening.now)
    evening.wait(300)
    evening.host.recover("", evening.now)
    assert "5 letters" in evening.wait(0)
    assert evening.say("time left", ago=0) == "20 seconds left."
    evening.say("pause")
    evening.host.suspend("", evening.now)
    evening.host.recover("", evening.now)
    assert evening.host.view().paused

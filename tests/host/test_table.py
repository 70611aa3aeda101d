"""A player is the same person through renames, absences, games and days."""

import json
import re
from random import Random

import pytest

from tests.evening import DAY, Evening, mystify
from tests.host.home import Home
from tests.host.wiz_evening import wiz
from tests.party.test_phones import admit, buttons, captions, on_phones, press, type_on_phone
from voice._messages.events import Event
from voice._rules.cards import Category, Entry
from voice._session.options import MystifyOptions, Options

EIGHT = "Ann Bob Cy Di Ed Flo Gus Hal"


def for_points(players, **more):
    return mystify(players, given={"points": 100}, mode="points", **more)


def records(home):
    return home.stored("records.json")["players"]


def test_a_rename_at_play_again_keeps_the_score_the_win_and_the_phone():
    home = Home()
    evening = on_phones(home.open("Ann Bob Cy", points=5, mode="points"), "Ann")
    evening.type(f"Ann: {evening.answer}")
    evening.type("rename Ann to Anne")
    view = evening.host.view()
    assert (view.standings, view.winners) == ({"Anne": 5, "Bob": 0, "Cy": 0}, ("Anne",))
    assert {name: each["wins"] for name, each in records(home).items()} == {"anne": {"mystify": 1}}
    assert evening.host.table.called("Anne").phone
    press(evening, "Anne", "Play again")
    assert evening.host.view().players == ("Anne", "Bob", "Cy")


def test_undo_at_play_again_unseats_nobody():
    evening = mystify("Ann Bob Cy", given={"points": 5}, mode="points")
    evening.type("Ann: lemon")
    evening.type("add Di")
    evening.type("undo")
    assert evening.events("round")[-1]["solvers"] == ["Ann", "Bob", "Cy", "Di"]


def test_undo_at_set_up_unseats_nobody_from_an_earlier_game():
    evening = Home().open("Ann Bob")
    evening.type("let's play Wiz")
    evening.type("undo")
    assert (evening.host.playing.name, evening.host.view().players) == ("mystify", ("Ann", "Bob"))


def test_m29_someone_who_leaves_comes_back_to_their_score_and_spent_guess():
    evening = for_points("Ann Bob Tom")
    for words in ("Tom, lemon", "Tom, melon", "Tom is leaving"):
        evening.say(words)
    assert "Tom" not in evening.host.view().standings
    evening.say("add Tom")
    assert evening.host.view().standings["Tom"] == 5
    assert "refused.already-guessed" in evening.say("Tom, lemon").ids


def test_w15_someone_who_leaves_wiz_comes_back_to_their_hand():
    evening = wiz("Ann Bob Tom")
    hand = evening.host.phones.hand("Tom")
    for words in ("Tom is leaving", "pass", "pass"):
        evening.say(words)
    assert evening.host.view().turn == "Ann"
    evening.state.check_resumable()
    evening.say("add Tom")
    assert evening.host.phones.hand("Tom") == hand


def test_a_nickname_does_not_outlive_its_player():
    evening = for_points("Ann Oluwaseun Cy")
    evening.type("remove Oluwaseun")
    assert "Captain" not in evening.host.expectation().players
    evening.type("add Captain")
    evening.say("Captain, lemon")
    assert evening.guesses == [("Captain", "lemon", True)]


def test_a_rename_does_not_undo_forget_me():
    home = Home()
    evening = home.open("Ann", board=1)
    for words in ("forget me", "yes", "rename Ann to Anne"):
        evening.type(words)
    evening.finish()
    evening.type("play again")
    assert (
        "ann"
        not in json.dumps(
            [home.stored("settings.json"), home.store.read("records.json").decode()]
        ).lower()
    )


@pytest.mark.parametrize("game", [mystify, wiz])
def test_nothing_shows_the_name_that_a_player_came_with(game):
    evening, rng = game("Xan Xob Xy"), Random(1)
    for old, new in (("Xan", "Ann"), ("Xob", "Bob"), ("Xy", "Cy")):
        evening.type(f"rename {old} to {new}")
    start, views = len(evening.outputs), []
    for _ in range(150):
        word = rng.choice([*evening.host.expectation().targets[:3], "melon"])
        name = rng.choice(["Ann", "Bob", "Cy"])
        others = [
            "score",
            "undo",
            "hint",
            "whose turn",
            "yes",
            f"that was {name}",
            "what's my best",
        ]
        evening.type(rng.choice([f"{name}: {word}"] * 8 + [word, name, "pass", *others]))
        views.append(evening.host.view())
    shown = [
        each.fields if isinstance(each, Event) else getattr(each, "text", "")
        for each in evening.outputs[start:]
    ]
    assert evening.events("round_over")
    assert not re.findall(r"X(?:an|ob|y)", repr((shown, views)))


def test_a_party_seats_a_seventh_before_a_game_is_chosen_and_waits_for_everyone():
    evening = Evening(Options(drawn_seed=1), party=True)
    for name in EIGHT.split()[:7]:
        admit(evening, name)
    press(evening, "Ann", "Mystify")
    evening.wait(300)
    assert (len(evening.host.view().players), evening.events("round")) == (7, [])
    assert "teams.quicker" in press(evening, "Gus", "That's everyone").ids


def test_going_to_wiz_with_eight_offers_teams_and_throws_nobody_out():
    evening = Home().open(EIGHT)
    assert "teams.needed" in evening.say("let's play Wiz").ids
    assert "lobby.which-game" in evening.say("no").ids
    evening.say("wiz")
    evening.say("yes")
    evening.wait(60)
    assert len(evening.host.view().players) == 2
    assert [each.name for each in evening.host.table.people] == EIGHT.split()
    assert evening.events("turn")


def test_ten_of_us_in_wiz_does_not_loop():
    evening = wiz()
    evening.say("there are ten of us")
    evening.type("Ann, Bob, Cy, Di, Ed")
    assert "teams.needed" in evening.type("Flo, Gus, Hal, Ivy, Jo").ids
    evening.wait(120)
    assert evening.events("turn")


def test_each_of_a_household_can_ask_for_their_own_streak():
    home = Home()
    for _ in range(2):
        home.open("Margaret", daily=True).finish()
        home.days_pass(1)
    home.days_pass(-1)
    home.open("Joan", daily=True).finish(right=1)
    home.days_pass(1)
    for evening in (home.open(), home.open(game=None), home.open("Joan")):
        told = evening.say("Margaret, what's my streak").of("my-best.reply")
        assert (told["player"], told["facts"][0]) == ("Margaret", "a streak of 2 days")


def test_a_tied_daily_has_joint_winners():
    evening = Home().open("Ann Bob Cy", daily=True)
    for name in ("Ann", "Bob", "Bob", "Ann", "Cy"):
        evening.type(f"{name}: {evening.answer}")
    assert evening.events("game_over") == [{"winner": None, "winners": ["Ann", "Bob"]}]
    assert "daily.tie" in evening.transcript.ids


# Records


@pytest.mark.parametrize("name", ["Phoenix", "Ranger"])
def test_a_player_who_really_has_a_nickname_s_name_gets_records(name):
    home = Home()
    home.open(name, daily=True).finish()
    assert records(home)[name.lower()]["dailies"] == {DAY.isoformat(): 25}


def test_a_rename_takes_the_streak_along():
    home = Home()
    home.play_daily()
    home.days_pass(1)
    evening = home.open("Ann", daily=True)
    evening.type("rename Ann to Anne")
    evening.finish()
    assert evening.transcript.of("daily.streak") == {"player": "Anne", "days": 2}
    assert list(records(home)) == ["anne"]


def test_a_mix_up_between_two_people_moves_only_this_evening():
    home = Home()
    for name in ("Martin", "Marvin"):
        home.open(name, daily=True).finish()
    home.days_pass(1)
    evening = home.open("Martin", daily=True)
    evening.type("rename Martin to Marvin")
    evening.finish()
    assert {name: len(each["dailies"]) for name, each in records(home).items()} == {
        "martin": 1,
        "marvin": 2,
    }


def test_correcting_a_misheard_name_leaves_its_owner_s_records():
    home = Home()
    home.open("Bob", daily=True).finish()
    evening = home.open()
    for words in ("no", "Bob", "no, I said Rob"):
        evening.say(words)
    assert (evening.host.view().players, list(records(home))) == (("Rob",), ["bob"])


def nameless_daily(home):
    evening = home.open(daily=True)
    while not evening.events("round"):
        evening.wait(1)
    for _ in range(4):
        said = evening.type(evening.answer)
    assert said.ids[-1] == "daily.name"
    return evening


def test_a_daily_under_a_nickname_asks_for_a_name_before_it_ends():
    evening = nameless_daily(home := Home())
    evening.say("I'm Joan")
    evening.finish()
    assert {name: each["dailies"] for name, each in records(home).items()} == {
        "joan": {DAY.isoformat(): 25}
    }


def test_a_daily_under_a_nickname_is_kept_if_a_name_comes_after_it():
    evening = nameless_daily(home := Home())
    assert "daily.stays-nameless" in evening.say("no").ids
    evening.finish()
    assert home.store.read("records.json") is None
    evening.type("rename Captain to Joan")
    assert records(home)["joan"]["dailies"] == {DAY.isoformat(): 25}


# Resuming


def resumed(evening, game="mystify", **options):
    own = MystifyOptions()
    return Evening(Options(game=game, resume=True, mystify=own, **options), store=evening.store)


@pytest.mark.parametrize("game", [mystify, wiz])
def test_resume_keeps_a_pause(game):
    (evening := game("Ann Bob")).say("pause")
    again = resumed(evening, game.__name__)
    assert again.host.view().paused
    assert again.wait(100) == ""
    assert again.say("resume the game").ids[1:]


def test_resume_keeps_the_teams_and_the_names():
    evening = mystify()
    for words in (EIGHT.replace(" ", ", "), "that's everyone", "yes", "no", "rename Ann to Anne"):
        evening.type(words)
    roster = evening.type("who's playing")
    assert "Tigers: Anne, Cy" in roster
    assert resumed(evening).type("who's playing") == roster


@pytest.mark.parametrize(
    ("options", "seconds"), [({}, 45), ({"timer": 20}, 20), ({"car": True}, 60)]
)
def test_resume_follows_the_timer_and_car_options(options, seconds):
    for game, evening in (
        ("mystify", mystify("Ann", timer=45)),
        ("wiz", wiz("Ann", "quick", timer=45)),
    ):
        evening.store.write("settings.json", b"{}")
        assert resumed(evening, game, **options).events("timer") == [{"seconds": seconds}]


def test_a_solo_wiz_player_is_offered_the_save():
    home = Home()
    home.open("Ann", "wiz").type("pass")
    assert home.open(game="wiz").transcript.of("lobby.continue-or-new") == {"names": ["Ann"]}


def test_resume_drops_a_wrong_guess_that_had_no_name():
    (evening := mystify("Ann Bob Cy")).say("melon")
    again = resumed(evening)
    assert again.events("ask") == []
    assert "round.letters" in again.transcript.ids


# Whose guess it was (M32)


def tom_won_a_round():
    evening = for_points("Sarah Tom Lily")
    evening.say("Tom, lemon")
    return evening


def test_m32_owning_a_lapsed_wrong_guess_moves_no_points():
    evening = tom_won_a_round()
    evening.say("melon")
    evening.wait(6)
    evening.say("that was Lily")
    view = evening.host.view()
    assert (view.standings, view.out) == ({"Sarah": 0, "Tom": 5, "Lily": 0}, ("Lily",))


def test_m32_a_wrong_guess_goes_to_whoever_really_made_it():
    evening = tom_won_a_round()
    evening.say("Sarah, melon")
    evening.say("that was Lily")
    assert (evening.host.view().standings["Tom"], evening.host.view().out) == (5, ("Lily",))


def test_m32_the_winning_guess_takes_its_round_along_and_undo_gives_it_back():
    evening = tom_won_a_round()
    evening.say("that was Lily")
    assert evening.host.view().standings == {"Sarah": 0, "Tom": 0, "Lily": 5}
    evening.say("undo")
    assert evening.host.view().standings == {"Sarah": 0, "Tom": 5, "Lily": 0}


# Secrets


def test_a_word_that_a_phone_asks_about_is_defined_on_that_phone_alone():
    evening = on_phones(wiz("Ann Bob"), "Ann", "Bob")
    assert type_on_phone(evening, "Ann", "what does pine mean") == ""
    (whisper,) = evening.events("whisper")
    assert (whisper["player"], whisper["text"][:5]) == ("Ann", "Pine:")
    assert "pine" not in captions(evening).lower()
    assert "Ask the host/Define the last word" in buttons(evening, "Ann")


@pytest.mark.parametrize("give", [Evening.say, Evening.type])
def test_asking_what_the_answer_means_does_not_caption_it(give):
    evening = mystify("Ann Bob Cy", [Entry(Category.CLUELESS, "family")])
    give(evening, "what does family mean")
    assert "family" not in captions(evening).lower()
    spoken = [each["text"] for each in evening.events("heard") if not each["typed"]]
    assert "family" not in "".join(spoken)

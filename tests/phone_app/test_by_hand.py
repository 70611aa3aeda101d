"""What the phone app tells someone who has only buttons, run here with no browser."""

import random
import re

import pytest

from tests.phone_app.test_session import Page

TELLS_TO_SPEAK = re.compile(r"\b(Say|[Oo]r say|, say|Tell me)\b|say:")


@pytest.fixture
def page(tmp_path):
    return Page(None, tmp_path / "decks")


def buttons(page):
    return {each["label"]: each for group in page.own["controls"] for each in group["buttons"]}


def skip(page):
    page.press("Names" if page.room["question"] else "Skip")
    page.send("next")


@pytest.mark.parametrize("game", ["players=Ann,Bob,Cy&seed=1", "game=wiz&players=Ann&seed=1"])
def test_no_button_is_answered_with_something_to_say(page, game):
    page.open(game, sound=False)
    chance, said = random.Random(1), set()
    for _ in range(150):
        page.send("next")
        page.press(chance.choice(sorted({*buttons(page)} - {"Quit", "Today's puzzle"})))
        said |= {each.text for each in page.room["captions"] if not each.heard}
    assert len(said) > 50
    assert [each for each in said if TELLS_TO_SPEAK.search(each)] == []


@pytest.mark.parametrize(
    ("players", "rival"), [("Ann", "the host"), ("Ann,Bob&mode=duel", "(Ann|Bob)")]
)
def test_skip_warns_when_it_could_lose_the_game(page, players, rival):
    page.open(f"players={players}&seed=3&board=12", sound=False)
    warnings = []
    while not page.room["winner"]:
        warnings += [buttons(page)["Skip"]["warning"]] if page.room["size"] else []
        skip(page)
    assert not warnings[0]
    assert re.match(f"If you skip, {rival} rolls, and could win", warnings[-1])


def test_a_duel_names_the_bonus_and_whom_a_free_choice_is_for(page):
    page.open("players=Ann,Bob&mode=duel&seed=4", sound=False)
    assert page.room["question"] == "Free choice! Ann, pick a category for Bob."
    assert page.room["timer"] is None  # the app waits, but a party shows the host's clock
    assert page.session._host.view().timer.seconds == 8
    page.press("Clueless")
    assert (page.room["clue"], page.room["notes"]) == (
        "An everyday word.",
        ("Ann moves on a miss",),
    )
    page.send("say", "safety")
    assert page.room["result"] == "Bob rolls 6, plus 3"


def test_a_daily_card_shows_what_a_hint_costs(page):
    page.open("players=Ann&daily", sound=False)
    assert page.room["notes"][-1] == "Worth 5 points, or fewer with a hint"
    while not page.room["hint"]:
        page.send("say", "hint")
    assert page.room["notes"][-1] == "Worth 3 points"


@pytest.mark.parametrize(
    ("game", "about"),
    [
        ("mystify", "Ann 0 · The host 0"),
        ("wiz", "Ann and Robot, with no round won yet"),
        ("practice", "Ann: 0 of 10 words done"),
    ],
)
def test_home_learns_of_an_unfinished_game_while_it_is_played(page, game, about):
    page.open("", sound=False)
    page.send("add_player", "Ann")
    page.send("play", game)
    page.session.prepare()
    assert [(each.card, each.about) for each in page.shown["home"]["unfinished"]] == [(game, about)]


def test_a_stranger_is_called_nothing_until_they_give_a_name(page):
    def host_lines():
        return [each.text for each in page.room["captions"] if not each.heard]

    page.open("", sound=False)
    page.send("play_daily")
    page.send("say", page.session._host.game.round.entry.answer)
    page.send("next")
    page.send("say", page.room["tiles"])
    said = host_lines()
    page.send("home")
    page.send("play_daily")
    said += host_lines()
    assert "You have 5, with 3 to go." in said
    assert any(re.search(r"Not \w+\.$", each) for each in said)
    while not page.own["wants_name"]:
        skip(page)
    page.send("say", "Nora")
    assert [each for each in said + host_lines() if "Friend" in each] == []
    assert any("Nora" in each for each in host_lines())


def test_a_variant_is_explained_on_the_card_in_words_for_a_finger(page):
    page.open("game=wiz", sound=False)
    page.send("say", "Ann")
    for label in ("That's everyone", "No", "Quick"):
        page.press(label)
    assert page.own["replied"]
    assert page.own["news"] == ["There are no turns: play a word before anyone else does."]

"""Whole parties in Chromium, run from phones, with nothing typed or said at the host."""

import json
import re
from time import sleep

import pytest
from playwright.sync_api import expect

from tests.party.guests import PATIENCE, Socket, party, phone
from tests.party.test_browsers import PHONE, audit, browser, button, buzz, guess, join, visit
from tests.speaking.processes import eventually
from voice._rules.wiz.judging import playable
from voice._rules.wiz.parameters import Rules
from voice._rules.wiz.state import View
from voice._storage.dictionary import dictionary

__all__ = ["browser", "visit"]

KEEP_SOCKET = (
    "WebSocket = class extends WebSocket { constructor(url) { super(url); window.line = this; } }"
)


def guest(visit, owner, url, name=None):
    page = visit(owner, url, PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    page.evaluate(f"() => {{ {KEEP_SOCKET} }}")
    return join(page, name) if name else page


def choose(page, menu, label):
    button(page, "Menu").click()
    folder = page.locator("details", has=page.locator("summary", has_text=re.compile(f"^{menu}")))
    folder.locator("summary").click()
    button(folder, label).click()
    page.keyboard.press("Escape")
    return folder


def rename(page, name):
    button(page, "Menu").click()
    page.get_by_text("Correct my name").click()
    page.get_by_label("New name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text(name)


def drop_socket(page):
    with page.expect_websocket():
        page.evaluate("dispatchEvent(new Event('online'))")  # so that `line` is the open one
    with page.expect_websocket():
        page.evaluate("line.close()")


def kill(live, *pages):
    live.process.kill()
    live.process.wait()
    for page in pages:
        expect(page.locator("#link")).not_to_be_empty()


def words_for(turn):
    return playable(View(Rules(), turn["hand"], turn["stock"], 3, 1), dictionary())


@pytest.mark.chromium
def test_mystify_from_an_empty_lobby_to_a_second_game(visit, deck):
    options = (*deck("dirty,Not clean"), "--points", 10, "--timer", 300)
    with party(*options) as live:
        ann, bob, cat = (guest(visit, live, live.join, name) for name in ("Nan", "Bob", "Cat"))
        rename(ann, "Ann")
        expect(bob.locator("#lead")).to_have_text("Leader: Ann")
        for menu, label in (("Mode", "Points"), ("Level", "All"), ("Length", "Short")):
            expect(choose(ann, menu, label).locator("summary")).to_have_text(f"{menu} {label}")
        audit(ann)
        button(bob, "That's everyone").click()
        button(ann, "No").click()

        buzz(cat)
        expect(bob.locator("#status")).to_have_text("Cat buzzed")
        buzz(bob)
        expect(bob.locator("#notice")).to_have_text("Cat has the buzzer.")
        guess(cat, "tidry")
        expect(cat.locator("#status")).to_have_text("You're out for this round")
        expect(bob.locator("#notice")).to_be_empty()
        expect(cat.locator("#last.wrong")).to_have_text("Not TIDRY")
        expect(cat.locator("#send")).to_be_hidden()
        expect(bob.locator("#last")).to_be_empty()
        cat.keyboard.type("score\n")
        assert live.wait_for("guess")
        assert live.wait_for("command")["command"] == "score"
        audit(cat)
        button(cat, "Appeal").click()
        guess(cat, "trydi")
        expect(cat.locator("#status")).to_have_text("You're out for this round")
        choose(cat, "Leave", "Leave the game")
        expect(ann.locator("#players")).not_to_contain_text("Cat")
        cat.get_by_label("Your name").fill("Kit")
        cat.keyboard.press("Enter")
        expect(cat.locator("#refusal")).to_contain_text("when this round ends")

        button(ann, "Pause").click()
        button(bob, "Resume").click()
        button(bob, "Hint: how it starts").click()
        expect(ann.locator("#status")).to_have_text("Starts with D")
        button(ann, "Skip").click()
        live.wait_for("round")
        join(cat, "Kit")
        choose(ann, "Remove a player", "Kit")
        expect(cat.locator("#refusal")).to_contain_text("taken out of the game")
        cat.close()

        tiles = bob.locator("#pad button")
        tiles.nth(0).drag_to(tiles.nth(2))
        expect(bob.locator("#guess")).to_have_value("")
        bob.keyboard.type("dirty")
        drop_socket(bob)
        bob.keyboard.press("Enter")
        assert live.wait_for("round_over")["standings"] == {"Ann": 0, "Bob": 5}
        for page in (ann, bob):  # a press on a page that shows the round before is too late
            expect(page.locator("#last")).to_contain_text("Bob")
        expect(bob.locator("#last.right")).to_have_text("You got DIRTY! Bob scores 5")
        choose(ann, "Take it back", "Undo")
        for page in (ann, bob):
            expect(page.locator("#last")).not_to_contain_text("Bob")
        guess(bob, "dirty")
        expect(ann.locator("#last")).to_contain_text("Bob")
        choose(ann, "Hand on the lead", "Bob")
        expect(ann.locator("#lead")).to_have_text("Leader: Bob")

        kill(live, ann, bob)
        with party(*options, "--resume") as again:
            guess(bob, "dirty")
            expect(bob.locator("#outcome")).to_have_text("You win!")
            expect(bob.locator("#lead")).to_have_text("You are the leader")
            audit(bob)
            button(ann, "Play again").click()
            again.wait_for("game_over")
            again.wait_for("round")
            expect(ann.locator("#pad button")).to_have_count(5)
            assert live.events("heard") == again.events("heard") == []


@pytest.mark.chromium
def test_wiz_from_an_empty_lobby_to_a_second_game(visit, tmp_path):
    variant = tmp_path / "brief.toml"
    variant.write_text('description = "A brief game."\nrounds_to_win = 1\nstock_size = 3\n')
    with party("--seed", 1, "--variant", variant, game="wiz") as live:
        screen = Socket(live, live.url)
        ann, bob, cat = (guest(visit, live, live.join, name) for name in ("Ann", "Bbo", "Cat"))
        rename(bob, "Bob")
        for label in ("That's everyone", "No", "Cat"):
            button(ann, label).click()
        expect(ann.locator("#answers").get_by_role("button", name="Elite")).to_be_visible()
        audit(ann)
        button(ann, "Start").click()
        expect(cat.locator("#status")).to_have_text("Your turn")
        choose(cat, "Leave", "Leave the game")
        expect(ann.locator("#status")).to_have_text("Your turn")
        drop_socket(ann)
        button(ann, "Pass").click()

        expect(bob.locator("#status")).to_have_text("Your turn")
        cards = bob.locator("#pad").text_content()
        bob.close()
        expect(button(ann, "Read it aloud")).to_be_visible()
        audit(ann)
        bob = cat  # another browser
        bob.get_by_text("Get your seat back").click()
        button(bob, "I'm Bob").click()
        expect(bob.locator("#refusal")).to_contain_text("asked the leader")
        bob.reload()
        expect(bob.locator("#refusal")).to_contain_text("asked the leader")
        expect(button(ann, "Refuse")).to_be_visible()
        audit(ann, bob)
        assert cards[1:] not in "".join(bob.states)
        button(ann, "Move the seat to it").click()
        expect(bob.locator("#pad")).to_have_text(cards)
        expect(button(ann, "Read it aloud")).to_be_hidden()
        assert not any(json.loads(state)["own"]["hands"] for state in screen.drain().received)

        kill(live, ann, bob)
        with party("--resume", game="wiz") as again:
            screen = Socket(again, again.url)
            while (turn := again.wait_for("turn", "game_over"))["event"] == "turn":
                page = {"Ann": ann, "Bob": bob}[turn["player"]]
                expect(page.locator("#link")).to_be_empty()
                expect(page.locator("#status")).to_have_text("Your turn")
                expect(page.locator("#pad")).to_have_text(turn["stock"] + turn["hand"])
                if word := min(words_for(turn), key=len, default=None):
                    guess(page, word)
                else:
                    button(page, "Pass").click()
            button(bob, "Play again").click()
            turn = again.wait_for("turn")
            page = {"Ann": ann, "Bob": bob}[turn["player"]]
            expect(page.locator("#pad")).to_have_text(turn["stock"] + turn["hand"])
            assert live.events("heard") == again.events("heard") == []
            assert "You have" not in live.printed + again.printed
            assert not any(json.loads(state)["own"]["hands"] for state in screen.drain().received)


@pytest.mark.chromium
def test_a_variant_chosen_on_a_phone_a_double_tap_and_a_second_word(visit):
    with party("--seed", 1, game="wiz") as live:
        ann = guest(visit, live, live.join, "Ann")
        for label in ("That's everyone", "No", "Tic tac", "Start"):
            button(ann, label).click()
        live.wait_for("turn")
        expect(ann.locator("#guess-label")).to_have_text("Your first word of two")
        button(ann, "Pass").dblclick(delay=120)
        choose(ann, "Ask the host", "Score")
        expect(ann.get_by_role("log")).to_contain_text("Cards this round")
        assert [each["player"] for each in live.events("pass")].count("Ann") == 1
        turn = live.events("turn")[-1]
        word = min(words_for(turn), key=len)
        guess(ann, word)
        expect(ann.locator("#guess-label")).to_have_text(f"Your second word, after {word.upper()}")
        expect(ann.locator("#pad button")).to_have_count(len(turn["hand"]) - len(word) + 2)
        audit(ann)
        choose(ann, "Games", "Quit")
        expect(ann.locator("#clue")).to_have_text("I'll save this for next time. Quit the game?")
        expect(button(ann, "No")).to_be_in_viewport()
        button(ann, "Yes").click()
        assert live.process.wait(PATIENCE) == 0
        expect(ann.locator("#news")).to_contain_text("start the host again")
        with ann.expect_websocket():  # so the page has seen that the host is gone
            pass
        expect(ann.locator("#link")).to_be_empty()


@pytest.mark.chromium
def test_teams_share_phones_and_one_guess(visit, deck):
    with party(*deck(), "--timer", 300, "--mode", "race") as live:
        ann = guest(visit, live, live.join, "Ann")
        bob, cy, dee, *_ = (phone(live, name) for name in ["Bob", "Cy", "Dee", "Eve", "Flo", "Gus"])
        bob.press("That's everyone")
        assert "teams" in bob.catch_up().room["question"]
        assert bob.own["buttons"] == []
        button(ann, "Yes").click()
        expect(ann.locator("#title")).to_have_text("Tigers")
        expect(ann.locator("#team")).to_have_text("Ann, Cy, Eve, Gus")
        expect(ann.locator("#lead")).to_have_text("You are the leader")
        audit(ann)
        button(ann, "No").click()
        solvers = live.wait_for("round")["solvers"]
        assert (solvers, cy.catch_up().own["name"], dee.catch_up().own["name"]) == (
            ["Tigers", "Penguins"],
            "Tigers",
            "Penguins",
        )
        cy.say("melon")
        ann.reload()
        expect(ann.locator("#title")).to_have_text("Tigers")
        expect(ann.locator("#status")).to_have_text("You're out for this round")

        late = Socket(live, live.join)
        assert (late.own["teams"], late.own["free"]) == (["Tigers", "Penguins"], [])
        assert "asked the leader" in late.send("join", name="Bob")
        button(ann, "Refuse").click()
        late.until(lambda: "weren't given" in late.own["notice"])
        late.send("join", name="Bob")
        button(ann, "Share, as a team").click()
        late.until(lambda: "name" in late.own).say("lemon")
        assert [each["player"] for each in live.events("guess")] == ["Tigers", "Penguins"]
        assert bob.catch_up().own["name"] == "Penguins"


def test_a_team_that_wins_takes_a_plural_verb(deck):
    with party(*deck(), "--board", 1, "--mode", "race") as live:
        ann, *_ = (phone(live, name) for name in ["Ann", "Bob", "Cy"])
        ann.send("press", button="Teams/Play in teams", question=ann.catch_up().room["question"])
        for label in ("That's everyone", "No"):
            ann.press(label)
        live.wait_for("round")
        ann.catch_up().say("lemon")
        assert ann.until(lambda: ann.room["winner"]).room["victory"] == "Tigers win!"


def test_with_no_leader_the_room_decides_who_gets_a_seat(deck):
    with party("--players", "Ann,Bob,Cy", *deck()) as live:
        old, new = phone(live, "Ann"), Socket(live, live.join)
        old.line.close()
        states = len(new.catch_up().received)
        eventually(lambda: "say yes" in new.send("join", name="Ann"), step=lambda: sleep(0.5))
        assert not any("token" in state for state in new.received[states:])
        live.type("yes")
        assert new.until(lambda: "name" in new.own).own["leads"]
        stale = Socket(live, live.join)
        stale.send("return", token=old.own["token"])
        assert "name" not in stale.own


def test_the_daily_puzzle_and_then_the_other_game_from_a_phone():
    with party() as live:
        ann = phone(live, "Ann")
        assert ann.send("press", button="Games/Today's puzzle", question="") == ""
        ann.press("That's everyone")
        ann.press("No")
        while (event := live.wait_for("round", "game_over"))["event"] == "round":
            assert not any(group["title"] == "Level" for group in ann.catch_up().own["controls"])
            ann.say(event["answer"])
        assert ann.catch_up().own["buttons"][:2] == ["Yes", "New game"]
        for label in ("WordScout Wiz", "No", "Category", "Animal", "Start"):
            ann.press(label)
        assert ann.until(lambda: ann.own["hand"])
        assert "animal" in live.printed

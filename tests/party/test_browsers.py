"""Whole games in Chromium, on the screen and two phones."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.party.chromium import audit, chromium
from tests.party.guests import PATIENCE, party
from voice._rules.wiz.judging import playable
from voice._rules.wiz.parameters import Rules
from voice._rules.wiz.state import View
from voice._storage.dictionary import dictionary

TV, PHONE, ZOOMED = (1280, 720), (390, 780), (320, 256)  # the last is 1280 by 1024 at 400%
COUNT_SLIDES = """() => {
  const animate = Element.prototype.animate;
  window.slid = 0;
  Element.prototype.animate = function (...how) {
    slid += this.matches(".solved .tile");
    return animate.apply(this, how);
  };
}"""
pytestmark = pytest.mark.chromium
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a page on a device of its own. No page may fail, or fetch from elsewhere."""
    faults = []

    def visit(live, url, size, motion="reduce", **options):
        viewport = {"width": size[0], "height": size[1]}
        device = browser.new_context(viewport=viewport, reduced_motion=motion, **options)
        live.closing.callback(device.close)
        page = device.new_page()
        page.states = []
        page.on("pageerror", faults.append)
        page.on("console", lambda entry: faults.append(entry.text) if "Policy" in entry.text else 0)
        page.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked.url))
        page.on("websocket", lambda line: line.on("framereceived", lambda s: page.states.append(s)))
        page.goto(url)
        return page

    yield visit
    assert faults == []


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text(name)
    return page


def write(page, text):
    if page.locator("#guess").is_hidden():
        button(page, "Type instead").click()
    page.fill("#guess", text)


def guess(page, text):
    expect(page.locator("#send")).to_have_text(re.compile("Guess|Play"))
    write(page, text)
    page.keyboard.press("Enter")


def buzz(page):
    """Only a host with a microphone shows the button. test_screen.py presses it there."""
    expect(page.locator("#send")).to_have_text("Guess")
    expect(page.locator("#buzz")).to_be_hidden()
    page.locator("#buzz").dispatch_event("click")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_mystify_from_the_lobby_to_a_winner_with_no_keyboard(visit, deck):
    with party(*deck(), "--mode", "points", "--points", 10, "--timer", 300) as live:
        screen = visit(live, live.url, TV)
        expect(screen.get_by_role("link", name="Scan to play")).to_have_attribute("href", live.join)
        expect(screen.locator("#code")).not_to_have_js_property("naturalWidth", 0)
        ann, bob = join(visit(live, live.join, PHONE), "Ann"), visit(live, live.join, PHONE)
        audit(screen, bob)
        join(bob, "Bob")
        button(bob, "That's everyone").click()
        button(ann, "No").click()

        expect(screen.locator("#tiles")).to_have_text(live.wait_for("round")["scramble"])
        expect(screen.locator("#clue")).to_have_text("A sour fruit")
        expect(screen.get_by_role("timer")).to_contain_text("seconds left")
        expect(screen.get_by_role("img", name="The die shows 3")).to_be_visible()
        guess(ann, "melon")
        expect(screen.locator("#players .out")).to_contain_text("Ann")
        expect(screen.get_by_role("log")).to_contain_text("Heard Ann: melon")
        ann.reload()
        expect(ann.locator("#status")).to_have_text("You're out for this round")
        audit(screen, ann, bob)
        assert "lemon" not in "".join(screen.states + ann.states + bob.states).lower()

        buzz(bob)
        expect(screen.locator("#status")).to_have_text("Bob buzzed!")
        live.type("lemon")
        expect(screen.locator("#last-tiles")).to_have_text("LEMON")
        guess(ann, "lemon")
        expect(bob.locator("#last")).to_contain_text("Ann")
        guess(bob, "lemon")
        expect(screen.locator("#champion")).to_contain_text("Bob wins!")
        expect(screen.locator("#tiles")).to_have_text("LEMON")
        assert [each["player"] for each in live.events("guess")] == ["Ann", "Bob", "Ann", "Bob"]
        audit(screen, bob)
        button(ann, "Play again").click()
        expect(screen.locator("#champion")).to_be_hidden()


def test_wiz_to_a_winner_with_private_hands(visit, tmp_path):
    variant = tmp_path / "brief.toml"
    variant.write_text('description = "A brief game."\nrounds_to_win = 1\nstock_size = 3\n')
    with party("--seed", 1, "--variant", variant, game="wiz") as live:
        screen = visit(live, live.url, TV)
        phones = {name: join(visit(live, live.join, PHONE), name) for name in ("Ann", "Bob")}
        for label in ("That's everyone", "No", "Ann", "Start"):
            button(phones["Bob"], label).click()
        expect(screen.locator("#stock-count")).to_have_text("3")
        audit(screen, *phones.values())
        while (turn := live.wait_for("turn", "game_over"))["event"] == "turn":
            page, first = phones[turn["player"]], len(live.events("turn")) == 1
            expect(page.locator("#status")).to_have_text("Your turn")
            expect(page.locator("#pad")).to_have_text(turn["stock"] + turn["hand"])
            words = playable(View(Rules(), turn["hand"], turn["stock"], 3, 1), dictionary())
            if first:
                for place in (1, 2):
                    page.locator("#pad button").nth(place).click()
                button(page, "Swap 2 for 1").click()
            elif word := min(words, key=len, default=None):
                guess(page, word)
            else:
                button(page, "Pass").click()
        expect(screen.locator("#champion")).to_contain_text(f"{turn['winner']} wins!")
        for page in phones.values():
            expect(page.locator("#outcome")).to_contain_text("win")
        assert (len(live.events("word")), len(live.events("exchange"))) == (3, 1)

        assert "You have" not in live.printed
        for owner, page in {**phones, None: screen}.items():
            assert json.loads(page.states[-1])["room"]["winner"]
            for dealt in live.events("turn"):
                assert (dealt["hand"] in "".join(page.states)) == (dealt["player"] == owner)


def test_a_hand_with_no_phone_is_on_the_screen_alone(visit):
    with party("--players", "Ann,Bob", "--seed", 1, game="wiz") as live:
        hand = live.wait_for("turn")["hand"]
        screen, bob = visit(live, live.url, TV), visit(live, live.join, PHONE)
        button(bob, "I'm Bob").click()
        button(bob, "Read it aloud").click()
        expect(screen.locator("#hands .rack")).to_have_text(hand)
        expect(bob.locator("#status")).to_have_text("Waiting for Ann")
        assert hand not in "".join(bob.states)
        assert "You have" not in "".join(bob.states)
        screen.set_viewport_size({"width": ZOOMED[0], "height": ZOOMED[1]})
        audit(screen)


def test_the_pad_by_dragging_tapping_and_keys(visit, deck):
    with party("--players", "Ann,Bob,Cy", *deck(), "--timer", 300) as live:
        letters = live.wait_for("round")["scramble"]
        screen = visit(live, live.url, TV, motion="no-preference")
        ann = join(visit(live, live.join, PHONE, has_touch=True), "Ann")
        screen.evaluate(COUNT_SLIDES)
        tiles = ann.locator("#pad button")
        tiles.nth(0).drag_to(tiles.nth(2))
        expect(ann.locator("#pad")).to_have_text(letters[1:3] + letters[0] + letters[3:])
        button(ann, letters[0]).press("ArrowLeft")
        ann.keyboard.press("ArrowLeft")
        expect(ann.locator("#pad")).to_have_text(letters)
        expect(ann.locator("#guess")).to_have_value("")
        word = ann.locator("#word")
        for letter in "MLNO":
            button(ann, letter).tap()
        word.get_by_text("N").tap()
        word.get_by_text("L").drag_to(word.get_by_text("M"))
        button(ann, "E").drag_to(word.get_by_text("M"))
        expect(word).to_have_accessible_name("Your answer: L E M O")
        expect(button(ann, "Guess")).to_be_disabled()
        assert ann.evaluate("document.getAnimations().length") == 0
        button(ann, "N").press("Enter")
        expect(word).to_have_text("LEMON")
        expect(screen.locator("#tiles")).to_have_text(letters)
        button(ann, "Guess").press("Enter")
        roll = live.wait_for("round_over")["standings"]["Ann"]
        expect(screen.locator("#last")).to_contain_text(f"Ann rolls {roll}")
        place = screen.locator(".board .stop").nth(roll).evaluate("stop => stop.style.cssText")
        assert place in screen.locator(".board .pawn").first.evaluate("pawn => pawn.style.cssText")
        assert screen.evaluate("slid") >= 2


def test_a_phone_that_loses_its_socket_gets_its_seat_back(visit, deck):
    with party("--players", "Ann,Bob,Cy", *deck(), "--timer", 300) as live:
        ann = visit(live, live.join, PHONE)
        ann.add_init_script(
            "WebSocket = class extends WebSocket {"
            " constructor(url) { super(url); window.line = this; } }"
        )
        ann.reload()
        join(ann, "Ann")
        with ann.expect_websocket():
            ann.evaluate("line.close()")
        expect(ann.locator("#link")).to_have_text("")
        guess(ann, "lemon")
        assert live.wait_for("guess")["player"] == "Ann"


def test_text_stays_text_in_high_contrast_at_400_percent(visit, deck):
    name, clue = "<img src=x onerror=alert(1)>", "<b>Loud</b> & <script>alert(1)</script>"
    with party("--players", "Ann,Bob", *deck(f"thunderstorms,{clue}"), "--timer", 300) as live:
        screen = visit(live, live.url, ZOOMED, contrast="more")
        page = join(visit(live, live.join, ZOOMED), name)
        for label in ("Menu", "High contrast", "Done"):
            button(page, label).press("Space")
        guess(page, "<u>modern</s>thrst")
        for each in (screen, page):
            expect(each.locator("#clue")).to_have_text(clue)
            expect(each.locator("#players .out .name")).to_have_text(name)
            expect(each.get_by_role("log")).to_contain_text("<u>modern</s>")
            expect(each.locator("#spoken")).to_contain_text(clue)
            expect(each.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
            assert each.locator("body :is(img[src=x], script, u)").count() == 0
        audit(screen, page)

"""A newcomer's evening with the phone app: by touch, with no microphone, and with no network."""

import pytest
from playwright.sync_api import expect

from tests.party.chromium import audit
from tests.phone_app.phone import phone_with
from tests.phone_app.test_in_chromium import wiz_move

pytestmark = pytest.mark.chromium
expect.set_options(timeout=60_000)

WATCH = """window.shared = [];
navigator.share = async (what) => shared.push(what);
navigator.mediaDevices.getUserMedia = () => console.error("It asked for the microphone.");"""
# A small phone, one on its side, one with large text, and one whose keyboard is up.
LAYOUTS = ((320, 568, 100), (667, 320, 100), (320, 568, 200), (320, 256, 100), (390, 760, 100))


def button(page, name):
    return page.get_by_role("button", name=name).first


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def spell(page, word):
    for letter in filter(str.isalnum, word.upper()):
        page.locator("#pad [aria-pressed=false]", has_text=letter).first.tap()
    page.locator("#send").tap()


def expect_every_layout_to_fit(page):
    for width, height, text in LAYOUTS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        for part in ("#word", "#pad", "#send"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        expect(page.locator("#clue")).to_be_in_viewport(ratio=0.6)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play_the_daily(phone):
    page = phone.page
    tap(page, "Today's puzzle")
    for card in range(5):
        if card == 4:
            page.get_by_label("Name", exact=True).fill("Ann <b>")
            tap(page, "Add")
        answer = phone.wait_for("round")["answer"]
        if card == 0:
            audit(page)
            expect_every_layout_to_fit(page)
        if card == 2:  # the phone's Back button
            page.go_back()
            tap(page, "You have started it")
            assert phone.wait_for("round")["answer"] == answer
        if card == 1:
            tap(page, "Skip")
        else:
            spell(page, answer)
        expect(page.locator("#outcome")).to_have_text("Not solved" if card == 1 else "Solved!")
        expect(button(page, "Next")).to_be_enabled()
        assert len({each["answer"] for each in phone.named("round")}) == card + 1
        tap(page, "Next")


def share_and_follow_the_link(phone):
    page = phone.page
    expect(page.locator("#day-marks")).to_have_text("50555")
    phone.reload()
    expect(page.locator("#day-score")).to_have_text("Ann <b> 20 of 25")
    expect(page.locator("#calendar .done")).to_have_attribute("aria-current", "date")
    audit(page)
    tap(page, "Share")
    (shared,) = page.evaluate("shared")
    assert "20 of 25" in shared["text"]
    for link, part, text in (
        (shared["url"][: -len("=20&from=Ann+%3Cb%3E")], "#trouble", "damaged or cut short"),
        (shared["url"], "#dare", "Ann <b> scored 20 of 25"),
    ):
        page.evaluate("link => location.hash = new URL(link).hash", link)
        expect(page.locator(part)).to_contain_text(text)
    expect(page.locator("#daily")).to_contain_text("1-day streak")
    audit(page)


def play_mystify_by_keys_and_names(phone):
    page = phone.page
    for name in ("Settings", "Length", "Short", "Done", "Unscramble, roll and race"):
        page.locator("summary:visible, button:visible", has_text=name).first.press("Enter")
    while (event := phone.wait_for("round", "choose", "game_over"))["event"] != "game_over":
        if event["event"] == "choose":
            expect(button(page, "Names")).to_be_enabled()
            button(page, "Names").press("Enter")
            continue
        if len(phone.named("round")) % 2:
            expect(page.get_by_role("group", name="Your letters")).to_have_text(event["scramble"])
            page.keyboard.type(f"{event['answer']}\n")
        else:
            spell(page, event["answer"])
        expect(button(page, "Next")).to_be_focused()
        expect(button(page, "Next")).to_be_enabled()
        page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_have_text("Ann <b> wins!")
    audit(page)
    phone.reload()
    expect(page.locator("#outcome")).to_have_text("Ann <b> wins!")
    tap(page, "Home")


def play_wiz(phone):
    page, audited = phone.page, False
    tap(page, "WordScout Wiz")
    while (event := phone.wait_for("turn", "round_over", "game_over"))["event"] != "game_over":
        if event["event"] == "round_over":
            expect(page.locator("#players .cards")).to_have_count(2)
            tap(page, "Next")
        if event.get("player") != "Ann <b>":
            continue
        expect(page.locator("#pad")).to_have_text(event["stock"] + event["hand"])
        if not audited:
            tap(page, "Swap 2 for 1")
            expect(page.locator("#advice")).to_contain_text("Tap the letters first")
            audit(page)
            audited = True
        if (word := wiz_move(phone)) == "pass":
            tap(page, "Pass")
        else:
            spell(page, word)
    expect(page.locator("#outcome")).to_have_text(f"{event['winner']} wins!")


def leave_a_game_unfinished(phone):
    page = phone.page
    tap(page, "Home", "A few words")
    expect(page.locator("#unfinished")).to_contain_text("0 of 10")
    phone.reload()
    assert button(page, "Continue Practice").is_visible()  # with no wait for the game to load
    tap(page, "A few words")
    expect(button(page, "New game")).to_be_visible()
    audit(page)


def test_the_daily_and_both_games_with_no_microphone_or_network(server, site):
    with phone_with(server.url) as phone:
        phone.open(script=WATCH)
        phone.wait_until_installed()
        fetched = (site / name.partition("?")[0] for name in {*server.asked})
        assert sum(each.stat().st_size for each in fetched if each.is_file()) < 20_000_000
        server.online = False
        phone.context.set_offline(True)
        play_the_daily(phone)
        share_and_follow_the_link(phone)
        play_mystify_by_keys_and_names(phone)
        play_wiz(phone)
        leave_a_game_unfinished(phone)
        assert phone.errors == []

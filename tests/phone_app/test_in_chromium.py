"""The phone app as it is built, installed and played."""

import base64
import hashlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.live import run_typed
from tests.party.chromium import audit
from tests.phone_app.phone import phone_with
from tests.sound_card import virtual_card
from voice._rules.wiz.judging import playable
from voice._rules.wiz.parameters import Rules
from voice._rules.wiz.state import View
from voice._storage.dictionary import dictionary

pytestmark = pytest.mark.chromium

FAULTY_VOICES = Path(__file__).with_name("faulty_voices.js").read_text()
LOADED = 180_000
# This notes each utterance that the browser's real voice finishes.
WATCH_THE_VOICE = """window.said = [];
const speak = speechSynthesis.speak.bind(speechSynthesis);
speechSynthesis.speak = (utterance) => {
  utterance.addEventListener("end", () => said.push(utterance.text));
  speak(utterance);
};"""
# The page's clock gains 20 seconds, in steps too small to be taken for sleep.
HURRY = """() => {
  const now = performance.now.bind(performance);
  let gained = 0;
  performance.now = () => now() + (gained = Math.min(20000, gained + 200));
}"""
# Each state is followed by its events, in the worker's next message.
COUNT_STATES = """window.states = 0;
window.Worker = class extends Worker {
  set onmessage(take) {
    super.onmessage = (message) => (take(message), (states += message.data.startsWith('["events')));
  }
};"""


@pytest.mark.realtime
@pytest.mark.xdist_group("browser")
@pytest.mark.espeak
def test_both_games_by_voice_in_flight_mode(server):
    """The phone's real voice echoes into its microphone, as late as a car's Bluetooth does."""
    with virtual_card(echo_ms=300) as card, phone_with(server.url, card, voices=True) as phone:
        phone.open("players=Alice,Robert&mode=points&rate=2&seed=3", WATCH_THE_VOICE)
        phone.wait_for_hearing()
        server.online = False
        phone.context.set_offline(True)
        phone.reload()
        phone.load_deck("fruit.csv", "answer,clue\nlemon,A sour fruit\n")
        phone.page.wait_for_function("speechSynthesis.getVoices().length")
        phone.play()
        scramble = phone.wait_for("round")["scramble"]
        timer = phone.wait_for("timer")
        assert not phone.named("heard")
        assert "A sour fruit." in phone.page.evaluate("said")
        wrong = phone.answer("Alice, melon.", "guess")
        assert (wrong["player"], wrong["text"], wrong["correct"]) == ("Alice", "melon", False)
        phone.page.evaluate(HURRY)
        assert phone.wait_for("hint")["at"] - timer["at"] >= timer["seconds"] == 30
        expect(phone.page.locator("#status")).to_have_text("Starts with L")

        phone.page.evaluate("history.replaceState(null, '', '?events&rate=2&seed=3&resume')")
        phone.reload()
        phone.play()
        phone.wait_for("listening")
        expect(phone.page.locator("#pad")).to_have_text(scramble)
        expect(phone.page.locator("#players .out")).to_contain_text("Alice")
        right = phone.answer("Robert, lemon.", "guess", voice="low")
        assert (right["player"], right["correct"]) == ("Robert", True)

        phone.open("game=wiz&players=Alice,Robert&rate=2&seed=3")
        phone.play()
        assert phone.wait_for("turn")["hand"] == "BEPST"
        assert phone.answer("Stone.", "refused", "word")["reason"] == "missing-card"
        assert phone.answer("Step.", "word")["player"] == "Alice"
        sentence = "I have lost track, so who is ahead?"  # its model is built in the browser too
        assert phone.answer(sentence, "command")["command"] == "score"
        assert phone.answer("Car mode.", "command")["command"] == "car-mode"
        audit(phone.page)
        for label, event in (("Pause", "paused"), ("Resume", "resumed")):
            expect(phone.page.locator("main button:visible")).to_have_count(2)
            phone.press(label)
            phone.wait_for(event)
        assert all(
            each.method == "GET" and each.url.startswith(server.url) for each in phone.requests
        )


def comparable(events):
    """The host's wording depends on how fast a move came, and on why it cannot hear."""
    kept = (event for event in events if event["event"] not in ("say", "listening", "hush"))
    return [{name: value for name, value in event.items() if name != "at"} for event in kept]


def mystify_move(phone, number):
    now = next(each for each in reversed(phone.events) if each["event"] in ("round", "choose"))
    if now["event"] == "choose":
        return "numbers"
    wrong, right = now["scramble"], now["answer"]
    return ("Ann: zebra", f"Bob: {right}", "hint", f"Ann: {wrong}", f"Ann: {right}")[number % 5]


def wiz_move(phone):
    turn = phone.named("turn")[-1]
    view = View(Rules(), turn["hand"], turn["stock"], 3, 1)
    return min(playable(view, dictionary()), key=len, default="pass")


def test_the_same_seed_and_moves_give_the_desktops_events(server):
    with phone_with(server.url) as phone:
        phone.open("players=Ann,Bob&seed=3&timer=0&board=12", COUNT_STATES)
        phone.play()
        moves = []

        def move(text):
            assert len(moves) < 50, phone.transcript
            moves.append(text() if callable(text) else text)
            phone.type(moves[-1])
            phone.wait_for("heard")
            while phone.page.locator("#next").is_visible():
                before = phone.page.evaluate("states")
                phone.press("Next")
                phone.page.wait_for_function("before => states > before", arg=before)

        phone.wait_for("round")
        expect(phone.page.locator("#captions")).to_have_attribute("aria-live", "polite")
        while not phone.named("game_over"):
            move(lambda: mystify_move(phone, len(moves)))
        for text in ("wiz", "no", "<b>add</b>"):
            move(text)
        for _ in range(6):
            move(lambda: wiz_move(phone))
        move("quit")
        moves.append("yes")
        phone.type("yes")
        expect(phone.page.locator("#start")).to_be_focused(timeout=LOADED)
    options = ("--players", "Ann,Bob", "--seed", 3, "--timer", 0, "--board", 12)
    assert comparable(phone.events) == comparable(run_typed(*options, lines=moves).in_order)
    assert phone.named("word")


@pytest.mark.realtime
@pytest.mark.xdist_group("browser")
def test_faulty_voices_calls_and_a_screen_reader(server):
    with virtual_card() as card, phone_with(server.url, card) as phone:
        phone.open("players=Ann&seed=3&timer=180", FAULTY_VOICES)
        page = phone.page
        phone.play()
        expect(page.locator("#problem")).to_contain_text("I'll use captions", timeout=LOADED)
        page.evaluate("arrive()")
        phone.wait_for("timer")
        for label in ("Menu", "The host speaks", "The host speaks", "Done"):
            phone.press(label)
        phone.type("repeat")
        phone.wait_for("say", saying="6 letters")
        phone.wait_for_silence()
        said = page.evaluate("said")
        assert {(each["voice"], each["lang"]) for each in said} == {("local", "en-GB")}
        assert "I, M, L." in [each["text"] for each in said]
        expect(page.locator("#captions")).to_have_attribute("aria-live", "off")
        assert {*page.evaluate("asked")} == {"request", "persist", "getUserMedia"}
        opened = page.evaluate("asked").count("getUserMedia")

        mute = "Object.defineProperty(track, 'muted', {value: %s, configurable: true});"
        for leaving, returning in [
            ("hide(true)", "hide(false)"),
            (mute % "true" + "track.onmute()", mute % "false" + "track.onunmute()"),
            ("track.stop(); track.onended()", "0"),
        ]:
            page.evaluate(leaving)
            phone.wait_for("paused")
            page.evaluate(returning)
            phone.wait_for("resumed")
            phone.wait_for("say", saying="I M L, Y A F")
            phone.wait_for_silence()
        assert page.evaluate("asked").count("getUserMedia") == opened + 1
        assert phone.answer("Family.", "guess")["correct"]

        for label in ("Menu", "The host speaks", "Done"):
            phone.press(label)
        before = page.evaluate("said.length")
        phone.press("Pause")
        expect(page.locator("#captions p").last).to_contain_text("Paused.", timeout=LOADED)
        expect(page.locator("#captions")).to_have_attribute("aria-live", "polite")
        assert page.evaluate("said.length") == before


def with_new_title(site):
    """Returns the files that differ in a later version of the site."""
    old = (site / "index.html").read_bytes()
    new = old.replace(b"<body>", b'<body class="later">')
    hashes = (base64.b64encode(hashlib.sha256(page).digest()) for page in (old, new))
    script = (site / "service-worker.js").read_bytes().replace(*hashes)
    return {"index.html": new, "service-worker.js": script}


def test_a_download_goes_on_after_faults_and_an_update_waits_for_the_game(server, site):
    with phone_with(server.url) as phone:
        devtools = phone.context.new_cdp_session(phone.context.pages[0])
        origin = {"origin": "/".join(server.url.split("/")[:3])}
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 15_000_000})
        phone.open()
        problem = phone.page.locator("#problem")
        expect(problem).to_contain_text("There isn't room", timeout=LOADED)
        devtools.send("Storage.overrideQuotaForOrigin", origin)
        server.broken.add("bundles/libraries-1.bin")
        phone.page.get_by_role("button", name="Practice").click()
        expect(problem).to_contain_text("The download stopped", timeout=LOADED)
        server.broken.clear()
        scramble = phone.wait_for("round")["scramble"]
        assert server.asked.count("bundles/libraries-0.bin") == 1

        server.broken.add("bundles/model-1.bin")
        for label in ("Menu", "The host listens", "Done"):
            phone.press(label)
        expect(problem).to_contain_text("The download stopped", timeout=LOADED)
        expect(phone.page.locator("#doing")).to_contain_text("Downloading my hearing")
        server.broken.clear()
        expect(problem).to_contain_text("allow it in the browser's settings", timeout=LOADED)
        assert server.asked.count("bundles/model-0.bin") == 1
        for label in ("Menu", "The host listens", "Done"):
            phone.press(label)

        server.replaced, server.asked = with_new_title(site), []
        registration = "(await navigator.serviceWorker.ready)"
        phone.page.evaluate(f"async () => {{ await {registration}.update() }}")
        phone.eventually(lambda: phone.page.evaluate(f"async () => !!{registration}.waiting"))
        assert {*server.asked} == {"service-worker.js", "index.html"}
        phone.reload()
        assert not phone.page.locator(".later").count()

        def is_updated():
            phone.page.goto("about:blank")
            phone.page.wait_for_timeout(500)
            phone.open()
            return phone.page.locator(".later").count()

        phone.eventually(is_updated, "update")
        phone.page.get_by_role("button", name="A few words").click()
        phone.page.get_by_role("dialog").get_by_role("button", name="Continue Practice").click()
        expect(phone.page.locator("#pad")).to_have_text(scramble, timeout=LOADED)

"""What the room sees, in Chromium. One page serves every test."""

import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.party.chromium import chromium
from tests.party.guests import PATIENCE, Socket, party, phone
from tests.party.test_browsers import audit, button, join
from tests.sound_card import virtual_card
from tests.voices import say
from voice._messages.audio import MIC_RATE
from voice._rules.wiz.judging import playable
from voice._rules.wiz.parameters import Rules
from voice._rules.wiz.state import View
from voice._storage.dictionary import dictionary

SIZES = ((1920, 1080), (1280, 720))
LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text()
FIRST = ("Éléonore", "Maximilián", "Zoë-Françoise", "Bartholomäus", "Ángeles", "Søren", "Inês")
LAST = ("Müller-Åkesson", "Nuñez Ibáñez", "Đorđević", "Wałęsa-Mazur", "Ó Súilleabháin", "Černý")
NAMES = ["Wolfeschlegelsteinhäusenbergér", *map(" ".join, product(FIRST, LAST))]
RIDDLE = "It rumbles over the hills on a summer night, and sends the dog under the bed"
RECORD_MOTION = """
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, how) {
    moved.push(`${this.className} ${frames.length ?? ""}`.trim());
    return animate.call(this, frames, how);
  };
"""
RECORD_STAGES = """() => {
  window.stages = [];
  new MutationObserver(() => {
    const parts = ["intro", "tiles", "clue"].map((id) => document.getElementById(id));
    const texts = parts.map((part) => (part.checkVisibility() ? part.textContent : ""));
    if (String(texts) !== String(stages.at(-1))) stages.push(texts);
  }).observe(document.getElementById("stage"), { childList: true, subtree: true });
}"""
pytestmark = pytest.mark.chromium
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def page():
    with chromium() as browser:
        page = browser.new_page()
        page.add_init_script(RECORD_MOTION)
        page.faults, page.states = [], []
        page.on("pageerror", lambda fault: page.faults.append(fault))
        page.on("websocket", lambda line: line.on("framereceived", lambda s: page.states.append(s)))
        yield page


@pytest.fixture
def watch(page):
    def watch(live, size=SIZES[-1], motion="reduce"):
        resize(page, size)
        page.emulate_media(reduced_motion=motion)
        page.states.clear()
        page.goto(live.url)
        return page

    yield watch
    page.goto("about:blank")
    faults, page.faults = page.faults, []
    assert faults == []


@pytest.fixture
def card(tmp_path):
    def card(answer, level="easy"):
        path = tmp_path / "card.csv"
        row = f'etcetera,{answer},"{RIDDLE}",Some weather,{level}'
        path.write_text(f"category,answer,clue,kind,level\n{row}\n")
        return ("--deck", path, "--seed", 1, "--timer", 300)

    return card


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def shows(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#{name}")).to_be_visible()
        expect(page.locator(f"#{name}")).to_contain_text(text)


def tidy(page, **texts):
    """Waits for the texts, and checks the layout at both sizes."""
    shows(page, **texts)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(LAYOUT_FAULTS) == []


def shortest_word(turn):
    words = playable(View(Rules(), turn["hand"], turn["stock"], 3, 1), dictionary())
    return min(sorted(words), key=len, default="pass")


@pytest.mark.parametrize("count", [3, 12, 40])
def test_long_names_fit_from_the_lobby_to_the_podium(watch, card, count):
    names = NAMES[:count]
    with party(*card("thunder storm"), "--mode", "points", "--points", 10) as live:
        screen = watch(live)
        phones = [phone(live, name) for name in names]
        expect(screen.locator("#players li:not(.off)").last).to_contain_text(names[-1])
        tidy(screen, steps="That's everyone")
        faces = screen.locator("#players .pawn").evaluate_all(
            "all => all.map(pawn => pawn.innerHTML.replace(/hsl\\(.*?\\)/g, ''))"
        )
        assert len(set(faces)) == count, "avatars differ by more than colour"

        phones[0].press("That's everyone")
        while not phones[0].catch_up().room["board"]:  # teams, and the rules
            phones[0].press("No")
        tidy(screen, clue=RIDDLE, kind="Some weather", status="2 words")
        phones[-1].say("thunder storm")
        tidy(screen, last=names[-1])
        expect(screen.locator("#players li").first).to_contain_text(names[-1])
        phones[0].say("modern thrust")
        live.type("hint")
        phones[1].buzz()
        tidy(screen, miss="modern thrust", hint="T")
        phones[-1].say("thunder storm")
        tidy(screen, champion=names[-1], tiles="THUNDERSTORM", recap=names[-1])
        expect(screen.locator("#podium .rank-1")).to_contain_text(names[-1])
        expect(screen.locator("#podium li")).to_have_count(1)
        if count == 40:
            shows(screen, crowd="40 players · page 2 of")
            audit(screen)


def test_help_comes_in_steps_and_fits_at_400_percent(watch, card):
    options = ("--players", ",".join(NAMES[:6]), "--mode", "turns", "--board", 50)
    with party(*options, *card("hailstorms", "medium")) as live:
        screen = watch(live)
        tidy(screen, kind="Some weather", status=f"{NAMES[0]} to solve", rules="Turns")
        expect(screen.locator("#players .tag")).to_have_text(["waits"] * 5)
        assert RIDDLE not in "".join(screen.states)
        live.type("hint")
        shows(screen, clue=RIDDLE)
        for size in ((320, 256), (320, 180)):  # 1280 by 1024, and by 720
            resize(screen, size)
            for part in ("contrast", "timer", "tiles", "kind", "clue"):
                expect(screen.locator(f"#{part}")).to_be_in_viewport(ratio=1)
        audit(screen)
        live.type("hint")
        live.type("hint")
        tidy(screen, hint="HA", status="Anyone can steal it")
        live.type("hailstorms")
        tidy(screen, call="Who got it?")
        live.type(NAMES[2])
        tidy(screen, last=f"{NAMES[2]} rolls")
        live.type("pause")
        tidy(screen, halt="press Resume")
        assert screen.locator("#halt strong").bounding_box()["height"] > SIZES[-1][1] / 8


def test_the_show_moves_with_no_voice_and_the_controls_fade(watch, deck):
    with party("--players", "Ann,Bob,Cy", "--mode", "classic", *deck(), "--timer", 300) as live:
        first, second = live.wait_for("round")["solvers"]
        screen = watch(live, motion="no-preference")
        shows(screen, players="waits")
        live.type(f"{first} melon")
        shows(screen, miss=f"{first}: not “melon”")
        live.type(f"{second} lemon")
        roll = live.wait_for("round_over")["roll"]
        shows(screen, last=f"{second} rolls {roll}")
        expect(screen.locator("#last-die .pip")).to_have_count(roll)
        wanted = {"sweep", "die", "glow wrong", "glow right", f"pawn {2 * roll + 1}"}
        assert wanted <= set(screen.evaluate("moved"))
        expect(screen.locator("#controls")).to_have_css("opacity", "0")
        screen.keyboard.press("Tab")
        expect(button(screen, "High contrast")).to_be_focused()
        expect(screen.locator("#controls")).to_have_css("opacity", "1")

        watch(live)
        shows(screen, last="rolls")
        assert screen.evaluate("[moved, document.getAnimations()]") == [[], []]


def test_the_daily_puzzle_and_practice_mark_each_card(watch):
    with party("--players", "Ann", "--daily", "--timer", 300) as live:
        screen = watch(live)
        live.type(live.wait_for("round")["answer"])
        live.type("skip")
        tidy(screen, title="Today's puzzle", heading="3 of 5")
        marks = screen.locator(".mark")
        expect(marks).to_have_class(["mark right", "mark wrong", "mark now", "mark", "mark"])
        for _ in range(3):
            live.type("skip")
        tidy(screen, recap="5 out of 25")
        expect(screen.locator(".mark:visible")).to_have_class(["mark right", *["mark wrong"] * 4])
        expect(screen.locator("#tiles")).to_contain_class("unsolved")
        live.type("spelling practice")
        tidy(screen, title="Practice", heading="1 of 10")


def test_a_fact_is_shown_once_its_answer_is_out(watch, tmp_path):
    deck, fact = tmp_path / "facts.csv", "Sailors once ate one a day, to keep scurvy away."
    rows = (f'etcetera,{fruit},"{RIDDLE}","{fact}"\n' for fruit in ("lemon", "orange"))
    deck.write_text(f"category,answer,clue,fact\n{''.join(rows)}")
    with party(
        "--players", ",".join(NAMES[:6]), "--deck", deck, "--seed", 1, "--timer", 300
    ) as live:
        screen = watch(live)
        shows(screen, clue=RIDDLE)
        assert "scurvy" not in "".join(screen.states)
        live.type(f"{NAMES[1]}: {live.wait_for('round')['answer']}")
        tidy(screen, fact=fact)


def test_a_tie_shares_a_step_and_stays_after_the_goodbye(watch):
    with party("--players", ",".join(NAMES[:4]), "--daily", "--timer", 300) as live:
        screen = watch(live)
        for name in NAMES[:2]:
            live.type(f"{name}: {live.wait_for('round')['answer']}")
        for _ in range(3):
            live.type("skip")
        tidy(screen, podium="joint 1st")
        expect(screen.locator("#podium li")).to_have_count(1)
        expect(screen.locator("#podium bdi")).to_have_text(NAMES[:2])
        live.type("quit")
        live.type("yes")
        assert live.process.wait(PATIENCE) == 0
        tidy(screen, halt="To play again, start the game with --party.", podium="joint 1st")
        expect(screen.locator("#link")).to_be_hidden()
        audit(screen)


def test_wiz_shows_a_prompt_passes_an_undo_and_the_result(watch):
    options = ("--players", ",".join(NAMES[:2]), "--seed", 1, "--variant", "pick-wisely")
    with party(*options, game="wiz") as live:
        screen = watch(live)
        tidy(screen, call=f"{NAMES[0]}, name a letter", rules="letter", stock="2 to name")
        expect(screen.locator("#tiles")).to_have_text("")
        live.type("e")
        live.wait_for("turn")
        live.type("pass")
        tidy(screen, players="passed", tiles="E")
        word = shortest_word(live.wait_for("turn"))
        live.type(word)
        tidy(screen, last=word.upper())
        live.type("undo")
        expect(screen.locator("#last")).to_be_hidden()
        live.type(word)
        live.type("a")
        for _ in range(8):
            live.type("pass")
        tidy(screen, result=f"Round 1: {NAMES[1]} wins with {len(word) - 1} cards.")
        shows(screen, tally=f"{len(word) - 1} cards")


def test_six_hands_fit_and_a_tie_break_is_explained(watch, tmp_path):
    variant = tmp_path / "brief.toml"
    variant.write_text('description = "A brief game."\nrounds_to_win = 1\nstock_size = 2\n')
    options = ("--players", ",".join(NAMES[:6]), "--seed", 1, "--timer", 300)
    variants = ("--variant", "quick", "--variant", variant)
    with party(*options, *variants, game="wiz", serve=("--screen",)) as live:
        screen = watch(live)
        tidy(screen, hands=NAMES[5], rules="A brief game.")
        audit(screen)
        for letter in range(2):
            turns = [live.wait_for("turn") for _ in range(6)]
            scored = [each["player"] for each in live.events("word")]
            turn = next(
                t for t in turns if t["player"] not in scored and len(shortest_word(t)) == 3
            )
            live.type(f"{turn['player']} {shortest_word(turn)}")
            if not letter:
                tidy(screen, last=turn["player"])
        tidy(screen, result="on a tie-break: more of the letter", champion="wins!")


@pytest.mark.realtime
@pytest.mark.xdist_group("browser")
def test_the_screen_follows_the_voice_and_a_buzz_owns_a_spoken_guess(
    watch, model_folder, deck, monkeypatch
):
    answer = say("Lemon.")
    monkeypatch.delenv("MYSTIFY_PIPER")  # the system's voice is far quicker to make
    options = ("--players", "Alice,Robert,Maria", *deck(), "--timer", 300, "--rate", 1.2)
    with virtual_card() as sound, party(*options, card=sound) as live:
        socket, screen = Socket(live, live.url), watch(live)
        live.wait_for("say")
        # Or the host stops to explain that the microphone is muted.
        sound.say(np.random.default_rng(0).normal(0, 3, MIC_RATE), wait=False)
        live.wait_for("timer")
        socket.until(lambda: socket.room["timer"])
        rooms = [json.loads(state)["room"] for state in socket.received]
        counts = [len(room["tiles"]) for room in rooms if room["size"]]
        assert counts == sorted(counts)
        assert counts[0] == 0
        assert len(set(counts)) >= 4, "a loaded machine may turn two tiles at once"
        assert all(len(room["tiles"]) == 5 for room in rooms if room["clue"])

        live.wait_for_silence()
        screen.evaluate(RECORD_STAGES)
        robert = live.closing.enter_context(screen.context.browser.new_page())
        robert.goto(live.join)
        expect(join(robert, "Robert").locator("#buzz")).to_be_visible()
        live.wait_for("say", saying="Robert is on a phone")
        live.wait_for_silence()
        robert.click("#buzz")
        live.wait_for("buzz")
        sound.say(answer)
        assert live.wait_for("guess")["player"] == "Robert"
        socket.until(lambda: socket.room["reveal"] and not socket.room["size"])
        assert socket.room["reveal"]["words"] == ["LEMON"]
        live.wait_for("timer")
        expect(screen.get_by_role("timer")).to_be_visible()
        stages = screen.evaluate("stages")
        intro = stages.index(["Etcetera", "", ""])
        assert ["", "LEMON", ""] in stages[:intro]
        *reading, whole = stages[intro + 1 :]
        counts = [len(tiles) for _, tiles, clue in reading if not clue]
        assert len(counts) == len(reading) >= 2, stages  # a loaded machine may skip some
        assert counts == sorted(counts)
        assert whole == ["", live.events("round")[-1]["scramble"], "A sour fruit"]
        tidy(screen, last="Robert rolls")

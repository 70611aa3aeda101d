"""The phone's Python, run here with no browser."""

import random
import re
import string
from pathlib import Path

import numpy as np
import pytest

from tests.hearing.test_listener import blocks, staged
from tests.voices import say
from voice._cli.phone_worker import options_in
from voice._frontends.phone_app.echo_gate import EchoGate
from voice._frontends.phone_app.session import PhoneSession
from voice._frontends.phone_app.site.build import build
from voice._frontends.phone_app.site.packages import BuildError
from voice._frontends.phone_app.site.speech_model import model_files
from voice._frontends.phone_app.store import BrowserStore
from voice._hearing import array_search
from voice._hearing.vosk_recogniser import load_model
from voice._messages.audio import MIC_BLOCK
from voice._session.options import OptionsError
from voice._session.words import LEXICON
from voice._understanding import lexicon

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def recogniser(model_folder):
    return load_model(model_folder, LEXICON)


class Page:
    """Opens the app on what the browser has kept, and finishes each line at once."""

    def __init__(self, recogniser, folder):
        self._recogniser, self._folder = recogniser, folder
        self.kept, self.shown, self._lines = {}, {}, []
        self.now, self.full = 0.0, False

    def open(self, query="players=Ann&seed=3", sound=True):
        """With no query it stays on the home screen."""
        store, options = BrowserStore(dict(self.kept)), options_in(query)
        self.session = PhoneSession(options, store, self._post, self._folder)
        if self._recogniser:
            self.session.hear_with(self._recogniser)
        self.session.voice(self.now, sound)
        self.session.microphone(self.now, sound)
        said = self.send("play_address" if query else "home")
        del self.shown["hush"]  # that of whatever was being said before
        return said

    @property
    def room(self):
        return self.shown["state"]["room"]

    @property
    def own(self):
        return self.shown["state"]["own"]

    @property
    def answers(self):
        groups = (group for group in self.own["controls"] if group["place"] == "answers")
        return [each["label"] for group in groups for each in group["buttons"]]

    def press(self, label, tiles=""):
        buttons = (each for group in self.own["controls"] for each in group["buttons"])
        self.send("press", next(each["key"] for each in buttons if each["label"] == label), tiles)

    def wait(self, seconds, doing="tick"):
        for _ in range(seconds):
            self.now += 1
            self.send(doing)

    def send(self, method, *values):
        getattr(self.session, method)(self.now, *values)
        self.session.step()
        said = []
        while self._lines:
            line = self._lines.pop(0)
            said += [segment["text"] for segment in line["segments"]]
            self.session.said(self.now, line.get("number"))
            self.session.step()
        changes = self.session.store.changes_to(self.kept)
        self.session.store.written(not self.full)
        self.kept |= {} if self.full else changes
        self.kept = {name: data for name, data in self.kept.items() if data is not None}
        return " ".join(said)

    def _post(self, kind, content):
        self.shown[kind] = content
        if kind == "line":
            self._lines.append(content)


@pytest.fixture
def page(recogniser, tmp_path):
    return Page(recogniser, tmp_path / "decks")


def test_car_mode_is_remembered_until_it_is_turned_off(page):
    page.open()
    page.send("say", "shorter timer")
    page.send("say", "car mode")
    assert "The road comes first" in page.open()
    assert page.room["timer"]["length"] == 60
    page.send("say", "car mode off")
    assert page.room["timer"]["length"] < 30
    assert "road" not in page.open()


@pytest.mark.parametrize("part", ["voice", "microphone"])
def test_driving_has_one_button_only_while_the_host_can_speak_and_hear(page, part):
    page.open()
    page.send("drive", True)
    assert page.own["driving"]
    page.send(part, False)
    assert not page.own["driving"]
    page.send(part, True)
    assert page.own["driving"]


def test_a_race_by_voice_asks_for_names(page):
    assert "Say your name with each word" in page.open("game=wiz&players=Ann,Bob&variant=quick")


@pytest.mark.parametrize("piled_up", [False, True])
def test_a_phone_that_is_behind_judges_with_one_decode(page, recogniser, monkeypatch, piled_up):
    page.open()
    page.session.prepare()
    made, make = [], recogniser.decoder
    monkeypatch.setattr(recogniser, "decoder", lambda *args: made.append(args) or make(*args))
    for block, page.now in blocks(staged(say("Ann, my guess is pencil."))):
        page.session.sound(page.now, block.tobytes(), False)
        if not piled_up:
            page.session.step()
    assert page.send("tick").startswith("Sorry. Not")
    assert (() in made) != piled_up


def test_an_own_deck_is_kept_and_a_bad_file_leaves_it_in_place(page, tmp_path):
    page.open("")
    page.send("deck", "fruit.txt", b"lemon\nx\n")
    loaded, left_out, why = page.shown["home"]["deck"]["report"]
    assert (loaded, left_out) == ("Loaded 1 card from fruit.txt.", "Left out 1 row:")
    assert why.startswith("fruit.txt")
    page.send("deck", "fruit.txt", b"%PDF-1.4")
    assert page.shown["home"]["deck"]["report"][1].startswith("fruit.txt: it seems to be a PDF")
    (tmp_path / "decks" / "fruit.txt").unlink()
    page.open()
    assert sorted(page.room["tiles"]) == sorted("LEMON")
    page.send("home")
    page.send("choose", "Cards/Space")
    assert page.shown["home"]["deck"]["name"] == "Space"
    page.send("choose", "Cards/The usual cards")
    page.open()
    assert page.room["tiles"] == "IMLYAF"


def test_every_card_of_a_deck_comes_before_any_repeats(page):
    words = ["lemon", "mango", "peach", "grape", "cherry", "banana"]
    rows = "".join(f"etcetera,{word},A fruit\n" for word in words)
    page.open("")
    page.send("deck", "a.csv", f"category,answer,clue\nnames,Alice,A girl\n{rows}".encode())
    page.open("players=Ann&seed=3&mode=points&points=999", sound=False)
    dealt = []
    while len(dealt) < 14:
        if page.answers:
            page.press(page.answers[0])
        page.press("Skip")
        dealt += page.room["reveal"].words
        page.send("next")
        if page.room["paused"]:
            page.press("Resume")
    assert len({*dealt[:7]}) == len({*dealt[7:]}) == 7


def test_a_verdict_stays_until_it_is_spoken_or_else_until_next(page):
    page.open(sound=False)
    page.send("say", "family")
    page.wait(120)
    assert (page.own["held"], page.room["reveal"].words, page.room["tiles"]) == (
        True,
        ["FAMILY"],
        "",
    )
    page.send("next")
    assert not page.own["held"]
    page.open()
    page.send("say", "family")
    assert not page.own["held"]


def test_a_tap_stops_the_voice_and_leaves_the_verdict_to_be_read(page):
    page.open()
    page.session.say(page.now, "family")
    page._lines.clear()  # the first of them is still sounding
    assert page.send("touch") == ""
    assert "hush" in page.shown
    assert page.own["held"]
    assert "Ann rolls" in " ".join(page.own["news"])


@pytest.mark.parametrize(("sound", "doing"), [(False, "tick"), (True, "touch")])
def test_a_slow_typist_is_waited_for(page, sound, doing):
    page.open("game=mystify", sound)
    page.wait(200, doing)
    assert (page.own["wants_name"], page.room["players"]) == (True, [])
    page.send("say", "Ann")
    page.press("That's everyone")
    page.press("Yes")
    assert page.own["held"] != sound  # the rules are there to be read


def test_a_guess_that_several_may_have_made_is_claimed_by_a_button(page):
    page.open("players=Ann,Bob,Cy&seed=3&mode=points", sound=False)
    page.send("say", next(each for each in page.shown["events"] if "answer" in each)["answer"])
    assert page.answers == ["Ann", "Bob", "Cy"]
    page.press("Bob")
    assert [each["score"] for each in page.room["players"]] == [0, 5, 0]


def test_in_a_race_of_wiz_each_hand_can_be_taken_up(page):
    page.open("game=wiz&players=Ann,Bob&seed=3&variant=quick", sound=False)
    anns = page.own["hand"]
    page.press("Bob")
    bobs = page.own["hand"]
    page.press("Swap 2 for 1", bobs[:2])
    (swap,) = (each for each in page.shown["events"] if each["event"] == "exchange")
    assert (anns != bobs, swap["player"], swap["cards"]) == (True, "Bob", bobs[:2])


def test_the_row_of_moves_has_what_the_game_needs_most(page):
    def moves():
        groups = (group for group in page.own["controls"] if group["place"] == "moves")
        return [each["label"].partition(":")[0] for group in groups for each in group["buttons"]]

    page.open("")
    page.send("play", "dictate")
    assert moves() == ["Say it again", "Hint", "Skip", "Pause"]
    page.open()
    assert moves() == ["Hint", "Skip", "Pause"]
    page.send("say", "family")
    page.press("Undo")
    assert page.room["players"][0]["score"] == 0


@pytest.mark.parametrize(("sound", "how"), [(True, "say: resume"), (False, "Press Resume")])
def test_the_host_words_its_advice_for_the_voice_or_for_buttons(page, sound, how):
    page.open(sound=sound)
    page.press("Pause")
    assert how in page.room["captions"][-1].text


def test_a_letter_is_named_by_a_button(page):
    page.open("game=wiz&players=Ann,Bob&seed=3&variant=pick-wisely", sound=False)
    assert page.answers == [*string.ascii_uppercase]
    page.press("E")
    assert page.room["tiles"] == "E"


def test_home_keeps_the_players_and_goes_on_with_any_unfinished_game(page):
    page.open("", sound=False)
    for name in ("Ann", "Bob", "bob"):
        page.send("add_player", name)
    assert "is taken" in page.shown["home"]["notice"]
    page.send("choose", "Bob")
    page.send("play", "practice")
    tiles = page.room["tiles"]
    page.send("home")
    page.send("play_daily")
    page.open("", sound=False)
    home = page.shown["home"]
    (saved,) = home["unfinished"]
    assert (home["playing"], home["day"]["begun"], saved.title) == ("Ann", True, "Practice")
    page.send("resume", saved.game, saved.newer_saves)
    assert page.room["tiles"] == tiles


@pytest.mark.parametrize(
    "link", ["daily=soon&beat=3", "daily=2026-05-01&beat=99", "beat=3", "daily=9999-12-31&beat=3"]
)
def test_a_bad_link_is_explained_and_cannot_be_played(page, link):
    page.open("")
    page.send("link", f"#{link}")
    challenge = page.shown["home"]["challenge"]
    assert (challenge.day, "play today's" in challenge.text) == ("", True)


def test_a_lost_microphone_holds_the_game_until_it_is_back(page):
    page.open()
    assert page.send("away") == ""
    assert "can't find a microphone" in page.send("back", "missing")
    assert page.room["paused"]
    page.send("away")
    assert "I, M, L." in page.send("back", "")


def test_a_frozen_page_loses_no_time_from_the_round(page):
    page.open()
    page.now += 600
    assert "I, M, L." in page.send("tick")
    assert page.room["timer"]["left"] == 30


def test_full_storage_is_announced_once_with_a_phones_remedy(page):
    page.open()
    page.full = True
    said = "".join(page.send("say", "hint") for _ in range(3))
    assert said.count("free some space on the phone") == 1
    assert "MYSTIFY" not in said


def test_a_finished_game_can_be_followed_by_another(page):
    page.open()
    page.send("say", "quit")
    assert "Goodbye" in page.send("say", "yes")
    assert "finished" in page.shown
    assert "Welcome" in page.send("play_address")


def test_the_address_takes_the_command_lines_options(page):
    options = options_in("?game=wiz&players=Ann,Zo%C3%AB&variant=quick&car&events&utm_source=x")
    assert (options.players, options.wiz.variants, options.car) == (
        ("Ann", "Zoë"),
        ("quick",),
        True,
    )
    assert (options_in("?players=Ann").game, options_in("?events").game) == ("mystify", None)
    for query in ("seed=many", "game=chess"):
        with pytest.raises(OptionsError):
            options_in(query)
    said = page.open("players=Ann&mode=duel")
    assert re.search("ignored the options.*duel mode takes.*Shall we play", said)


def through_the_gate(*stretches):
    """Each stretch is a count of blocks, their loudness, and whether the phone is speaking."""
    gate, noise = EchoGate(), np.random.default_rng(1)

    passed = [[] for _ in stretches]
    for place, (count, level, sounding) in enumerate(stretches):
        for _ in range(count):
            samples = noise.normal(0, level, MIC_BLOCK).astype(np.int16)
            for block in gate.process(samples, sounding, place):
                passed[block.at].append(block)
    return passed


@pytest.mark.parametrize("room", [0, 300])
@pytest.mark.parametrize("delay", [0, 10, 35])
def test_a_late_echo_is_kept_out_and_the_answer_after_it_is_heard(room, delay):
    *_, line, echo, _, answer = through_the_gate(
        (100, room, False), (delay, room, True), (60, 3000, True), (delay, 3000, False),
        (12, room, False), (20, 3000, False),
    )  # fmt: skip
    assert not any(block.samples.any() for block in line + echo)
    assert all(block.samples.any() and not block.overlapped for block in answer)


def test_talk_that_outlasts_a_line_is_heard_again_but_its_cut_word_costs_nothing():
    *_, talk = through_the_gate((200, 30, False), (20, 3000, True), (80, 3000, False))
    heard = [block for block in talk if block.samples.any()]
    assert (len(heard), heard[0].overlapped, heard[-1].overlapped) == (30, True, False)


def lines_heard_at(room, echo):
    return (100, room, False), *[(30, echo, True), (10, room, True)] * 5, (60, room, False)


@pytest.mark.parametrize("room", [0, 300])
def test_a_player_can_interrupt_a_voice_that_the_microphone_does_not_hear(room):
    *_, line, word = through_the_gate(
        *lines_heard_at(room, room), (50, room, True), (20, 3000, True)
    )
    assert not any(block.interrupting for block in line[:40])
    assert [block.interrupting and block.overlapped for block in word] == [True] * 20


@pytest.mark.parametrize(("room", "echo"), [(0, 3000), (0, 15), (300, 3000), (300, 550)])
def test_nobody_can_interrupt_a_voice_that_it_hears_however_faintly(room, echo):
    *_, word = through_the_gate(*lines_heard_at(room, echo), (20, 3000, True))
    assert not any(block.interrupting or block.samples.any() for block in word)


def test_a_voice_that_is_turned_up_is_soon_shut_out_again():
    *_, line, _, following = through_the_gate(
        *lines_heard_at(30, 30), (150, 3000, True), (60, 30, False), (50, 3000, True)
    )
    assert not any(block.samples.any() for block in line[80:] + following)


def test_with_headphones_an_answer_over_the_reading_stops_it_and_counts(page):
    page.open("players=Ann&seed=3")
    page.session.prepare()
    page.session.say(page.now, "repeat")
    quiet = np.zeros(MIC_BLOCK, np.int16).tobytes()
    for sounding in [True] * 200 + [False] * 20:
        page.now += 0.02
        page.session.sound(page.now, quiet, sounding)
    start = page.now
    for block, at in blocks(staged(say("Family."))):
        page.session.sound(start + at, block.tobytes(), "hush" not in page.shown)
    page.session.step()
    assert "hush heard guess" in " ".join(event["event"] for event in page.shown["events"])
    assert [each["correct"] for each in page.shown["events"] if "correct" in each] == [True]


def test_the_browsers_search_for_sound_alikes_agrees_with_rapidfuzz():
    chance = random.Random(1)
    texts = ["".join(chance.choices(string.ascii_letters[:6], k=1 + n % 9)) for n in range(900)]
    ours, theirs = array_search.search_among(texts), lexicon.search_among(texts)
    for text in ("", "z", "abcdefabcdefa", *texts[:40]):
        assert ours(text, 25) == theirs(text, 25)


def test_the_phone_is_given_the_words_that_the_model_has(model_folder, recogniser):
    words = set(model_files(model_folder)["vosk/words.txt"].decode().split())
    tried = (ROOT / "decks/words/everyday.txt").read_text(encoding="utf-8").split()
    assert [word in words for word in tried] == list(map(recogniser.has_word, tried))


def test_the_phone_gets_the_desktops_versions_of_the_libraries():
    def pins(path):
        return dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / path).read_text(), re.MULTILINE))

    phone = pins("voice/_frontends/phone_app/site/wheels.lock")
    del phone["numpy"]  # only a later one is built for Pyodide
    assert phone.items() <= pins("requirements.lock").items()


def test_a_build_leaves_a_folder_of_other_things_alone(model_folder, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="Name a new or empty folder"):
        build(tmp_path, model_folder, print)
    assert (tmp_path / "index.html").read_text() == "mine"

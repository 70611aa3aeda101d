"""The command line, through real processes in typed play."""

import os
import re
import select
import subprocess
import sys
import time

import pytest

from tests.live import ROOT, live_game, run_typed

DECK = "category,answer,clue\netcetera,lemon,A sour fruit\n"


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "fruit.csv"
    path.write_text(DECK)
    return path


def test_a_typed_game_to_a_winner_and_its_events(deck):
    lines = ["Ann: melon", "Ann: lemon", "is it LEMON?", "Bob", "no"]
    done = run_typed("--players", "Ann,Bob,Cy", "--deck", deck, "--board", 1, lines=lines)
    assert (done.returncode, done.stderr) == (0, "")
    (dealt,) = done.events["round"]
    assert sorted(dealt["scramble"]) == sorted("LEMON")
    assert (dealt["category"], dealt["clue"]) == ("etcetera", "A sour fruit")
    assert done.events["timer"][0]["seconds"] == 30
    guesses = [(guess["player"], guess["correct"]) for guess in done.events["guess"]]
    assert guesses == [("Ann", False), ("Bob", True)]
    assert done.events["round_over"][0]["standings"]["Bob"] > 0
    assert done.events["game_over"][0]["winner"] == "Bob"
    assert done.stdout.endswith("Goodbye!\n")


def test_typed_play_has_live_timers(deck):
    with live_game("--text", "--players", "Ann", "--deck", deck, "--timer", 0.3) as game:
        timer, hint = game.wait_for("timer"), game.wait_for("hint")
        assert hint["at"] - timer["at"] >= 0.29
        assert game.wait_for("round_over")["winner"] == "host"


def answers(done):
    return [dealt["answer"] for dealt in done.events["round"]]


def test_a_seed_gives_the_same_game_whatever_was_played_or_chosen_before():
    first = run_typed("--players", "Ann,Bob,Cy", "--seed", 3, lines=["skip", "skip", "hard"])
    again = run_typed("--players", "Ann,Bob,Cy", "--seed", 3, lines=["skip", "skip", "hard"])
    assert first.stdout == again.stdout
    assert len(answers(first)) > 1


def test_no_scramble_returns_in_a_later_game_until_the_rest_are_used(tmp_path):
    words = ["apple", "grape", "mango", "peach"]
    (tmp_path / "list.txt").write_text("\n".join(words))
    options = ["--players", "Ann", "--deck", tmp_path / "list.txt"]
    drawn = [answer for _ in range(2) for answer in answers(run_typed(*options, lines=["skip"]))]
    assert sorted(drawn) == words


def test_decks_can_be_combined_and_bad_rows_are_named(deck, tmp_path):
    (tmp_path / "more.csv").write_text("category,answer\netcetera,grape\nnumbers,twelve\n")
    options = ["--players", "Ann", "--deck", deck, "--deck", tmp_path / "more.csv"]
    done = run_typed(*options, lines=["skip"])
    assert sorted(answers(done)) == ["grape", "lemon"]
    assert "row 3" in done.stdout
    assert "I left out 1" in done.stdout


def test_car_play_is_easy_and_slow_and_is_not_remembered():
    done = run_typed("--car", "--players", "Ann,Bob,Cy", "--seed", 3)
    assert done.stdout.count("The road comes first") == 1
    assert len(answers(done)[0]) <= 5
    assert done.events["timer"][0]["seconds"] == 60
    assert run_typed("--players", "Ann", "--seed", 3).events["timer"][0]["seconds"] == 30


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--players", "Ann,ann"], "is taken"),
        (["--players", "Ann,Host"], "is taken"),
        (["--players", ","], "as in Ann,Bob"),
        (["--players", "Ann", "--mode", "duel"], "takes 2 players"),
        (["--players", ",".join(f"P{seat}" for seat in range(41))], "teams"),
        (["--timer", "nan"], "from 0 to 3600"),
        (["--board", "0"], "whole number"),
        (["--deck", "no-such-deck.csv"], "no-such-deck.csv"),
    ],
)
def test_bad_options_get_a_clear_message(options, message):
    done = run_typed(*options)
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def on_a_terminal(*options, **variables):
    """All that the game writes to a terminal up to its first timer, and on leaving."""
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal", exc_type=ImportError)
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "voice.mystify", "--text", "--players", "Ann", *options]
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", **variables}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    written, deadline = b"", time.monotonic() + 30
    with subprocess.Popen([*command, "--seed", "3"], cwd=ROOT, env=env, **streams) as game:
        awaited = b"30 seconds" if "--plain" in options else b"Time"
        while game.poll() is None and time.monotonic() < deadline:
            if select.select([ours], [], [], 0.1)[0]:
                written += os.read(ours, 65536)
            if awaited and awaited in written:
                awaited = None
                os.write(ours, b"\x04")
        game.kill()
    os.close(ours)
    os.close(theirs)
    assert game.returncode == 0, written
    return written.decode()


YELLOW = re.compile(r"\x1b\[[\d;]*\b33\b[\d;]*m")


def test_the_terminal_shows_big_tiles_the_timer_and_the_standings():
    written = on_a_terminal()
    assert "█" in written
    assert "Ann 0" in written
    assert YELLOW.search(written)


def test_no_color_is_honoured():
    assert not YELLOW.search(on_a_terminal(NO_COLOR="1"))


def test_plain_mode_writes_only_whole_lines():
    written = on_a_terminal("--plain").replace("\r\n", "\n")
    assert all(char == "\n" or (char.isascii() and char.isprintable()) for char in written)
    assert "letters." in written


@pytest.mark.linux
@pytest.mark.parametrize("has_clipboard", [True, False])
def test_a_shared_result_is_printed_and_copied(tmp_path, monkeypatch, has_clipboard):
    copied, xclip = tmp_path / "copied", tmp_path / "xclip"
    xclip.write_text(f"#!/bin/sh\n/bin/cat > '{copied}'\n")
    xclip.chmod(0o755 if has_clipboard else 0o644)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":99")
    done = run_typed("--daily", "2027-01-31", "--players", "Ann", lines=[*["skip"] * 5, "share"])
    line = "Mystify 396: 0 of 25, 0 unaided"
    assert line in done.stdout
    assert ("It's on the clipboard" in done.stdout) == has_clipboard
    assert ("I found no clipboard" in done.stdout) != has_clipboard
    assert "Shall we play a full game?" in done.stdout.rpartition("clipboard")[2]
    assert (copied.read_text() if copied.exists() else None) == (line if has_clipboard else None)


def test_a_spelling_test_that_is_asked_for_in_typed_play_says_that_it_needs_a_voice():
    assert "needs my voice" in run_typed("--players", "Ann", lines=["spelling test"]).stdout

"""Measures reply delay, launch, CPU and memory beside the baseline listener (Linux only).

    python -m scripts.benchmark_speed HEARING_SET [--words 40]

HEARING_SET is the folder with score.py, baseline.py, cases.tsv and clips/. The real game runs on
the virtual sound card, and every delay is read from recordings of its microphone and speaker.
"""

import argparse
import csv
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from tests.live import live_game, system_voice
from tests.sound_card import RAW, virtual_card
from tests.speaking.processes import children
from voice._messages.audio import BLOCK_SECONDS, MIC_BLOCK, MIC_RATE
from voice._storage import lexicon

AUDIBLE = 100
LAUNCHES = 5
PATIENCE = 8.0
DELAY_SHARE = 0.3  # of the baseline's delay and the card's round trip together
CPU_SHARE = 0.8
LOAD_VOSK = (
    "import os, vosk; vosk.SetLogLevel(-1); vosk.Model(os.environ['MYSTIFY_MODEL']); os._exit(0)"
)
ECHO_BACK = """
import sounddevice, sys
def copy(heard, played, *_): played[:] = heard
with sounddevice.Stream(16000, 320, channels=1, latency='low', callback=copy):
    print(flush=True); sys.stdin.read()
"""


class Meter:
    """The level of every 20 ms at one end of the card, and when it was recorded."""

    def __init__(self, card, device):
        monitor = card.variables[device] + ".monitor"
        command = ["parec", *RAW, "--latency-msec=10", "-d", monitor]
        self.process = subprocess.Popen(command, env=card.env, stdout=subprocess.PIPE)
        self._frames = []
        threading.Thread(target=self._record, daemon=True).start()

    def _record(self):
        while audio := self.process.stdout.read(2 * MIC_BLOCK):
            self._frames.append((time.monotonic(), np.frombuffer(audio, np.int16).std()))

    def first_sound(self, after):
        while time.monotonic() - after < PATIENCE:
            if found := [at for at, level in self._frames if at > after and level > AUDIBLE]:
                return found[0] - BLOCK_SECONDS
            time.sleep(0.1)
        return None

    def speech_end(self, after):
        """The end of the last frame within 20 dB of the loudest, as the scorer has it."""
        frames = [(at, level) for at, level in self._frames if at > after]
        loudest = max(level for _, level in frames)
        return max(at for at, level in frames if level > loudest / 10)


@contextmanager
def metered_card():
    with virtual_card() as card:
        mic, speaker = Meter(card, "VSC_MIC"), Meter(card, "VSC_SPEAKER")
        try:
            yield card, mic, speaker
        finally:
            for meter in (mic, speaker):
                meter.process.kill()


@contextmanager
def fresh_home(card, piper):
    with tempfile.TemporaryDirectory() as home:
        env = card.env | {"MYSTIFY_HOME": home}
        yield env if piper else system_voice(env)


def round_trip():
    click = (np.random.default_rng(0).normal(0, 3000, MIC_BLOCK * 5)).astype(np.int16)
    with metered_card() as (card, mic, speaker):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", ECHO_BACK], env=card.env, **pipes) as echo:
            echo.stdout.readline()
            trips = []
            for _ in range(9):
                time.sleep(0.5)
                began = time.monotonic()
                card.say(click)
                trips.append(speaker.first_sound(began) - mic.first_sound(began))
    return statistics.median(trips)


def peak_megabytes(pid):
    """The peaks of the game and its workers, added up: shared libraries count more than once."""
    own = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(own[1]) / 1024 + sum(map(peak_megabytes, children(parent=pid)))


def reply_delays(clips, player_count, piper):
    """The reply to a bare right answer begins with the verdict, however many are playing."""
    names = random.Random(0).sample(sorted(lexicon.given_names() - set(clips)), player_count)
    delays = []
    with metered_card() as (card, mic, speaker), fresh_home(card, piper) as env:
        deck = Path(env["MYSTIFY_HOME"], "deck.txt")
        deck.write_text("\n".join(clips))
        options = ["--players", ",".join(names), "--mode", "points", "--points", 9999]
        with live_game(*options, "--deck", deck, "--rate", 3, "--seed", 1, env=env) as game:
            for _ in clips:
                answer = game.wait_for("round", timeout=200)["answer"]
                game.wait_for("timer", timeout=200)
                game.wait_for_silence(seconds=0.8)
                began = time.monotonic()
                card.say(clips[answer])
                if replied := speaker.first_sound(began):
                    delays.append(replied - mic.speech_end(began))
                if len(game.events("paused")) > len(game.events("resumed")):
                    game.type("resume")  # the word was heard as "stop"
                if len(game.events("round_over")) < len(game.events("timer")):
                    game.type("skip")
            return delays, peak_megabytes(game.process.pid)


def launch_seconds(piper):
    """With nothing cached, and then the median of later launches."""
    seconds = []
    with metered_card() as (card, _, speaker), fresh_home(card, piper) as env:
        for _ in range(1 + LAUNCHES):
            began = time.monotonic()
            with live_game(env=env) as game:
                game.wait_for("say")
                seconds.append(speaker.first_sound(began) - began)
                game.process.terminate()
                game.process.wait()
            time.sleep(0.5)
    return seconds[0], statistics.median(seconds[1:])


def vosk_load_seconds():
    began = time.monotonic()
    subprocess.run([sys.executable, "-c", LOAD_VOSK], check=True)
    return time.monotonic() - began


def scored(folder, *listener):
    """The verdict's delay on right answers in quiet, and the CPU over a sample of every suite."""

    def score(*options):
        command = [sys.executable, folder / "score.py", *options, "--", sys.executable, *listener]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    row = re.search(r"^right/quiet.*", score("--only", "right/quiet", "--limit", "40"), re.M)
    cpu = re.search(r"audio: ([\d.]+)", score("--limit", "8"))
    return float(row[0].split()[-2]), float(cpu[1])


def read_clips(folder, count):
    with (folder / "cases.tsv").open(encoding="utf-8") as file:
        cases = [case for case in csv.DictReader(file, delimiter="\t") if case["suite"] == "right"]
    clips = {}
    for case in random.Random(0).sample(cases, len(cases)):
        if len(clips) == count:  # many recordings are of the same word
            break
        audio, rate = soundfile.read(folder / "clips" / case["clips"])
        assert rate == MIC_RATE
        clips[case["answer"]] = (audio * 12_000 / abs(audio).max()).astype(np.int16)
    return clips


def against(share, most):
    outcome = "meets" if share <= most else "MISSES"
    return f"{share:.2f} times the baseline's, which {outcome} the target of {most}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="HEARING_SET")
    parser.add_argument("--words", type=int, default=40)
    args = parser.parse_args()
    listeners = {
        "baseline": (args.folder / "baseline.py", os.environ["MYSTIFY_MODEL"]),
        "game": ("-m", "voice", "replay"),
    }
    scores = {name: scored(args.folder, *listener) for name, listener in listeners.items()}
    for name, (delay, cpu) in scores.items():
        print(f"{name}: verdict after {delay:.0f} ms of audio; {cpu:.3f} s of CPU a second")
    (baseline_ms, baseline_cpu), (_, cpu) = scores.values()
    print(f"CPU: {against(cpu / baseline_cpu, CPU_SHARE)}")
    trip_ms = 1000 * round_trip()
    print(f"the card's round trip: {trip_ms:.0f} ms")
    clips = read_clips(args.folder, args.words)
    for count, piper in ((1, True), (4, False), (40, False)):
        delays, megabytes = reply_delays(clips, count, piper)
        print(
            f"{count} playing, {'Piper' if piper else 'system voice'}: {len(delays)} replies to"
            f" {len(clips)} words, median {1000 * statistics.median(delays):.0f} ms,"
            f" slowest {1000 * max(delays):.0f} ms; peak memory {megabytes:.0f} MB"
        )
        share = 1000 * statistics.median(delays) / (baseline_ms + trip_ms)
        print(f"  delay: {against(share, DELAY_SHARE)}")
    load = statistics.median(vosk_load_seconds() for _ in range(LAUNCHES))
    print(f"importing Vosk and loading its model: {load:.2f} s")
    for piper in (False, True):
        first, later = launch_seconds(piper)
        voice = "Piper" if piper else "system voice"
        print(f"launch to first word, {voice}: {first:.2f} s the first time, then {later:.2f} s")


if __name__ == "__main__":
    main()

"""Scores the understanding on the unread fifth of the corpus, for docs/understanding.md.

    python -m scripts.benchmark_requests
    python -m scripts.benchmark_requests --rooms quiet,lounge --set SET --sample 400

Speech needs flite, and SET is the folder of recordings that docs/hearing.md describes.
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from tests.evening import Evening, mystify
from voice._language.en.corpus import UNREAD, Corpus
from voice._messages.audio import BLOCK_SECONDS, MIC_BLOCK
from voice._messages.listening import Attempt, Cost, Expectation, Match, Request, Unclear
from voice._rules.cards import Category, Entry
from voice._session.games import GAMES
from voice._session.options import Options
from voice._storage import lexicon as word_lists
from voice._understanding.judge import read_transcript
from voice._understanding.lexicon import Lexicon
from voice._understanding.meanings import commands_by_label

PLAYERS = ("Kate", "David", "Lucy", "Tom")
FILLINGS = {
    "name": ("Emma", "Oliver", "Sarah", "Jacob"),
    "number": ("two", "three", "four"),
    "letter": ("B", "K", "M", "T"),
    "subject": ("animals", "space", "food"),
    "game": ("word scout wiz",),
}
ANSWER = "window"
VOICES = ("rms", "slt", "awb")
OUTCOMES = ("right", "asked", "missed", "harm")


@dataclass(frozen=True)
class Case:
    group: str
    labels: tuple[str, ...]
    text: str
    expectation: Expectation


def moments():
    """Returns what the real host expects at several points of an evening, the usual ones first."""

    def after(evening, *lines):
        for line in lines:
            evening.type(line)
        return evening.host.expectation()

    def game(players=PLAYERS, **options):
        card = Entry(Category.ETCETERA, ANSWER, "You look through it")
        return mystify(players, [card], options, games=GAMES)

    return {
        "round": after(game(mode="points"), f"Kate: {ANSWER}", "Tom: widow n"),
        "wiz": after(Evening(Options(game="wiz", players=PLAYERS, drawn_seed=1))),
        "question": after(game(), "new game"),
        "paused": after(game(), "pause"),
        "away": after(game(), "Tom is sitting out"),
        "teams": after(game(), "play in teams"),
        "names": after(game(()), "Kate"),
        "over": after(game(mode="points", points=1), f"Kate: {ANSWER}"),
    }


def cases(lexicon):
    """Puts each request at the first moment that takes it. Talk goes round the usual moments."""
    rng, known = random.Random(0), moments()
    for label, sentences in lexicon.corpus.read(UNREAD).items():
        labels = tuple(label.replace("play-game", "play-wiz").split("+"))
        order = {"pass": ["wiz"], "resume": ["paused"]}.get(label, known)
        fitting = [
            known[name]
            for name in order
            if {*labels} <= {"guess", *commands_by_label(known[name].commands, lexicon)}
        ]
        group = "two requests" if len(labels) > 1 else "requests"
        for words in sentences:
            if label in ("talk", "guess"):
                group, at = label.replace("guess", group), known[rng.choice(("round", "wiz"))]
            else:
                group, at = (group, fitting[0]) if fitting else ("not possible", known["round"])
            yield Case(group, labels, filled(words, label, at, rng), at)


def filled(words, label, expectation, rng):
    seated = rng.sample(expectation.players or PLAYERS, k=len(expectation.players or PLAYERS)) * 9
    playable = [word for word in expectation.targets if len(word) > 3] or expectation.targets

    def filling(found):
        if found[1] in ("player", "team"):
            return seated.pop()
        if found[1] == "word":
            return rng.choice(playable).lower() if "guess" in label else "lantern"
        return rng.choice(FILLINGS[found[1]])

    return re.sub(r"\{(\w+)\}", filling, " ".join(words))


def outcome(case, parts, lexicon):
    """Harm is a wrong request that changes the game, or a guess that was not meant."""
    by_label = commands_by_label(case.expectation.commands, lexicon)
    wanted = {each.name: label for label in case.labels for each in by_label.get(label, ())}
    costs = {each.name: each.cost for each in case.expectation.commands}
    taken, others = set(), []
    for part in parts:
        if isinstance(part, Attempt) and part.match is Match.YES and "guess" in case.labels:
            taken.add("guess")
        elif isinstance(part, Attempt) and spends(part, case.expectation):
            return "harm"
        elif not (isinstance(part, Request) and part.sure):
            others.append(part)
        elif part.command in wanted and all(was_said(value, case) for value in part.values):
            taken.add(wanted[part.command])
        elif costs[part.command] is not Cost.MOMENT:
            return "harm"
    if case.group == "not possible":
        return "right" if parts == (Unclear(),) else "asked" if others else "missed"
    if taken == {*case.labels} or (case.group == "talk" and not parts):
        return "right"
    return "asked" if others else "missed"


def spends(attempt, expectation):
    """In Wiz, a word that is refused costs nothing."""
    return attempt.match is Match.YES or (attempt.match is Match.NO and expectation.scramble)


def was_said(value, case):
    return value.lstrip("-").isdigit() or value.lower() in case.text.lower()


def read(case, _number, lexicon):
    return read_transcript(case.text, case.expectation, 0, lexicon).parts


def hearer(room, folder, lexicon):
    """Returns a function that speaks a case in the room, and gives what the listener heard."""
    sys.path.insert(0, str(folder))
    from score import Rooms

    from voice._hearing.listener import Listener
    from voice._hearing.vosk_recogniser import load_model

    rooms, listener = (
        Rooms(folder / "clips"),
        Listener(load_model(Path(os.environ["MYSTIFY_MODEL"]), lexicon), lexicon),
    )

    def hear(case, number, _lexicon):
        with tempfile.TemporaryDirectory() as scratch:
            clip = f"{scratch}/said.wav"
            speak = ["flite", "-voice", VOICES[number % len(VOICES)], "-t", case.text, "-o", clip]
            subprocess.run(speak, check=True)
            audio = (rooms.stage([clip], room, random.Random(number))[0] * 32767).astype("int16")
        listener.reset()
        listener.expect(case.expectation)
        blocks = audio[: len(audio) // MIC_BLOCK * MIC_BLOCK].reshape(-1, MIC_BLOCK)
        heard = [
            each
            for at, block in enumerate(blocks)
            for each in listener.feed(block, at * BLOCK_SECONDS)
        ]
        heard += listener.flush(len(blocks) * BLOCK_SECONDS)
        return tuple(part for each in heard for part in each.parts)

    return hear


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", default="text", help="any of text,quiet,lounge")
    parser.add_argument("--set", type=Path, help="the folder of recordings")
    parser.add_argument("--sample", type=int, help="score only this many sentences")
    parser.add_argument("--trial", type=Path, help="score a trial, and list its failures")
    options = parser.parse_args()
    lexicon = Lexicon(word_lists, corpus=Corpus(options.trial))
    listed = list(cases(lexicon))
    if options.sample:
        listed = [each for each in listed if each.group in ("requests", "talk")]
        listed = random.Random(0).sample(listed, options.sample)
        listed.sort(key=lambda case: len(case.expectation.commands))  # so grammars are built once
    print(f"{'':24}{'cases':>6}" + "".join(f"{name:>8}" for name in OUTCOMES))
    for room in options.rooms.split(","):
        understand = read if room == "text" else hearer(room, options.set, lexicon)
        counts, times = defaultdict(Counter), []
        for number, case in enumerate(listed):
            began = time.process_time()
            parts = understand(case, number, lexicon)
            times.append(time.process_time() - began)
            result = outcome(case, parts, lexicon)
            counts[case.group][result] += 1
            if options.trial and result != "right":
                print(case.group, result, *case.labels, repr(case.text), parts, file=sys.stderr)
        for group, count in sorted(counts.items()):
            shares = "".join(f"{100 * count[name] / count.total():8.1f}" for name in OUTCOMES)
            print(f"{f'{group}/{room}':24}{count.total():6}{shares}")
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"processor time a sentence: median {median * 1000:.1f} ms, 95% {slow * 1000:.1f} ms")


if __name__ == "__main__":
    main()

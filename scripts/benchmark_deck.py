"""Speaks every answer of a deck in two synthetic voices, and judges it with `replay`.

    python -m scripts.benchmark_deck [DECK]

The voices are those of the tests, which say a word the same way every time. MYSTIFY_MODEL and
MYSTIFY_PIPER name the models.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import soundfile

from tests.voices import RATE, say
from voice._rules.cards import Entry
from voice._storage.decks import BUILT_IN, read_deck

VOICES = ("piper", "espeak")
HISS = 10  # a quiet room, in steps of 32,768
LEAST_ACCEPTED = 0.99


def staged(answer: str, voice: str) -> np.ndarray:
    audio = np.pad(say(f"{answer}.", voice), (RATE, 2 * RATE))
    return (audio + np.random.default_rng(0).normal(0, HISS, len(audio))).astype(np.int16)


def outcomes(voice: str, entries: tuple[Entry, ...]) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        cases = []
        for number, entry in enumerate(entries):
            path = f"{scratch}/{number}.wav"
            soundfile.write(path, staged(entry.answer, voice), RATE)
            case = {"answer": entry.answer, "category": entry.category, "players": ["Sam"]}
            cases.append(json.dumps({"audio": path, **case}))
        listing = Path(scratch, "cases.jsonl")
        listing.write_text("\n".join(cases))
        judged = subprocess.check_output([sys.executable, "-m", "voice", "replay", listing])
    verdicts = (json.loads(line)["verdicts"] for line in judged.splitlines())
    return [found[0]["verdict"] if found else "nothing" for found in verdicts]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", nargs="?", type=Path, default=BUILT_IN)
    entries = read_deck(parser.parse_args().deck).entries
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda voice: outcomes(voice, entries), VOICES))
    for entry, *found in zip(entries, *results, strict=True):
        if set(found) != {"correct"}:
            print(f"{entry.category:18}{entry.answer:14}{'  '.join(found)}")
    for voice, found in zip(VOICES, results, strict=True):
        shares = (f"{kind} {found.count(kind) / len(found):.1%}" for kind in sorted(set(found)))
        print(f"{voice}: {', '.join(shares)}")
    return int(min(found.count("correct") for found in results) < LEAST_ACCEPTED * len(entries))


if __name__ == "__main__":
    sys.exit(main())

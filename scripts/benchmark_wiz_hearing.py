#!/usr/bin/env python3
"""Measures how fairly Wiz hears recorded words, with hands dealt to fit or just miss each one."""

import argparse
import csv
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from voice._hearing.listener import Listener
from voice._hearing.vosk_recogniser import load_model
from voice._host import controls, people
from voice._host.wiz import requests
from voice._messages.audio import MIC_BLOCK, MIC_RATE
from voice._messages.listening import Attempt, Expectation, Kind, Match
from voice._session.words import LEXICON
from voice._storage.dictionary import dictionary, letter_cards

SHORTEST_WORD = 3
SPARE_CARDS = 3
LEAST_TAKEN, MOST_BENT = 95, 3
HISS = 10  # a quiet room, in steps of 32,768
COMMANDS = tuple(each.command for each in (*requests.ACTIONS, *controls.ACTIONS, *people.ACTIONS))


def recordings(folder: Path, suite: str = "right") -> list[tuple[str, Path]]:
    with (folder / "cases.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["suite"] == suite]
    words = dictionary().load("all")
    return [
        (row["answer"], folder / "clips" / row["clips"])
        for row in rows
        if row["answer"].upper() in words and len(row["answer"]) >= SHORTEST_WORD
    ]


def deal(word: str, rng: random.Random) -> Expectation:
    """The word's letters and a few more cards. The first card is the stock's."""
    cards = "".join(rng.sample(word.upper(), len(word)) + rng.sample(letter_cards(), SPARE_CARDS))
    found = dictionary().load("all").spelled_from(cards, using=cards[0])
    playable = [each.lower() for each in found if len(each) >= SHORTEST_WORD]
    playable.sort(key=len, reverse=True)
    return Expectation(Kind.WORD, tuple(playable), cards, ("Sam",), COMMANDS)


def deal_to_miss(word: str, rng: random.Random) -> Expectation:
    """A hand that can play the nearest word by sound, but not this one or any homophone."""
    words = dictionary().load("all")
    for near in LEXICON.sound_alikes(word, 200):
        if near.upper() in words and len(near) >= SHORTEST_WORD:
            hand = deal(near, rng)
            if not any(LEXICON.sound_the_same(word, target) for target in hand.targets):
                return hand
    raise ValueError(f"no hand just misses {word}")


def attempts(listener: Listener, hand: Expectation, clip: Path) -> Iterator[Attempt]:
    speech = soundfile.read(clip, dtype="int16")[0]
    audio = np.concatenate([np.zeros(MIC_RATE), speech, np.zeros(2 * MIC_RATE)])
    audio += np.random.default_rng(0).normal(0, HISS, len(audio))
    samples = np.clip(audio, -32768, 32767).astype(np.int16)
    listener.reset()
    listener.expect(hand)
    for end in range(MIC_BLOCK, len(samples) + 1, MIC_BLOCK):
        for heard in listener.feed(samples[end - MIC_BLOCK : end], end / MIC_RATE):
            yield from (part for part in heard.parts if isinstance(part, Attempt))


def outcome(word: str, attempt: Attempt | None) -> str:
    if attempt is None:
        return "ignored"
    if attempt.match is Match.UNSURE:
        return "asked again"
    verb = "taken" if attempt.match is Match.YES else "refused"
    return verb if LEXICON.sound_the_same(word, attempt.text) else f"{verb} as another word"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="folder with cases.tsv and clips/")
    parser.add_argument("model", type=Path, help="the Vosk model's folder")
    parser.add_argument("--limit", type=int, help="most recordings to use")
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    args = parser.parse_args()

    listener, rng = Listener(load_model(args.model, LEXICON), LEXICON), random.Random(0)
    clips = recordings(args.recordings)
    clips = rng.sample(clips, len(clips))[: args.limit]
    shares = {}
    for name, dealer, fair in (
        ("playable", deal, "taken"),
        ("unplayable", deal_to_miss, "refused"),
    ):
        counts: Counter[str] = Counter()
        began = time.process_time()
        for word, clip in clips:
            attempt = next(attempts(listener, dealer(word, rng), clip), None)
            counts[outcome(word, attempt)] += 1
            if args.verbose and outcome(word, attempt) != fair:
                print(f"  {word}: {attempt}")
        shares[name] = Counter({key: 100 * count / len(clips) for key, count in counts.items()})
        figures = ", ".join(f"{key} {share:.1f}%" for key, share in shares[name].most_common())
        cost = (time.process_time() - began) / len(clips)
        print(f"{len(clips)} {name} words: {figures}; {cost:.2f} s of CPU a turn", flush=True)
    chatter = recordings(args.recordings, "chatter")[: args.limit]
    played = [
        [each.text for each in attempts(listener, deal(word, rng), clip) if each.match is Match.YES]
        for word, clip in chatter
    ]
    print(f"{len(chatter)} clips of chatter played {[word for some in played for word in some]}")
    bent = shares["unplayable"]["taken as another word"]
    return int(shares["playable"]["taken"] < LEAST_TAKEN or bent > MOST_BENT)


if __name__ == "__main__":
    sys.exit(main())

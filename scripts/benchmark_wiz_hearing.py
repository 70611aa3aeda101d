#!/usr/bin/env python3
"""Plays recorded words into turns of WordScout Wiz, with hands that fit or just miss each."""

import argparse
import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from voice._hearing.recogniser import load_model
from voice._hearing.sounds import sound_keys
from voice._host.activity import Offer
from voice._host.host import Host
from voice._host.lobby import Opening
from voice._host.outputs import Report
from voice._host.settings import Settings
from voice._host.wiz.commands import PLAY
from voice._host.wiz.game_host import WizHost
from voice._host.wiz.play import Wishes
from voice._language.audio import MIC_BLOCK, MIC_RATE
from voice._rules.wiz.judging import minus
from voice._rules.wiz.knobs import Rules
from voice._rules.wiz.rounds import deal, new_game
from voice._storage.dictionary import dictionary, letter_cards
from voice._storage.models import find_vosk
from voice._tables.ears import Ears
from voice._tables.seat import flush
from voice._tools.wiz import TITLE, kit

SPARE_CARDS = 2
SPEECH_LEVEL, QUIET_DB = 0.05, 45
MOVES = ("word", "pass", "exchange", "undo", "refused", "ask")


class Moves(list):
    def show(self, output: object) -> None:
        if isinstance(output, Report) and output.event in MOVES:
            self.append(output)


def in_a_quiet_room(paths: list[Path]) -> np.ndarray:
    speech = np.concatenate([soundfile.read(path)[0] for path in paths])
    power = (speech[: len(speech) // MIC_BLOCK * MIC_BLOCK].reshape(-1, MIC_BLOCK) ** 2).mean(1)
    speech *= SPEECH_LEVEL / np.sqrt(power[power > power.max() / 100].mean())
    audio = np.pad(speech, (MIC_RATE, 2 * MIC_RATE))
    audio += np.random.default_rng(0).normal(0, SPEECH_LEVEL / 10 ** (QUIET_DB / 20), len(audio))
    return (np.clip(audio, -1, 1) * 32767).astype(np.int16)


def cards_for(word: str, fits: bool, rng: Random) -> tuple[str, str]:
    """A stock letter and a hand. One that just misses lacks a single card."""
    stock, *hand = rng.sample(word, len(word))
    lacking = "" if fits else hand.pop()
    others = minus(letter_cards(), word).replace(lacking, "")
    hand += rng.sample(others, max(Rules.hand_size, len(word) - 1 + SPARE_CARDS) - len(hand))
    return stock, "".join(sorted(hand))


def outcome(model: object, audio: np.ndarray, word: str, stock: str, hand: str) -> tuple[str, str]:
    game, _ = deal(new_game(("Alice", "Robert"), Rules(), letter_cards(), 0))
    hands = {**game.round.hands, "Alice": hand}
    game = replace(game, round=replace(game.round, stock=stock * 2, hands=hands))
    offer = Offer(TITLE, PLAY, lambda stage: WizHost(stage, kit(0, Wishes(), [game])))
    host = Host([offer], Opening(PLAY.name, resume=True), Settings())
    ears, moves = Ears(model), Moves()
    host.listen_with(ears.can_hear)
    host.tick(0.0)
    for end in range(MIC_BLOCK, len(audio) + 1, MIC_BLOCK):
        now = end / MIC_RATE
        flush(host, [moves], now)
        ears.feed(host, audio[end - MIC_BLOCK : end], now, overlapped=False)
        host.tick(now, ears.listener.speech_since)
    if not moves:
        return "nothing", ""
    first = min(moves, key=lambda move: MOVES.index(move.event))
    text = str(first.fields.get("text", ""))
    if first.event == "word":
        same = word and sound_keys(text) & sound_keys(word.lower())
        return "taken" if same else "another word scored", text
    return first.event, text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="folder with cases.tsv and clips/")
    parser.add_argument("--seed", type=int, default=0, help="of the hands")
    parser.add_argument("--details", action="store_true", help="list the unfair outcomes")
    args = parser.parse_args()
    with (args.recordings / "cases.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    known = dictionary().load("all")
    words = [row for row in rows if row["suite"] == "right" and row["answer"].upper() in known]
    chatter = [row for row in rows if row["suite"] == "chatter"]
    model, rng = load_model(find_vosk(None)), Random(args.seed)
    for name, cases in (("playable", words), ("one card short", words), ("chatter", chatter)):
        outcomes: Counter[str] = Counter()
        for case in cases:
            word = "" if cases is chatter else case["answer"].upper()
            dealt_for = word or "".join(rng.sample(letter_cards(), Rules.hand_size))
            stock, hand = cards_for(dealt_for, name != "one card short", rng)
            clips = [args.recordings / "clips" / clip for clip in case["clips"].split()]
            result, text = outcome(model, in_a_quiet_room(clips), word, stock, hand)
            outcomes[result] += 1
            if args.details and (result != "taken" if name == "playable" else result[0] in "tape"):
                print(f"  {word} with {stock} and {hand}: {result} {text}")
        shares = (f"{result} {count / len(cases):.1%}" for result, count in outcomes.most_common())
        print(f"{name}, {len(cases)} cases: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()

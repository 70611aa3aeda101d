#!/usr/bin/env python3
"""Builds the word lists that hearing needs, in decks/words/, from CMUdict and SCOWL."""

import argparse
import re
from collections import defaultdict
from pathlib import Path

WORDS = Path(__file__).resolve().parent.parent / "decks" / "words"
DIALECTS = ("english", "american", "british", "british_z")
SIZES = (10, 20, 35, 40, 50)
EVERYDAY_SIZE = 35
# One character a phoneme, so that an edit distance over strings is one over sounds. Vowels are
# capitals. The consonants not listed are their ARPAbet letter in lower case.
PHONEMES = {
    "AA": "A", "AE": "Q", "AH": "V", "AO": "C", "AW": "W", "AY": "Y", "EH": "E", "ER": "R",
    "EY": "X", "IH": "I", "IY": "J", "OW": "O", "OY": "P", "UH": "H", "UW": "U",
    "CH": "c", "DH": "q", "HH": "h", "JH": "j", "NG": "x", "SH": "u", "TH": "o", "ZH": "i",
}  # fmt: skip
SCHWA = "B"


def encode(phoneme: str) -> str:
    bare = phoneme.rstrip("012")
    return SCHWA if phoneme == "AH0" else PHONEMES.get(bare, bare.lower())


def read_cmudict(path: Path) -> dict[str, list[str]]:
    sounds = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        entry, *phonemes = line.partition("#")[0].split()
        word, sound = entry.partition("(")[0], "".join(map(encode, phonemes))
        if re.fullmatch("[a-z][a-z']*", word) and sound not in sounds[word]:
            sounds[word].append(sound)
    return sounds


def read_scowl(folder: Path, kind: str, size: int) -> set[str]:
    paths = [folder / f"{dialect}-{kind}.{size}" for dialect in DIALECTS]
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in paths if path.exists()]
    return set(" ".join(texts).split())


def commonness(scowl: Path, pronounced: set[str]) -> dict[str, int]:
    """The smallest SCOWL size that holds each word, leaving out possessives."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        listed = read_scowl(scowl, "words", size) | read_scowl(scowl, "upper", size)
        plain = {word for word in listed if "'" not in word}
        for word in sorted(map(str.lower, plain | read_scowl(scowl, "contractions", size))):
            if word in pronounced:
                sizes.setdefault(word, size)
    return sizes


def everyday(scowl: Path) -> list[str]:
    lists = [read_scowl(scowl, "words", size) for size in SIZES if size <= EVERYDAY_SIZE]
    return sorted(word for word in set().union(*lists) if re.fullmatch("[a-z]+", word))


def write(name: str, about: str, lines: list[str]) -> None:
    header = [f"# {about}", "# Made by scripts/build_lexicon.py."]
    (WORDS / name).write_text("\n".join([*header, *lines, ""]), encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmudict", type=Path, help="folder with cmudict.dict and its LICENSE")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--scowl-notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    args = parser.parse_args()

    sounds = read_cmudict(args.cmudict / "cmudict.dict")
    write(
        "pronunciations.txt",
        "Words and their sounds, one character a phoneme. From CMUdict: see NOTICE-CMUdict.txt.",
        [" ".join([word, *sounds[word]]) for word in sorted(sounds)],
    )
    write(
        "commonness.txt",
        "Words and their SCOWL size, commonest first. From SCOWL: see NOTICE-SCOWL.txt.",
        [f"{word} {size}" for word, size in commonness(args.scowl, set(sounds)).items()],
    )
    write(
        "everyday.txt",
        "Everyday words, American and British. From SCOWL: see NOTICE-SCOWL.txt.",
        everyday(args.scowl),
    )
    (WORDS / "NOTICE-CMUdict.txt").write_bytes((args.cmudict / "LICENSE").read_bytes())
    (WORDS / "NOTICE-SCOWL.txt").write_bytes(args.scowl_notice.read_bytes())


if __name__ == "__main__":
    main()

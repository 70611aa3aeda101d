"""`python -m voice deck`: list the packs, print a deck, or say what is wrong with one."""

import argparse
import errno
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from voice._language.text import printable, tiles
from voice._rules.cards import Category
from voice._storage.decks import BUILT_IN, Deck, DeckError, Problem, as_csv, read_deck
from voice._storage.models import ModelNotFound, find_vosk
from voice._storage.packs import PACKS, pack_entries

_NO_MODEL = "There is no speech model to check the answers with. Run: python -m voice setup"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    export = actions.add_parser("export", help="print a deck as CSV, as it was understood")
    source = export.add_mutually_exclusive_group()
    source.add_argument(
        "file", nargs="?", type=Path, default=BUILT_IN, metavar="FILE", help="default: built in"
    )
    source.add_argument("--pack", metavar="NAME", help="print a pack instead")
    export.add_argument("--full", action="store_true", help="add the kind and the fact")
    actions.add_parser("packs", help="list the packs, with their sizes")
    check = actions.add_parser("check", help="say what is wrong or unplayable in a deck, by row")
    check.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, xlsx or a list of words")
    check.add_argument("--model", type=Path, metavar="FOLDER", help="the Vosk model to check with")


def run(args: argparse.Namespace) -> int:
    """Returns 1 if a row was left out, or the file or the chosen model cannot be used."""
    try:
        if args.action == "packs":
            _list_packs()
            return 0
        if args.action == "export":
            deck = _deck_to_export(args)
            _export(deck, args.full)
        else:
            deck = read_deck(args.file)
            _check(deck, args.file, args.model)
    except (DeckError, ModelNotFound) as error:
        print(error, file=sys.stderr)
        return 1
    return int(any(problem.left_out for problem in deck.problems))


def _list_packs() -> None:
    _say(
        f"{name:12}{len(pack_entries(name)):4} cards  {pack.title}" for name, pack in PACKS.items()
    )


def _deck_to_export(args: argparse.Namespace) -> Deck:
    return read_deck(args.file) if args.pack is None else Deck(pack_entries(args.pack), (), ())


def _export(deck: Deck, full: bool) -> None:
    for problem in deck.problems:
        print(problem, file=sys.stderr)
    write_out(as_csv(deck.entries, full=full).encode("utf-8"))


def _check(deck: Deck, file: Path, chosen_model: Path | None) -> None:
    _say([*deck.problems, *_anagrams(deck, file)])
    folder = find_vosk(chosen_model)
    _say(_unknown_answers(deck, file, folder) if folder else [_NO_MODEL])
    counts = Counter(entry.category for entry in deck.entries)
    shares = ", ".join(
        f"{counts[category]} {category}" for category in Category if counts[category]
    )
    left_out = sum(problem.left_out for problem in deck.problems)
    _say([printable(f"{file}: {len(deck.entries)} to play ({shares}), {left_out} left out.")])


def _anagrams(deck: Deck, file: Path) -> Iterator[Problem]:
    """Names the answers that share their letters, where no clue or kind tells them apart."""
    alike: defaultdict[str, dict[str, str]] = defaultdict(dict)
    unhelped: dict[str, str] = {}
    for entry, place in zip(deck.entries, deck.places, strict=True):
        spelling = tiles(entry.answer)
        letters = "".join(sorted(spelling))
        alike[letters].setdefault(spelling, f'"{entry.answer}" ({place})')
        if not (entry.clue or entry.kind):
            unhelped.setdefault(letters, place)
    for letters, place in unhelped.items():
        if len(alike[letters]) > 1:
            yield Problem(
                str(file),
                place,
                f"{' and '.join(alike[letters].values())} are anagrams",
                "Add clues to tell them apart; saying the wrong one costs no guess",
            )


def _unknown_answers(deck: Deck, file: Path, folder: Path) -> list[Problem]:
    # Export need not wait for Vosk.
    from voice._hearing.grammar import Grammars
    from voice._hearing.vosk_recogniser import ModelError, load_model
    from voice._session.words import LEXICON

    try:
        knows = Grammars(load_model(folder, LEXICON), LEXICON).knows_answer
    except ModelError as error:
        raise ModelNotFound(error) from error
    return [
        Problem(
            str(file),
            place,
            f'the speech model does not know "{entry.answer}"',
            "Check its spelling; players can still win it by spelling it out",
        )
        for entry, place in zip(deck.entries, deck.places, strict=True)
        if entry.category is not Category.NUMBERS and not knows(entry.answer)
    ]


def _say(lines: Iterable[object]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    write_out(text.encode(sys.stdout.encoding, errors="backslashreplace"))


def write_out(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
            raise
        # The reader, such as `head`, has had enough. Python would fail again flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

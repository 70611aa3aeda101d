"""Opens Mystify, the daily puzzle and practice, with their options, decks and history."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from voice._host.game import GameType
from voice._host.host import Host
from voice._host.mystify import daily_results, missed_words, packs
from voice._host.mystify.daily import Daily, is_daily
from voice._host.mystify.dictation import Dictation, is_dictation
from voice._host.mystify.game import Mystify
from voice._host.mystify.options import BOX_RULES, LEVEL, MODE, SETTINGS
from voice._host.mystify.practice import Practice, is_practice
from voice._host.mystify.rounds import MystifyMaterials, ScrambleGame
from voice._host.settings import LEVELS, Settings
from voice._language.text import name_key
from voice._rules.cards import Entry
from voice._rules.mystify.anagrams import Anagrams
from voice._rules.mystify.dealing import CardPool
from voice._rules.mystify.scramble import Taboo
from voice._rules.mystify.state import SEATS, Game, Mode
from voice._session.options import Options, OptionsError
from voice._session.words import LEXICON
from voice._storage import lexicon
from voice._storage.decks import DeckError, read_deck
from voice._storage.documents import Documents
from voice._storage.packs import (
    LITTLE_ONES,
    PACKS,
    box_entries,
    daily_entries,
    pack_entries,
    unknown_pack,
)
from voice._storage.preferences import read_history


def use_options(options: Options, settings: Settings) -> None:
    own, mode = options.mystify, settings[MODE]
    if options.players and mode and len(options.players) not in SEATS[Mode(mode)]:
        settings.use(MODE, "")
    if own.pack or own.decks or own.cards:  # a deck outranks the pack that was remembered
        settings.use(packs.PACK, own.pack or "", chosen=bool(own.pack or own.decks))
    if own.mode:
        settings.use(MODE, own.mode)
    if own.box_rules is not None:
        settings.use(BOX_RULES, own.box_rules)
    if own.level:  # a level that is given for the whole table outranks those remembered
        settings.use(LEVEL, own.level)
        settings.use(LEVELS, {})
    settings.use(LEVELS, settings[LEVELS] | {name_key(name): level for name, level in own.levels})


def types(
    options: Options, documents: Documents, seeds: Iterator[int], warn: Callable[[str], None]
) -> list[GameType]:
    own = options.mystify
    if options.game != "wiz":
        _check_players(options)
    if own.pack and own.pack not in PACKS:
        raise OptionsError(unknown_pack(own.pack))
    try:
        own_pool = _pool(own.decks, documents, warn) if own.decks else None
    except DeckError as error:
        raise OptionsError(str(error)) from error

    def pool_of(paths: tuple[str, ...]) -> CardPool | None:
        try:
            return _pool([Path(path) for path in paths], documents, warn)
        except DeckError as error:
            warn(str(error))
            return None

    def materials() -> MystifyMaterials:
        given = CardPool(own.cards, taboo()) if own.cards else own_pool
        return MystifyMaterials(
            given or _pool_of_ours(box_entries()),
            next(seeds),
            seeded=options.seed is not None,
            decks=tuple(str(path.resolve()) for path in own.decks),
            board=own.board,
            points=own.points,
            seen=read_history(documents),
            pool_of=pool_of,
            pack_pool=_pack_pool,
            levels=dict(own.levels),
            starts_at_once=bool(options.players),
        )

    days = iter([own.daily] if isinstance(own.daily, date) else [])  # for the first puzzle only

    def open_daily(host: Host) -> Daily:
        pool = _pool_of_ours(box_entries())
        return Daily(
            host,
            replace(materials(), pool=pool, decks=()),
            daily_entries,
            next(days, host.lobby.plan.day),
        )

    def opener(
        game: Callable[[Host, MystifyMaterials], ScrambleGame],
    ) -> Callable[[Host], ScrambleGame]:
        return lambda host: game(host, materials())

    main = GameType("mystify", Game, opener(Mystify), (*SETTINGS, packs.PACK), packs.ACTIONS)
    return [
        main,
        GameType(
            "daily",
            Game,
            open_daily,
            (daily_results.MARKS,),
            daily_results.ACTIONS,
            is_featured=True,
            main=main,
            owns=is_daily,
        ),
        GameType(
            "practice",
            Game,
            opener(Practice),
            actions=missed_words.ACTIONS,
            main=main,
            owns=is_practice,
        ),
        GameType("dictate", Game, opener(Dictation), main=main, owns=is_dictation),
    ]


def taboo() -> Taboo:
    return Taboo(lexicon.everyday_words(), lexicon.rude_words())


def _check_players(options: Options) -> None:
    own, count = options.mystify, len(options.players)
    seats = SEATS[Mode(own.mode or Mode.POINTS)]
    if count and count not in seats:
        takes = f"{seats[0]} to {seats[-1]}" if seats[1:] else seats[0]
        what, remedy = (
            (f"{own.mode} mode", "Choose another --mode")
            if own.mode
            else ("Mystify", "Play in teams")
        )
        raise OptionsError(f"{what} takes {takes} players, not {count}. {remedy}.")
    for player, _ in own.levels if count else ():
        if name_key(player) not in map(name_key, options.players):
            raise OptionsError(f"--levels names {player!r}, who is not among --players.")


def _pack_pool(name: str) -> CardPool | None:
    if name not in PACKS:
        return None
    return _pool_of_ours(pack_entries(name))


def _pool_of_ours(entries: tuple[Entry, ...]) -> CardPool:
    return CardPool(entries, taboo(), little=partial(pack_entries, LITTLE_ONES))


def _pool(paths: Sequence[Path], documents: Documents, warn: Callable[[str], None]) -> CardPool:
    decks = [read_deck(path) for path in paths]
    problems = [problem for deck in decks for problem in deck.problems]
    for problem in problems:
        warn(str(problem))
    entries = tuple(entry for deck in decks for entry in deck.entries)
    if not entries:
        raise DeckError("No row of the deck can be played. Correct the rows named above.")
    if left_out := sum(problem.left_out for problem in problems):
        documents.notice(
            f"I left out {left_out} of the deck's rows. The screen says which, and why."
        )
    return CardPool(entries, taboo(), anagrams_of=Anagrams(entries, LEXICON.anagrams).of)

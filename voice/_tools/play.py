"""The options that both games take, and the wiring of a table from them."""

import argparse
import signal
import time
from contextlib import ExitStack
from pathlib import Path

from voice._host import wording
from voice._host.host import Host
from voice._host.settings import LONGEST_TIMER, RATES
from voice._language.text import printable
from voice._storage import places
from voice._storage.versioned import Shelf
from voice._tables import terminal
from voice._tables.event_log import EventLog
from voice._tables.keeper import Keeper
from voice._tables.seat import Clock, Watcher
from voice._tables.table import Table
from voice._tools import party
from voice._tools.arguments import UsageError, names, number
from voice._tools.games import GAMES, open_host, usual_options


def add_arguments(parser: argparse.ArgumentParser, game: str | None) -> None:
    """With no game, the host asks which, and the options of both are taken."""
    add = parser.add_argument
    add("--players", type=names, default=(), metavar="Ann,Bob", help="start at once with these")
    add("--text", action="store_true", help="typed play, with no audio or model")
    add("--resume", action="store_true", help="continue the saved game without asking")
    add("--car", action="store_true", help="easy cards, longer timers and gentle sounds")
    add("--timer", type=number(float, 0, LONGEST_TIMER), metavar="SECONDS", help="0 is untimed")
    add("--rate", type=number(float, RATES[0], RATES[-1]), help="of speech; 1 is normal")
    add("--no-voice", action="store_true", help="write lines without saying them")
    add("--plain", action="store_true", help="whole lines only, for screen readers and braille")
    add("--push-to-talk", action="store_true", help="listen only after Enter is pressed")
    add("--record", type=Path, metavar="FOLDER", help="keep each round's audio, for replay")
    add_device_arguments(parser)
    add("--seed", type=int, metavar="N", help="the same seed, deck and moves give the same game")
    add("--events", type=Path, metavar="FILE", help="append events as JSON lines; holds spoilers")
    party.add_arguments(parser)
    for name, module in GAMES.items():
        if game in (None, name):
            module.add_arguments(parser)
        else:  # it can still be chosen when this game ends
            parser.set_defaults(**usual_options(name))
    parser.set_defaults(game=game)


def add_device_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mic", metavar="NAME", help="part of the microphone's name")
    add("--speaker", metavar="NAME", help="part of the speaker's name")
    add("--model", type=Path, metavar="FOLDER", help="the Vosk model (or set MYSTIFY_MODEL)")


def run(args: argparse.Namespace) -> int:
    started = time.monotonic()

    def clock() -> float:
        return time.monotonic() - started

    keeper = Keeper(Shelf(places.home()))
    host = open_host(args, keeper)
    with ExitStack() as closing:
        is_live = not args.plain and terminal.can_redraw()
        watchers: list[Watcher] = [keeper, terminal.Transcript(is_live)]
        if args.events:
            log = _event_log(args.events, lambda: table.moment)
            closing.callback(log.close)
            watchers.append(log)
        table = Table(host, clock, watchers, keeper.shelf.notices)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: table.stop())
        screen = party.open_party(args, host, table, clock, closing)
        if not args.text:
            from voice._tools.devices import open_audio  # typed play loads no audio library

            audio = open_audio(args, host, clock, keeper.shelf.notices)
            closing.callback(audio.close)
            table.connect(audio)
            if screen:
                audio.on_play = screen.playing
        _read_keyboard(table, host, clock, closing if is_live else None, ends_play=args.text)
        table.run()
    if keeper.has_saved_game:
        terminal.write(wording.SAVED)
    return 0


def _read_keyboard(
    table: Table, host: Host, clock: Clock, live: ExitStack | None, ends_play: bool
) -> None:
    def on_end() -> None:
        if ends_play:
            table.post(table.stop)

    if live is None:
        terminal.read_keyboard(table.type, on_end)
        return
    from voice._tables.live_terminal import LiveTerminal

    display = LiveTerminal(host, clock, lambda: table.level_db)
    live.callback(display.close)
    display.read_keyboard(table.type, on_end, table.stop)


def _event_log(path: Path, clock: Clock) -> EventLog:
    try:
        return EventLog(path, clock)
    except OSError as error:
        cause = f"--events: cannot write to {path}: {error.strerror}"
        raise UsageError(printable(f"{cause}. Name a file in a folder that exists.")) from error

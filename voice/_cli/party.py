"""The options for a screen and phones, and their wiring to the loop."""

import argparse
import errno
import os
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from voice._cli.arguments import UsageError, number
from voice._frontends.party import memory
from voice._frontends.terminal.plain import write
from voice._messages.events import ScreenServed
from voice._messages.lines import text
from voice._session.loop import Loop
from voice._session.session import Session
from voice._storage import lexicon
from voice._storage.documents import Documents

if TYPE_CHECKING:
    from voice._frontends.party.party import Party

_LIBRARIES = ("aiohttp", "ifaddr", "segno")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("a screen, and phones").add_argument
    add("--screen", action="store_true", help="show the game in this machine's browser")
    add("--party", action="store_true", help="as --screen, and phones on your network can join")
    add("--port", type=number(int, 0, 65535), metavar="N", help="default: any that is free")
    add("--address", type=_address, metavar="IP", help="this machine's, if --party picks wrongly")


def game_to_resume(args: argparse.Namespace, documents: Documents) -> str | None:
    """Returns the game that a resumed party was playing, so that nobody is asked for it."""
    if not (args.resume and (args.screen or args.party)):
        return None
    earlier = memory.latest(documents, None, args.party)
    return earlier.game if earlier else None


def open_party(
    args: argparse.Namespace, session: Session, loop: Loop, closing: ExitStack
) -> "Party | None":
    host, clock, autosaver = session.host, session.clock, session.autosaver
    if args.address and not args.party:
        raise UsageError("--address is where phones join. Add --party.")
    if not (args.screen or args.party):
        if args.port is not None:
            raise UsageError("--port is for the screen. Add --screen or --party.")
        return None
    try:
        from voice._frontends.party import network, qr
        from voice._frontends.party.party import Party
        from voice._frontends.party.server import Server
    except ModuleNotFoundError as error:
        if error.name not in _LIBRARIES:
            raise
        raise UsageError(
            "The screen needs the party extra. Start with scripts/play, or run this in the"
            " game's folder: python -m pip install '.[party]'"
        ) from error
    earlier = memory.latest(autosaver.store, args.game, args.party) if args.resume else None
    address = None
    if args.party:
        interfaces = network.interfaces()
        same = (each for _, each in interfaces if earlier and each == earlier.address)
        address = args.address or next(same, None) or network.local_address(interfaces)
    if args.party and address is None:
        raise UsageError(
            "--party found no local network. Join the guests' Wi-Fi or a phone's hotspot, name"
            " this machine's address with --address, or use --screen."
        )
    listeners = []
    if earlier and earlier.address == address and args.port in (None, 0, earlier.port):
        with suppress(UsageError):
            listeners = _listeners(address, earlier.port, closing)
    if moved := bool(earlier and not listeners):
        write(text("phone.new-addresses"))
        earlier = None
    listeners = listeners or _listeners(address, args.port or 0, closing)
    record = earlier or memory.new_record(address, listeners[0].getsockname()[1], args.game)
    kept = memory.Memory(autosaver, record, stand_in=moved)
    closing.callback(kept.close)
    server = Server(listeners, address, record.screen_key, record.phone_key)
    party = Party(host, clock, server, lexicon.rude_words())
    party.attach(loop, kept)
    closing.callback(server.close)
    write(text("phone.screen-address", url=server.url))
    if server.join:
        host.phones.invited = host.has_buttons = True
        write(qr.as_text(server.join, coloured=os.isatty(1)))
        write(text("phone.join-address", url=server.join))
        write(text("phone.tv-address", url=server.tv, code=server.pairing.code))
    host.emit(ScreenServed(server.url, server.join or None))
    _open_browser(server.url)
    return party


def _address(given: str) -> str:
    try:
        if not IPv4Address(given).is_unspecified:
            return given
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{given!r} is not an address such as 192.168.1.20")


def _listeners(address: str | None, port: int, closing: ExitStack) -> list[socket.socket]:
    """Listens on loopback and at `address`, with one port for both, or on neither."""
    from voice._frontends.party.limits import THIS_MACHINE

    with ExitStack() as opened:
        listeners = [opened.enter_context(_listen(THIS_MACHINE, port))]
        if address and address != THIS_MACHINE:
            listeners.append(opened.enter_context(_listen(address, listeners[0].getsockname()[1])))
        closing.push(opened.pop_all())
    return listeners


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Choose another --port, or leave it out."
        elif error.errno == errno.EADDRNOTAVAIL:
            message = f"{address} is not this machine's address. Correct or leave out --address."
        else:
            message = f"Cannot listen on port {port}: {error.strerror}. Try a --port above 1023."
        raise UsageError(message) from error


def _open_browser(url: str) -> None:
    """With no desktop, Python would start a text browser in the game's own terminal."""
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("darwin", "win32"):
        threading.Thread(target=webbrowser.open, args=(url,), name="browser", daemon=True).start()

"""Reads what a phone sends as that seat's own, whatever it says."""

from dataclasses import replace

from voice._host.actions import Button
from voice._host.host import Host
from voice._host.phones import Refusal
from voice._language.text import printable, tiles, words
from voice._messages.listening import GUESSING, Attempt, Expectation, Heard, Match, Request, Slot
from voice._session.words import LEXICON
from voice._understanding.requests import TALK, Requests
from voice._understanding.typed import read_typed

_NO_SLOTS = dict.fromkeys(Slot, lambda words: None)


def typed_by(player: str, text: str, host: Host, now: float, leads: bool = False) -> Heard:
    """Reads a phone's text, or raises Refusal. A refusal never depends on the answer."""
    text = printable(text)
    own = bare_guess(text, host) or _read(player, text, host.expectation(typed=True), now)
    if isinstance(own, Request):
        if not (leads or host.phones.is_own(own, player)):
            raise Refusal("phone.for-the-room")
        # On one's own phone, "pass" and "I give up" are about oneself, and a skip tells the answer.
        others = {*host.view().movers} - {host.phones.side_name(player)}
        if own.command == "skip" and others and words(text) != [own.command]:
            raise Refusal("phone.others-still-in")
    elif host.router.sought().kind not in GUESSING:
        raise Refusal("host.not-now")
    return Heard(text, (replace(own, player=player),), now, typed=True, phone=player)


def prepare(host: Host) -> None:
    """Builds the reader's tables, so that the first guess does not wait half a second for them."""
    prepare_for(Expectation(commands=host.expectation(typed=True).commands))


def prepare_for(expected: Expectation) -> None:
    read_typed("a sentence with no template", expected, 0.0, LEXICON)


def press(button: Button, player: str, host: Host, now: float, picked: str = "") -> None:
    """Acts on a button that the host has offered this player."""
    if callable(button.does):
        button.does()
        return
    own = request_of(button, player, picked)
    host.hear(Heard(button.label, (own,), now, typed=True, phone=player), now)


def request_of(button: Button, player: str | None, picked: str) -> Request:
    assert isinstance(button.does, Request)
    values = tuple(tiles(picked)) if button.takes_tiles else button.does.values
    return replace(button.does, values=values, player=player)


def bare_guess(text: str, host: Host) -> Attempt | None:
    """Returns a target or the tiles, even as a command, or a lone word that is no command."""
    expected, written, said = host.router.sought(), tiles(text), words(text)
    for target in expected.targets:
        if tiles(target) == written and target not in expected.reserved:
            return Attempt(target, Match.YES)
    if expected.kind not in GUESSING or not written:
        return None
    if sorted(written) == sorted(expected.scramble):  # "stop" for SPOT must not pause the game
        return Attempt(said[0] if len(said) == 1 else text, Match.NO)
    if len(said) != 1 or written[0].isdigit():  # digits may stand for a word
        return None
    # Only templates are tried, since looking for a meaning in forty guesses holds up the screen.
    commands = host.expectation(typed=True).commands
    match = Requests(commands, LEXICON, True, _NO_SLOTS).exact(tuple(said))
    is_request = len(written) == 1 or (match and match.command is not TALK)  # a card to swap
    return None if is_request else Attempt(said[0], Match.NO)


def _read(player: str, text: str, expected: Expectation, now: float) -> Request | Attempt:
    if request := _request(player, text, replace(expected, targets=()), now):
        return request
    if not tiles(text) or expected.kind not in GUESSING:
        raise Refusal("host.not-now")
    return _attempt(text, replace(expected, players=(player,), commands=()), now)


def _request(player: str, text: str, expected: Expectation, now: float) -> Request | None:
    parts = read_typed(text, expected, now, LEXICON).parts
    if any(
        isinstance(part, Attempt | Request) and part.player not in (None, player) for part in parts
    ):
        raise Refusal("phone.own-seat-only")
    return next((part for part in parts if isinstance(part, Request)), None)


def _attempt(text: str, expected: Expectation, now: float) -> Attempt:
    """Reads the text as a guess, even if it would be chatter by voice."""
    parts = read_typed(text, expected, now, LEXICON).parts
    return next((part for part in parts if isinstance(part, Attempt)), Attempt(text, Match.NO))

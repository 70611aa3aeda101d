"""What players can ask for in a round of Wiz: moves other than words, and questions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, wraps
from math import ceil
from typing import TYPE_CHECKING

from voice._host import trip
from voice._host.actions import Actions, Button, Who, button, the_game
from voice._language.text import tiles
from voice._messages.lines import Tiles
from voice._messages.listening import Cost, Request, Slot
from voice._rules.wiz import computer, moves
from voice._rules.wiz.judging import word_list
from voice._rules.wiz.parameters import Stock

if TYPE_CHECKING:
    from voice._host.wiz.game import Wiz

ACTIONS = Actions["Wiz"](the_game, when=lambda game: game.in_round)
_ANYONE = Who.ANYONE
_Handler = Callable[["Wiz", Request], None]


def _speaker(game: Wiz, request: Request) -> str | None:
    side = request.player and game.host.table.side_of(request.player)
    return game.attempts.speaker(side, game.host.heard.began)


def _own(act: Callable[[Wiz, Request, str], None]) -> _Handler:
    """Makes a handler for something that one player asks for themselves."""

    @wraps(act)
    def handle(game: Wiz, request: Request) -> None:
        if (player := _speaker(game, request)) is None:
            game.say("wiz.who-is-asking")
        elif player not in game.state.people:
            game.say("players.no-such", name=game.host.table.name(player))
        else:
            act(game, request, player)

    return handle


def _move(act: _Handler) -> _Handler:
    @wraps(act)
    def handle(game: Wiz, request: Request) -> None:
        heard = game.host.heard
        if heard.began < game.opened:  # it was meant for the turn before
            if heard.phone:
                game.host.whisper(heard.phone, "phone.too-late")
        elif game.attempts.unowned:  # a pass could take the letter from a good word
            game.say("wiz.name-first")
        else:
            act(game, request)

    return handle


def _if_mover(name: str, game: Wiz, player: str) -> Iterator[Button]:
    side = game.host.table.side_of(player)
    has_passed = name == "pass" and side in game.round.passed
    if game.state.letters and game.round.turn in (None, side) and not has_passed:
        yield button(name)


@ACTIONS.add(
    "pass",
    Cost.GAME,
    common=True,
    who=_ANYONE,
    menu="moves",
    buttons=partial(_if_mover, "pass"),
    topic="play",
)
@_move
@_own
def pass_turn(game: Wiz, request: Request, player: str) -> None:
    game.move(moves.pass_turn(game.state, player))


@ACTIONS.add(
    "all-pass",
    Cost.GAME,
    menu="leader",
    buttons=lambda game, player: [button("all-pass")] * bool(game.state.letters),
)
@_move
def all_pass(game: Wiz, request: Request) -> None:
    turn, current = game.turns, game.round
    waiting = [player for player in game.state.people if player not in current.passed]
    for player in [current.turn] if current.turn else waiting:
        if game.turns == turn and player in game.state.people:
            game.move(moves.pass_turn(game.state, player))


def _swap_button(game: Wiz, player: str) -> Iterator[Button]:
    if game.round.pile:
        yield from (replace(each, takes_tiles=True) for each in _if_mover("exchange", game, player))


def _cards_were_asked_for(game: Wiz) -> bool:
    """Bare letters are a swap only once the host has asked for them."""
    return game.in_round and game.swap_asked_in == game.turns


@ACTIONS.add(
    "exchange",
    Cost.GAME,
    Slot.LETTER,
    tables=("cards-to-swap",),
    when=_cards_were_asked_for,
    who=_ANYONE,
)
@ACTIONS.add(
    "exchange",
    Cost.SETTING,
    Slot.LETTER,
    common=True,
    who=_ANYONE,
    menu="moves",
    buttons=_swap_button,
    topic="play",
)
@ACTIONS.add("exchange-pair", Cost.SETTING, Slot.LETTER, who=_ANYONE)
@_move
@_own
def exchange(game: Wiz, request: Request, player: str) -> None:
    game.swap_asked_in = None if request.values else game.turns
    cards = "".join(request.values) * (2 if request.command == "exchange-pair" else 1)
    game.move(moves.exchange(game.state, player, cards))


@ACTIONS.add(
    "allow", menu="leader", buttons=lambda game, player: [button("allow")] * game.attempts.can_allow
)
def allow(game: Wiz, request: Request) -> None:
    game.attempts.allow()


@ACTIONS.add(
    "letter",
    Cost.SETTING,
    Slot.LETTER,
    common=True,
    when=lambda game: game.in_round and game.round.namer,
    who=_ANYONE,
)
def name_letter(game: Wiz, request: Request) -> None:
    namer = game.host.table.side_of(request.player) if request.player else game.round.namer
    game.move(moves.name_letter(game.state, namer or "", request.values[0]))


@ACTIONS.add("whose-turn", Cost.MOMENT, tables=("whose-turn", "stock-letter"), who=_ANYONE)
@ACTIONS.add("repeat", Cost.MOMENT, common=True, who=_ANYONE, menu="ask", topic="play")
def repeat(game: Wiz, request: Request) -> None:
    game.reread()


@ACTIONS.add("spell", Cost.MOMENT, who=_ANYONE, menu="ask")
@ACTIONS.add("my-letters", Cost.MOMENT, Slot.PLAYER, common=True, topic="play")
def read_hands(game: Wiz, request: Request) -> None:
    state, phonetic = game.state, request.command == "spell"
    player = (
        game.host.table.side_of(request.values[0]) if request.values else _speaker(game, request)
    )
    if player in state.people and player == game.round.turn and state.letters:
        game.commentary.read_turn(state, player, phonetic)
        game.unread = False
        return
    for each in [player] if player in state.people else state.people:
        game.commentary.read_hand(state, each, phonetic)


@ACTIONS.add(
    "hint",
    common=True,
    tables=("hint", "hint-word"),
    who=_ANYONE,
    menu="moves",
    buttons=partial(_if_mover, "hint"),
    topic="play",
)
@_own
def hint(game: Wiz, request: Request, player: str) -> None:
    """Gives a word's length and first letter, or the whole word when asked again."""
    view, dictionary = game.state.view(player), game.materials.dictionary
    words, whisper = computer.hint(view, dictionary), partial(game.host.whisper, player)
    if not view.letters:
        game.say("wiz.how-to-name")
    elif words and view == game.hinted:
        if not game.host.phones.keeps_secret(player):
            game.mention(words)
        whisper("wiz.hint-in-full", words=game.commentary.echo(words))
    elif words:
        whisper("wiz.hint", number=len(words[0]), letters=Tiles(words[0][0]))
    elif word_list(view.rules, dictionary) is None:
        whisper("wiz.no-hint-by-vote")
    elif view.is_full and (cards := computer.choose_exchange(view)):
        whisper("wiz.swap-hint", first=Tiles(cards[0]), second=Tiles(cards[1]))
    else:
        whisper("wiz.no-hint")
    game.hinted = view


@ACTIONS.add("stuck", Cost.MOMENT, who=_ANYONE)
def stuck(game: Wiz, request: Request) -> None:
    host, player = game.host, _speaker(game, request)
    if not game.state.letters:
        game.say("wiz.how-to-name")
    elif player is None or player not in game.state.people:
        game.say("wiz.stuck-in-a-race")
    elif host.phones.keeps_secret(player) or computer.hint(
        game.state.view(player), game.materials.dictionary
    ):
        host.repair.offer(Request("hint", (), player), host.line("hint.offer"))
    else:
        host.repair.offer(Request("pass", (), player), host.line("wiz.stuck-with-no-word"))


@ACTIONS.add(
    "score",
    Cost.MOMENT,
    common=True,
    when=lambda game: game.begun,
    who=_ANYONE,
    menu="ask",
    topic="play",
)
def score(game: Wiz, request: Request) -> None:
    game.commentary.standings(game.state)


@ACTIONS.add("whats-left", Cost.MOMENT, who=_ANYONE, menu="ask", topic="play")
def whats_left(game: Wiz, request: Request) -> None:
    current, named = game.round, game.state.rules.stock is Stock.NAMED
    id = "whats-left.to-name" if named else "whats-left.reply"
    game.say(id, stock=len(current.namers if named else current.stock), pile=len(current.pile))


@ACTIONS.add("is-word", Cost.MOMENT, Slot.TEXT, when=lambda game: game.begun, who=_ANYONE)
def is_word(game: Wiz, request: Request) -> None:
    """A word that someone asks about on a phone may be one that their hand makes."""
    word, phone = tiles(request.values[0]), game.host.heard.phone
    say = partial(game.host.whisper, phone) if phone else game.say
    id = "is-word.yes" if word in game.materials.dictionary.load("all") else "is-word.no"
    say(id, word=game.commentary.echo([word]))


@ACTIONS.add("time-left", Cost.MOMENT, who=_ANYONE, menu="ask")
def time_left(game: Wiz, request: Request) -> None:
    rules, timer = game.state.rules, game.round.timer
    left = timer.left(game.host.now) if timer else rules.race_seconds
    game.say(
        "time-left.reply" if rules.race and rules.race_seconds else "wiz.no-timer",
        seconds=ceil(left),
    )
    trip.tell_time_left(game.host)


def _nothing_to_undo(game: Wiz, request: Request) -> bool:
    return not game.can_undo and game.host.refuse("host.nothing-to-undo")


@ACTIONS.add(
    "undo",
    Cost.GAME,
    when=lambda game: game.begun,
    refuses=_nothing_to_undo,
    menu="undo",
    topic="play",
)
def undo(game: Wiz, request: Request) -> None:
    game.undo()

"""Requests to change the game or the players, and to take back an answer at set-up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from voice._host.actions import Action, Actions, Button, button, the_host
from voice._host.controls import BEFORE_A_GAMES_OWN
from voice._host.game import GameType
from voice._messages.listening import Command, Cost, Request

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)


def switches(host: Host) -> list[Action]:
    return [_switch(game, is_other) for game in host.games for is_other in (True, False)]


def _switch(game: GameType, is_other: bool) -> Action:
    """Returns the request to play a game. A bare title is left out, since it may be a guess."""

    def applies(host: Host) -> bool:
        current = host.game and (host.lobby.chosen.main or host.lobby.chosen)
        others = [each for each in host.lobby.main_games if current and each is not current]
        if current and host.lobby.chosen.main and host.lobby.left:
            others = [host.lobby.left]
        return is_other == (others[:1] == [game])

    def buttons(host: Host, player: str) -> Iterator[Button]:
        if game.main or (host.game and game is not host.lobby.chosen):
            warning = host.text("lobby.leave-warning") if host.playing else ""
            yield replace(button(game.name), warning=warning)

    def switch(host: Host, request: Request) -> None:
        current = host.game
        is_stale = current is None or (current.begun and not current.may_resume(current.state))
        if game is not host.lobby.plan.game or is_stale:
            host.lobby.choose(game)
        elif host.playing:
            host.say(
                "lobby.already-on-it" if game.main else "lobby.already-playing",
                title=host.text(f"{game.name}.title"),
            )
        elif game.main:
            host.lobby.choose(game)

    tables = (game.name if game.main else f"play-{game.name}", *["other-game"] * is_other)
    command = Command(game.name, Cost.GAME, tables=tables)
    return Action(command, switch, applies, menu="games", buttons=buttons, topic="games")


@ACTIONS.add("games", Cost.MOMENT, topic="games", holds=True)
def list_games(host: Host, request: Request) -> None:
    games = host.lobby.main_games
    titles = [host.text(f"{game.name}.title") for game in games]
    if len(games) == 1:
        host.say("lobby.one-game", title=titles[0])
    elif host.game:
        other = titles[games[0].name == host.lobby.chosen.saved_as]
        host.say("lobby.games", titles=titles, other=other)
    else:
        host.lobby.explain_games()


def _in_play(host: Host, player: str) -> list[Button]:
    return [button("new-game")] if host.playing else []


@ACTIONS.add(
    "new-game", topic="games", menu="games", buttons=_in_play, confirm=lambda host: host.playing
)
def new_game(host: Host, request: Request) -> None:
    if game := host.lobby.plan.game:
        begun = host.game and host.game.begun
        host.lobby.choose(game.main or game if begun else game, afresh=True)


@ACTIONS.add("new-players", Cost.GAME, topic="games", confirm=lambda host: host.playing)
def new_players(host: Host, request: Request) -> None:
    host.lobby.change_players()


def _can_take_back(host: Host) -> bool:
    return bool(host.dialogue.take_backs)


def _nothing_to_undo(host: Host, request: Request) -> bool:
    return not host.dialogue.take_backs and host.refuse("host.nothing-to-undo")


@ACTIONS.add(
    "undo",
    Cost.GAME,
    when=lambda host: not (host.game and host.game.begun),
    refuses=_nothing_to_undo,
    topic="players",
)
@BEFORE_A_GAMES_OWN.add("undo", Cost.GAME, when=_can_take_back)
def take_back(host: Host, request: Request) -> None:
    host.dialogue.take_backs.pop()()

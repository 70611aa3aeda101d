"""What the host knows of an unfinished game: who was playing it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from voice._host.game import GameType
from voice._host.settings import REGULARS
from voice._host.table import Player, SavedTable, Table
from voice._language import en
from voice._language.text import name_key

if TYPE_CHECKING:
    from voice._host.host import Host


class Saved(Protocol):
    @property
    def state(self) -> Any: ...

    @property
    def table(self) -> SavedTable | None:
        """A save from before there were ids has none."""


Saves = Callable[[GameType], Sequence[Saved]]  # the unfinished games, latest first


def table_of(host: Host, saved: Saved) -> SavedTable:
    """An earlier release kept only names, so a nickname is told by who the regulars are."""
    nicknames = {*en.listing("players.nicknames")} - {*host.settings[REGULARS]}
    names = saved.state.people
    return saved.table or SavedTable(tuple(Player(n, n, nameless=n in nicknames) for n in names))


def names_in(host: Host, saved: Saved) -> list[str]:
    table = Table(table_of(host, saved).players)
    return [each.name for each in table.people or table.teams]


def is_of(host: Host, saved: Saved, names: Sequence[str], exactly: bool = True) -> bool:
    theirs, ours = {*map(name_key, names_in(host, saved))}, {*map(name_key, names)}
    return theirs == ours if exactly else theirs >= ours


def side_game_of(host: Host, saved: Saved) -> GameType | None:
    side_games = (each for each in host.games if each.main is host.lobby.chosen)
    return next((each for each in side_games if each.owns(saved.state)), None)

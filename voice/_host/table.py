"""The people, by id. The table outlives games, and knows no game's limits.

The rules, saves and undo know a player only by id, so a rename changes one field. Lines, events
and views carry names, which `Table.named` puts in.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, count
from typing import Any, TypeVar

from voice._language import en
from voice._language.en.inflection import STRANGER, NoName, TeamName
from voice._language.text import name_key, tiles
from voice._rules.cards import LITTLE, PLAYER_LEVELS
from voice._rules.checks import are_text, require
from voice._rules.seating import HOST

LONGEST_NAME = 30
MOST_PEOPLE = 40
OLDEST_CHILD = 12
# A value under one of these names is an id, or a list of them.
_IDS = {"player", "players", "winner", "winners", "solvers", "elder", "rival", "team"}
_IDS |= {"out", "movers", "turn", "buzzer"}
_KEYED_BY_ID = {"standings", "cards", "roles", "hands"}
_Record = TypeVar("_Record")


class Presence(StrEnum):
    PRESENT = "present"
    AWAY = "away"  # sitting out (M29)
    GONE = "gone"  # has left, or is known only from earlier evenings


class Kind(StrEnum):
    PERSON = "person"
    TEAM = "team"  # one player to the rules, for whom any member answers (M30)
    COMPUTER = "computer"


@dataclass(frozen=True)
class Player:
    id: str  # it begins as the name, as it was in every save before there were ids
    name: str
    kind: Kind = Kind.PERSON
    presence: Presence = Presence.PRESENT
    team: str | None = None
    level: str = ""  # empty for the table's (M27)
    nickname: str = ""  # what they answer under, if their name is hard to hear
    nameless: bool = False  # the host chose the name, which may be someone else's tomorrow
    forgotten: bool = False
    phone: bool = False  # one is connected
    age: int = 0  # 0 if nobody has said
    helped: bool | None = None  # has second tries and nudges (M33); None until that is offered

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def is_away(self) -> bool:
        return self.presence is Presence.AWAY

    @property
    def is_child(self) -> bool:
        return self.age <= OLDEST_CHILD if self.age else self.level in ("easy", LITTLE)

    @property
    def is_remembered(self) -> bool:
        return self.kind is Kind.PERSON and not (self.nameless or self.forgotten)


@dataclass(frozen=True)
class SavedTable:
    """What a save keeps beside the state of the rules."""

    players: tuple[Player, ...]
    paused: bool = False

    def __post_init__(self) -> None:
        ids, teams = {each.id for each in self.players}, {each.team for each in self.players}
        require(
            ids=len(ids) == len(self.players) and are_text(*ids),
            names=are_names([each.name for each in self.players]),
            levels=all(each.level in ("", *PLAYER_LEVELS) for each in self.players),
            teams=teams <= {None, *(each.id for each in self.players if each.kind is Kind.TEAM)},
        )


def is_usable(name: str) -> bool:
    return bool(tiles(name)) and len(name) <= LONGEST_NAME and are_text(name)


def are_names(names: Sequence[str]) -> bool:
    return all(map(is_usable, names)) and len({HOST, *map(name_key, names)}) == len(names) + 1


class Table:
    def __init__(self, players: Iterable[Player] = ()) -> None:
        self.all = tuple(players)  # in joining order
        self.complete = False  # they have said that this is everyone
        self._saved: tuple[tuple[Player, ...], SavedTable] | None = None
        self.headcount = 0  # how many they said that they are
        self.lacks_speaker = False  # whoever listed them said only "me"

    @property
    def all(self) -> tuple[Player, ...]:
        return self._all

    @all.setter
    def all(self, players: tuple[Player, ...]) -> None:
        """Also works out the lists that each move asks for twenty times."""
        self._all = players
        self._by_id = {each.id: each for each in players}
        here = (each for each in players if each.presence is not Presence.GONE)
        self._seated = seated = [each for each in here if each.kind is not Kind.COMPUTER]
        self._in_lines: dict[str, str] = {
            each.id: TeamName(each.name) for each in players if each.kind is Kind.TEAM
        }
        if len(seated) == 1 and seated[0].nameless and seated[0].name == STRANGER:
            self._in_lines[seated[0].id] = NoName(STRANGER)
        self._sides = tuple(each.id for each in seated if not each.team and self._can_play(each))
        self._by_key = {each.key: each for each in reversed(players)}
        self._by_key |= {name_key(each.nickname): each for each in seated[::-1] if each.nickname}

    def __getitem__(self, id: str) -> Player:
        return self._by_id[id]

    @property
    def seated(self) -> list[Player]:
        """The people and teams who have not left."""
        return [*self._seated]

    @property
    def people(self) -> list[Player]:
        return [each for each in self.seated if each.kind is Kind.PERSON]

    @property
    def teams(self) -> list[Player]:
        return [each for each in self.seated if each.kind is Kind.TEAM]

    @property
    def sides(self) -> tuple[str, ...]:
        """The players as the rules see them: teams, and people in none, less those away."""
        return self._sides

    @property
    def all_away(self) -> bool:
        return bool(self.seated) and not self.sides

    @property
    def answers_by_team(self) -> bool:
        """Whether there are several teams, and no people whose names could stand for them."""
        return len(self._sides) > 1 and all(each.kind is Kind.TEAM for each in self._seated)

    def members(self, side: str) -> list[Player]:
        """Returns the people who answer for the side: a team's members, or its one person."""
        return [each for each in self.people if side in (each.id, each.team)]

    def side_of(self, id: str) -> str:
        return self[id].team or id

    def name(self, id: str) -> str:
        return self._by_id[id].name if id in self._by_id else id

    def called(self, name: str) -> Player | None:
        return self._by_key.get(name_key(name))

    def id_of(self, name: str | None) -> str | None:
        player = self.called(name) if name else None
        return player.id if player else None

    def is_taken(self, name: str, but_for: str | None = None) -> bool:
        holder = self.called(name)
        return name_key(name) == HOST or (holder in self.seated and holder.id != but_for)

    def first_free(self, names: Sequence[str]) -> str:
        """Returns the first name that nobody has, or has had."""
        numbered = (f"{name} {number}" for number in count(2) for name in names)
        return next(name for name in chain(names, numbered) if not self.called(name))

    def seat(self, name: str, **fields: Any) -> Player:
        """Seats a newcomer last. Someone who had left keeps their id, and so their score."""
        known = self.called(name)
        if known and known.presence is Presence.GONE:
            self.drop(known.id)
            player = replace(known, name=name, presence=Presence.PRESENT, **fields)
        else:
            ids = chain([name], (f"{name} {number}" for number in count(2)))
            used = {each.id for each in self.all}
            player = Player(next(each for each in ids if each not in used), name, **fields)
        self.all = (*self.all, player)
        return player

    def seat_computer(self, id: str = "") -> str:
        """Returns the computer player's id. `id` is the one that a save has for it."""
        known = next((each.id for each in self.all if each.kind is Kind.COMPUTER), None)
        if known and id in ("", known):
            return known
        if not id:
            return self.seat(
                self.first_free(en.listing("players.computers")), kind=Kind.COMPUTER
            ).id
        self.drop(id)
        self.all = (*self.all, Player(id, id, Kind.COMPUTER))
        return id

    def update(self, id: str, **changes: Any) -> None:
        self.all = tuple(replace(each, **changes) if each.id == id else each for each in self.all)

    def bring_back(self, *ids: str) -> None:
        """Ends the absence of those who sit out, and of their teams."""
        for player in self.seated:
            is_away = player.presence is not Presence.PRESENT
            if is_away and (player.id in ids or player.id in map(self.side_of, ids)):
                self.update(player.id, presence=Presence.PRESENT)

    def drop(self, id: str) -> None:
        self.all = tuple(each for each in self.all if each.id != id)

    def restore(self, saved: Sequence[Player]) -> None:
        """Takes a saved game's players. Anyone else is still known, but has no seat."""
        phones = {each.key for each in self.all if each.phone}
        ids, keys = {each.id for each in saved}, {each.key for each in saved}
        others = (each for each in self.all if each.id not in ids and each.key not in keys)
        self.all = (
            *(replace(each, phone=each.key in phones, nickname="") for each in saved),
            *(left(each, team=None) for each in others if each.kind is Kind.PERSON),
        )
        self.complete = True

    def saved(self, paused: bool) -> SavedTable:
        """Someone who has left under the name that they came with needs no entry."""
        if self._saved and self._saved[0] is self.all and self._saved[1].paused == paused:
            return self._saved[1]  # checking forty names would take longer than the move itself
        kept = (
            each
            for each in self.all
            if each.presence is not Presence.GONE
            or each.key != name_key(each.id)
            or each.kind is Kind.TEAM
        )
        players = tuple(replace(each, phone=False, age=0) for each in kept)
        self._saved = self.all, SavedTable(players, paused)
        return self._saved[1]

    def names_in(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Returns a line's values, with a name in place of each id."""
        return _with_names(values, lambda id: self._in_lines.get(id) or self.name(id))

    def named(self, record: _Record) -> _Record:
        return replace(record, **_with_names(vars(record), self.name))  # type: ignore[type-var]

    def _can_play(self, player: Player) -> bool:
        everyone = self.all if player.kind is Kind.TEAM else ()
        members = [each.presence for each in everyone if each.team == player.id]
        return player.presence is Presence.PRESENT and (not members or Presence.PRESENT in members)


def _with_names(values: Mapping[str, Any], name: Callable[[str], str]) -> dict[str, Any]:
    named = dict(values)
    for field, value in values.items():
        if field in _KEYED_BY_ID and isinstance(value, Mapping):
            named[field] = {name(id): each for id, each in value.items()}
        elif field in _IDS and isinstance(value, str):
            named[field] = name(value)
        elif field in _IDS and value is not None:
            named[field] = type(value)(map(name, value))
    return named


def left(player: Player, **changes: Any) -> Player:
    return replace(player, presence=Presence.GONE, nickname="", phone=False, **changes)

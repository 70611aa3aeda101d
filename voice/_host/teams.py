"""Teams (M30, M31). Any game sees a team as one player, so these only change the table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil
from random import Random
from typing import TYPE_CHECKING, Any

from voice._host import people
from voice._host.actions import Actions, Button, Who, button, the_host
from voice._host.dialogue import NAMES, Question, Role
from voice._host.table import MOST_PEOPLE, Kind, Player, left
from voice._language import en
from voice._language.en.naming import sides
from voice._language.text import printable, words
from voice._messages.listening import Cost, Naming, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)
MOST_TEAMS = 6
_USUAL_SIZE = 4
_MOST_SHUFFLES = 20


def most_teams(host: Host) -> int:
    return min(MOST_TEAMS, host.game.seats[-1]) if host.game else MOST_TEAMS


def usual_count(host: Host) -> int:
    return max(2, min(most_teams(host), ceil(len(host.table.people) / _USUAL_SIZE)))


def split_as_planned(host: Host, count: int) -> None:
    """Teams that the players have named since they asked for some are the ones they meant."""
    request = Request("make-teams", (str(count or usual_count(host)),))
    host.lobby.decide(teams=None)
    are_named = len(host.table.teams) >= max(2, count) and len(host.table.sides) <= most_teams(host)
    if not (are_named or _cannot_split(host, request)):
        make_teams(host, request)


def offer_teams(host: Host, most: int, fields: dict[str, Any]) -> None:
    """`most` is how many sides the game takes, and `fields` are those of the lobby's questions."""
    lobby, count, fields = host.lobby, len(host.table.sides), {**fields, "who": Who.LEADER}
    agree = partial(lobby.decide, teams=0)  # as the next step, so "yes, three teams" splits once

    def choose_another() -> None:
        host.say("teams.declined")
        lobby.decide(game=None, no_teams=True)
        host.game = None

    if count <= most:
        prompt = host.line("teams.quicker", count=count)
        host.yes_or_no(prompt, agree, partial(lobby.decide, no_teams=True), **fields)
    else:
        title = host.text(f"{lobby.chosen.name}.title")
        prompt = host.line("teams.needed", title=title, count=count, most=most)
        host.yes_or_no(prompt, agree, choose_another, default=agree, **fields)


def split(host: Host, count: int) -> None:
    """Keeps as many of the present teams as it can, and so their scores, unless given colours."""
    colours = dict.fromkeys(w for w in words(host.heard.text) if w in en.listing("teams.colours"))
    named = [_team(host, each.capitalize()) for each in colours if len(colours) == count]
    kept = named or [each.id for each in host.table.teams[:count]]
    teams = [*kept, *(_team(host) for _ in range(count - len(kept)))]
    _deal(host, host.table.people, teams)
    tell_roster(host)


def form(host: Host, naming: Naming) -> None:
    """Puts the people of an introduction into the teams that it gave."""
    names = iter(naming.names)
    for title, size in naming.teams:
        members = [*filter(None, map(host.table.id_of, islice(names, size)))]
        team = _team(host, title) if members else None
        for member in members:
            host.table.update(member, team=team)
    tell_roster(host)


def put_with(host: Host, id: str, other: str) -> None:
    """`other` is a team, or a person, with whom a team is made if they are in none."""
    table = host.table
    if table[other] not in table.seated or table[id] not in table.people:
        host.say("players.no-such", name=table.name(id if table[other] in table.seated else other))
        return
    team, before = table.side_of(other), table[id].team
    if table[team].kind is not Kind.TEAM:
        team = _team(host)
        table.update(other, team=team)
    table.update(id, team=team)
    if before and table[before].nameless and not table.members(before):
        _keep_only(host, [each.id for each in table.teams if each.id != before])
    people.announce_joined(host, table[id])


def tell_roster(host: Host) -> None:
    table = host.table
    for team in table.teams:
        if members := [each.id for each in table.members(team.id)]:
            host.say("teams.roster", team=team.id, players=members)
    if not all(table.members(team.id) for team in table.teams):
        host.say("teams.empty", players=[team.id for team in table.teams])
    if table.answers_by_team and not host.has_buttons:
        host.say("teams.how")
    if alone := [side for side in table.sides if table[side].kind is Kind.PERSON]:
        host.say("players.playing", players=alone)
    elif not table.seated:
        host.say("players.nobody")
    people.tell_who_is_away(host)


def _team(host: Host, name: str = "") -> str:
    """Returns the team of that name, which it seats if need be. With none, it chooses a name."""
    known = host.table.called(name) if name else None
    if known and known in host.table.teams:
        return known.id
    if not name or people.name_fault(host, name):
        name = host.table.first_free(en.listing("teams.names"))
    return people.seat(host, name, kind=Kind.TEAM, nameless=True).id


def _deal(host: Host, order: Sequence[Player], teams: Sequence[str]) -> None:
    """Deals people in turn, so that the children, and those who are away, are spread."""
    ranked = sorted(order, key=lambda each: (each.is_away, not each.is_child))
    for place, person in enumerate(ranked):
        host.table.update(person.id, team=teams[place % len(teams)])
    _keep_only(host, teams)


def _keep_only(host: Host, teams: Sequence[str]) -> None:
    table = host.table
    ended = {each.id for each in table.teams} - {*teams}
    table.all = tuple(left(each) if each.id in ended else each for each in table.all)
    for member in (each for each in table.all if each.team in ended):
        table.update(member.id, team=None)


def _line_up(host: Host) -> set[frozenset[str]]:
    table = host.table
    return {frozenset(each.id for each in table.members(team.id)) for team in table.teams}


def _has_members(host: Host) -> bool:
    return any(each.team for each in host.table.people)


def _split_buttons(host: Host, player: str) -> Iterator[Button]:
    if len(host.table.people) > 2 and not host.table.teams:
        yield button("make-teams")


def _count_asked(host: Host, request: Request) -> int:
    return int(request.values[0][:3]) if request.values else usual_count(host)


def _cannot_split(host: Host, request: Request) -> bool:
    table = host.table
    if not (table.complete or host.playing):
        return False
    # A crowd's teams need no members, though a latecomer may have given a name.
    is_a_crowd = len(table.teams) == 1 or not all(table.members(each.id) for each in table.teams)
    most = most_teams(host) if is_a_crowd else min(most_teams(host), len(table.people))
    if most < 2:
        return host.refuse("make-teams.too-few")
    fits = 2 <= _count_asked(host, request) <= most
    return not fits and host.refuse("make-teams.how-many", most=most)


@ACTIONS.add(
    "make-teams",
    Cost.GAME,
    Slot.NUMBER,
    refuses=_cannot_split,
    topic="players",
    menu="teams",
    buttons=_split_buttons,
)
def make_teams(host: Host, request: Request) -> None:
    count = _count_asked(host, request)
    if host.table.complete or host.playing:
        host.lobby.decide(teams=None)
        split(host, count)
    else:
        host.lobby.decide(teams=max(2, count) if request.values else 0)
        host.say("make-teams.later")


@ACTIONS.add("shuffle-teams", Cost.GAME, when=_has_members, topic="players", menu="teams")
def shuffle_teams(host: Host, request: Request) -> None:
    order, before = host.table.people, _line_up(host)
    rng = Random(repr([each.team for each in order]))
    for _ in range(_MOST_SHUFFLES):
        _deal(host, rng.sample(order, len(order)), [each.id for each in host.table.teams])
        if _line_up(host) != before:
            break
    tell_roster(host)


def _too_many_alone(host: Host, request: Request) -> bool:
    most = host.playing.seats[-1] if host.playing else MOST_PEOPLE
    return len(host.table.people) > most and host.refuse("no-teams.too-many", most=most)


@ACTIONS.add(
    "no-teams", Cost.GAME, when=_has_members, refuses=_too_many_alone, topic="players", menu="teams"
)
def no_teams(host: Host, request: Request) -> None:
    _keep_only(host, [])
    host.lobby.decide(no_teams=True, teams=None)
    tell_roster(host)


def _join_buttons(host: Host, id: str) -> Iterator[Button]:
    player = host.table[id]
    for team in host.table.teams if player.kind is Kind.PERSON else ():
        chosen = team.id == player.team
        yield button("join-team", player.name, team.name, label=team.name, chosen=chosen)


@ACTIONS.add(
    "join-team",
    Cost.GAME,
    Slot.PLAYER,
    Slot.PLAYER,
    when=lambda host: host.table.seated[1:],
    who=Who.SELF,
    topic="players",
    menu="own-team",
    buttons=_join_buttons,
    in_a_pause=True,
)
def join_team(host: Host, request: Request) -> None:
    *movers, other = sorted(request.values, key=lambda id: host.table[id].kind is Kind.TEAM)
    for mover in movers:
        put_with(host, mover, other)


def _not_rivals(host: Host, request: Request) -> bool:
    teams = {host.table[id].team for id in request.values[:2]} - {None}
    return len(teams) < 2 and host.refuse("swap-players.same-side")


@ACTIONS.add(
    "swap-players",
    Cost.GAME,
    Slot.PLAYER,
    Slot.PLAYER,
    when=_has_members,
    refuses=_not_rivals,
    topic="players",
    in_a_pause=True,
)
def swap_players(host: Host, request: Request) -> None:
    one, other = (host.table[id] for id in request.values[:2])
    host.table.update(one.id, team=other.team)
    host.table.update(other.id, team=one.team)
    tell_roster(host)


@ACTIONS.add(
    "name-team",
    Cost.GAME,
    Slot.NAME,
    Slot.PLAYER,
    when=lambda host: host.table.teams,
    topic="players",
)
def name_team(host: Host, request: Request) -> None:
    table = host.table

    def rename(id: str) -> None:
        people.rename(host, table.side_of(id), printable(request.values[0]))

    members = [each for each in table.people if each.team and table.teams[1:]]
    asker = request.player if request.player and table[request.player].team else None
    about = Request(request.command, request.values[1:], asker)
    people.ask_who(host, about, [*table.teams, *members], rename, "name-team.which")


@ACTIONS.add("sides", Cost.GAME, topic="players")
def take_sides(host: Host, request: Request) -> None:
    """Those who are seated are dealt out at once, so that silence leaves nobody without a team."""
    table = host.table
    teams = [_team(host, name) for name in sides(tuple(words(request.wording)))]
    _deal(host, table.people, teams)
    table.complete = True
    host.say("seating.sides", players=teams)

    def assign(*first: str) -> None:
        for person in table.people:
            table.update(person.id, team=teams[person.id not in first])
        tell_roster(host)

    if table.people:
        prompt, default = host.line("sides.who", team=teams[0]), lambda: tell_roster(host)
        host.dialogue.ask(
            Question(prompt, {NAMES: assign}, default, role=Role.FOLLOW_UP, buttons=())
        )


@ACTIONS.add("play-as-one", Cost.GAME, topic="players")
def ask_to_play_as_one(host: Host, request: Request) -> None:
    play_as_one(host)


def play_as_one(host: Host) -> None:
    team = _team(host, host.text("play-as-one.name"))
    _deal(host, host.table.people, [team])
    host.table.complete, host.table.headcount = True, 0
    host.say("play-as-one.reply", team=team)


@ACTIONS.add("who-is-playing", Cost.MOMENT, topic="players", who=Who.ANYONE, in_a_pause=True)
def who_is_playing(host: Host, request: Request) -> None:
    tell_roster(host)

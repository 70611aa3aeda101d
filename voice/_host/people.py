"""Taking a seat, sitting out, leaving, and what people are called."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from voice._host.actions import Actions, Button, Who, button, the_host
from voice._host.dialogue import ME, Question, Role
from voice._host.settings import LEVELS, REGULARS
from voice._host.table import (
    LONGEST_NAME,
    MOST_PEOPLE,
    Kind,
    Player,
    Presence,
    Table,
    is_usable,
    left,
)
from voice._language import en
from voice._language.en.inflection import STRANGER
from voice._language.text import name_key, printable
from voice._messages import events
from voice._messages.listening import Cost, Expectation, Heard, Naming, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

# Whether a name can be heard, and told from those other names.
CanHear = Callable[[str, Sequence[str]], bool]
ACTIONS = Actions(the_host)


def name_fault(host: Host, name: str, but_for: str | None = None) -> str | None:
    """Returns the id of the reason why nobody, or nobody else, can be called that."""
    if not is_usable(name):
        return "players.bad-name"
    return "players.name-taken" if host.table.is_taken(name, but_for) else None


def seat_fault(host: Host, name: str) -> str | None:
    game, table = host.playing, host.table
    game_is_full = game and not table.teams and len(table.sides) >= game.seats[-1]
    is_full = game_is_full or len(table.people) >= MOST_PEOPLE
    return "players.table-full" if is_full else name_fault(host, name)


def fault_values(host: Host, name: str) -> dict[str, object]:
    most = host.playing.seats[-1] if host.playing and not host.table.teams else MOST_PEOPLE
    return {"name": name, "longest": LONGEST_NAME, "most": most}


def seat(host: Host, name: str, **fields: Any) -> Player:
    """Seats someone whose name has been checked. A latecomer joins the smallest team (M30)."""
    table, known = host.table, host.table.called(name)
    _take_from_computer(host, name)
    teams = [each.id for each in table.teams]
    if teams and fields.get("kind") is None and not (known and known.team in teams):
        fields.setdefault("team", min(teams, key=lambda team: len(table.members(team))))
    level = host.settings[LEVELS].get(name_key(name), "")
    player = table.seat(name, level=level, **fields)
    host.emit(events.Seated(player.id))
    if not (host.game and host.game.begun):
        host.lobby.newcomers.add(player.id)
    return player


def try_to_seat(host: Host, name: str, **fields: Any) -> Player | None:
    name = printable(name)
    if fault := seat_fault(host, name):
        host.say(fault, **fault_values(host, name))
        return None
    return seat(host, name, **fields)


def announce_joined(host: Host, player: Player) -> None:
    host.say(
        "players.joined-team" if player.team else "players.joined",
        player=player.id,
        team=player.team,
    )


def side_called(host: Host, name: str) -> str | None:
    """Returns the side that a name answers for, if it is playing."""
    player = host.table.called(name)
    side = host.table.side_of(player.id) if player in host.table.seated else None
    return side if side in host.table.sides else None


def free_nickname(host: Host) -> str:
    return host.table.first_free(en.listing("players.nicknames"))


def give_nicknames(host: Host) -> bool:
    """Gives a spoken nickname to a name that is hard to hear. Returns whether it gave one."""
    seated = host.table.seated
    if host.can_hear is None or len(host.table.sides) == 1:
        return False
    for place in _hard_to_hear(host.can_hear, tuple(each.name for each in seated)):
        if not (player := seated[place]).nickname:
            nickname = free_nickname(host)
            host.table.update(player.id, nickname=nickname)
            host.say("players.nickname", player=player.id, nickname=nickname)
            host.emit(events.Nicknamed(player.id, nickname))
            return True
    return False


@lru_cache(maxsize=1)
def _hard_to_hear(can_hear: CanHear, names: tuple[str, ...]) -> list[int]:
    return [place for place, name in enumerate(names) if not can_hear(name, names[:place])]


def have_played(host: Host) -> bool:
    """A seeded game must not depend on who played before it."""
    names = {each.name for each in host.table.people}
    return bool(names) and names <= {*host.settings[REGULARS]} and not host.settings.seeded


def remember_regulars(host: Host) -> None:
    if names := tuple(each.name for each in host.table.people if each.is_remembered):
        host.settings.change(REGULARS, names)


def remember_level(host: Host, id: str, level: str) -> None:
    host.table.update(id, level=level)
    if host.table[id].is_remembered:
        host.settings.change(LEVELS, {**host.settings[LEVELS], host.table[id].key: level})


def tell_who_is_away(host: Host) -> None:
    if away := [each.id for each in host.table.seated if each.is_away]:
        host.say("players.away", players=away)


def ask_who(
    host: Host,
    request: Request,
    among: Sequence[Player],
    then: Callable[[str], None],
    prompt: str = "players.who-asks",
) -> None:
    """Calls `then` with the id of whoever the request is about, asking if it must."""
    only = among[0].id if len(among) == 1 else None
    if named := next(iter(request.values), request.player or only):
        then(named)
        return

    def take(naming: Naming, heard: Heard) -> None:
        player = host.table.id_of(next(filter(None, naming.names), None))
        ask_who(host, replace(request, player=player), among, then, prompt)

    names = tuple(each.name for each in among)
    host.dialogue.ask(
        Question(
            host.line(prompt),
            simpler=[host.line("players.who-asks-simply")],
            role=Role.FOLLOW_UP,
            expects=Expectation(players=names, commands=(ME,), wants_player=True),
            takes_names=take,
        )
    )


def rename(host: Host, id: str, name: str, misheard: bool = False) -> None:
    """Records and the level follow the person, unless the old name was only `misheard`."""
    table, before = host.table, host.table[id]
    if fault := name_fault(host, name, but_for=id):
        host.say(fault, **fault_values(host, name))
        return
    _take_from_computer(host, name)
    if (
        (namesake := table.called(name))
        and namesake.presence is Presence.GONE
        and namesake.id != id
    ):
        table.drop(namesake.id)
    level = host.settings[LEVELS].get(name_key(name), "" if misheard else before.level)
    old = table.names_in({"player": id})["player"]  # a team's name may be a plural
    table.update(id, name=name, level=level, nickname="", nameless=False)
    if before.nameless and before.name == STRANGER:
        host.say("seating.greeting", players=[id])
    else:
        host.say("players.renamed", old=old, new=name)
    host.emit(events.Renamed(before.name, name))
    host.records.renamed(before, misheard)
    if host.game and host.game.begun:
        host.game.player_changed(id)
        remember_regulars(host)
    elif not misheard and before.name in (regulars := host.settings[REGULARS]):
        kept = (name if each == before.name else each for each in regulars if each != name)
        host.settings.change(REGULARS, tuple(kept))


def remove(host: Host, id: str) -> None:
    if not _cannot_leave(host, Request("remove-player", (id,))):
        host.table.all = _without(host.table, id)
        host.say("players.left", player=id)


def _without(table: Table, id: str) -> tuple[Player, ...]:
    gone = {id, *(each.id for each in table.members(id))}
    return tuple(left(each) if each.id in gone else each for each in table.all)


def _not_seated(host: Host, request: Request) -> bool:
    absent = [id for id in request.values if host.table[id] not in host.table.seated]
    return bool(absent) and host.refuse("players.no-such", name=host.table.name(absent[0]))


def _cannot_leave(host: Host, request: Request) -> bool:
    id = request.values[0]
    is_last = bool(host.playing) and not Table(_without(host.table, id)).sides
    return _not_seated(host, request) or (is_last and host.refuse("players.too-few", player=id))


def _take_from_computer(host: Host, name: str) -> None:
    if (holder := host.table.called(name)) and holder.kind is Kind.COMPUTER:
        new_name = host.table.first_free(en.listing("players.computers"))
        host.table.update(holder.id, name=new_name)
        if host.playing and holder.id in host.playing.view().standings:
            host.say("players.computer-renamed", player=holder.id)


def _removals(host: Host, leader: str) -> Iterator[Button]:
    for player in (each for each in host.table.people if each.id != leader):
        removal = button("remove-player", player.name, label=player.name)
        yield replace(removal, warning=host.text("remove-player.warning", player=player.id))


@ACTIONS.add(
    "remove-player",
    Cost.SETTING,
    Slot.PLAYER,
    topic="players",
    menu="remove",
    buttons=_removals,
    refuses=_cannot_leave,
    in_a_pause=True,
)
def remove_player(host: Host, request: Request) -> None:
    remove(host, request.values[0])


def _cannot_replace(host: Host, request: Request) -> bool:
    name, id = printable(request.values[0]), request.values[1]
    if host.table[id] not in host.table.people:
        return host.refuse("players.no-such", name=host.table.name(id))
    fault = name_fault(host, name)
    return fault is not None and host.refuse(fault, **fault_values(host, name))


@ACTIONS.add(
    "replace-player",
    Cost.GAME,
    Slot.NAME,
    Slot.PLAYER,
    when=lambda host: host.table.people,
    refuses=_cannot_replace,
    topic="players",
    in_a_pause=True,
)
def replace_player(host: Host, request: Request) -> None:
    """The newcomer takes the seat and the team. A person's score is their own (M29)."""
    leaver = host.table[request.values[1]]
    newcomer = seat(host, printable(request.values[0]), team=leaver.team)
    remove(host, leaver.id)
    announce_joined(host, newcomer)


def _presence_button(name: str, host: Host, id: str) -> Iterator[Button]:
    if host.table[id].is_away == (name == "come-back"):
        yield button(name, host.table.name(id))


@ACTIONS.add(
    "sit-out",
    Cost.SETTING,
    Slot.PLAYER,
    when=lambda host: host.table.seated,
    who=Who.SELF,
    topic="players",
    menu="presence",
    buttons=partial(_presence_button, "sit-out"),
    in_a_pause=True,
)
def sit_out(host: Host, request: Request) -> None:
    def go(id: str) -> None:
        if host.table[id] not in host.table.seated:
            host.say("players.no-such", name=host.table.name(id))
            return
        host.table.update(id, presence=Presence.AWAY)
        host.say("sit-out.reply", player=id)
        if not host.table.sides:
            host.pause("sit-out.everyone")

    here = [each for each in host.table.people if not each.is_away]
    ask_who(host, request, here or host.table.teams, go, "sit-out.who")


def _absent(host: Host) -> list[Player]:
    """Those who sit out and, while there are none, those who have left."""
    away = [each for each in host.table.seated if each.is_away]
    gone = (each for each in host.table.all if each.presence is Presence.GONE)
    return away or [each for each in gone if each.kind is Kind.PERSON]


@ACTIONS.add(
    "come-back",
    Cost.SETTING,
    Slot.PLAYER,
    when=_absent,
    who=Who.SELF,
    topic="players",
    menu="presence",
    buttons=partial(_presence_button, "come-back"),
    in_a_pause=True,
)
def come_back(host: Host, request: Request) -> None:
    def back(id: str) -> None:
        player, was_empty = host.table[id], host.table.all_away
        if player.presence is Presence.GONE and not try_to_seat(host, player.name):
            return
        host.table.bring_back(id)
        host.say("come-back.reply", player=id)
        if was_empty and host.dialogue.pause:
            host.resume()

    ask_who(host, request, _absent(host), back, "come-back.who")

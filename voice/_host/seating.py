"""Gathering people: asking who is playing, and keeping all that they say of themselves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voice._host import children, people, teams
from voice._host.actions import Actions, Who, the_host
from voice._host.dialogue import NO, YES, Cue, Question, Role
from voice._host.table import MOST_PEOPLE, Player
from voice._language.text import printable
from voice._messages import events, listening
from voice._messages.listening import Command, Cost, Expectation, Heard, Naming, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)
_SECONDS_TO_GET_READY = 60.0
_SECONDS_OF_QUIET = 16.0
_MOST_NAMED_GLADLY = 8  # more people than this are told that they may play as one
_EVERYONE = Command("everyone")
_FIRST, _SECOND = Command("first-name"), Command("second-name")
_NEITHER = Command("neither-name", Cost.MOMENT, tables=("neither-name", "no"))
_ADD, _I_SAID = (Command(name, slots=(Slot.NAME,)) for name in ("add-player", "correct-name"))
# When a name is not made out, each way of asking for it gives way to the next.
_NEXT_TRY = {"again": "spell", "spell": "nickname", "nickname": "nickname"}


def ask_names(
    host: Host, prompt: str = "", seconds: float | None = None, simply: bool = False
) -> None:
    table = host.table
    seated, count = len(table.people), table.headcount
    if 0 < count <= seated:
        finish(host)
        return
    if seated:
        usual, simpler = "next" if count else "anyone-else", "seating.anyone-else-simply"
        usual = "your-name" if table.lacks_speaker else usual
    else:
        usual, simpler = {0: "who", 1: "your-name"}.get(count, "several"), "seating.who-simply"
        usual = "many" if count > _MOST_NAMED_GLADLY else usual
    answers: dict[Command, Callable[[], None]] = {
        _EVERYONE: partial(finish, host),
        # A wrong "no" costs little here, since anyone can still be added.
        Command(NO.name, Cost.MOMENT): partial(finish, host),
        YES: partial(ask_names, host, simply=True),
    }
    id = simpler if simply else prompt or f"seating.{usual}"
    host.dialogue.ask(
        Question(
            host.line(id, count=count, seated=seated),
            answers if table.seated else {},
            partial(_no_more_names, host),
            [host.line(simpler)],
            seconds=seconds,
            expects=None,
            buttons=[_EVERYONE] if table.seated else [],
            who=Who.ANYONE,
        )
    )


def _no_more_names(host: Host) -> None:
    """People who are still talking are not ready, so only a quiet room gets a nickname."""
    table = host.table
    if host.now - host.last_speech < _SECONDS_OF_QUIET and not (table.seated or table.headcount):
        ask_names(host, "seating.take-your-time", _SECONDS_TO_GET_READY)
    else:
        finish(host)


def finish(host: Host) -> None:
    table = host.table
    if not table.seated and table.headcount > 1:
        teams.play_as_one(host)
    elif not table.seated:
        stranger = people.seat(host, people.free_nickname(host), nameless=True)
        host.say("seating.nobody-named", player=stranger.id)
    table.complete, table.headcount, table.lacks_speaker = True, 0, False


def take(host: Host, naming: Naming, heard: Heard) -> None:
    """Takes an introduction at set-up, whichever question was open."""
    table = host.table
    table.headcount = naming.headcount or table.headcount
    if naming.names:
        table.lacks_speaker = naming.and_me and not (table.people or naming.teams or naming.last)
        welcome(host, naming, heard)
        if table.lacks_speaker and not table.headcount:
            table.headcount = len(table.people) + 1
        is_whole = naming.last or naming.teams[1:] or (host.lobby.plan.hurried and naming.names[1:])
        if is_whole and not table.headcount and table.people and host.dialogue.question is None:
            finish(host)
        return
    host.dialogue.follow(Cue.ASIDE)
    if naming.crowd or naming.headcount > MOST_PEOPLE:
        teams.play_as_one(host)
    elif naming.not_ready:
        ask_names(host, "seating.take-your-time", _SECONDS_TO_GET_READY)
    elif naming.ages:  # "they're six and ten" is about those who were named last
        for player, age in zip(table.people[::-1], naming.ages[::-1], strict=False):
            children.set_age(host, player.id, age)
    elif not (naming.headcount or naming.then):
        ask_names(host, simply=True)


def welcome(host: Host, naming: Naming, heard: Heard, tried: str = "") -> None:
    """Seats those whose names are sure, and asks again for any other."""
    table, names = host.table, list(dict.fromkeys(filter(None, naming.names)))
    if tried or names[1:] or any(naming.ages):  # people say the whole list again
        fresh = [name for name in names if not table.is_taken(name)]
        names = fresh if fresh or naming.teams or any(naming.ages) else names
    seated = [player for name in names if (player := people.try_to_seat(host, name))]
    host.dialogue.follow(Cue.ASIDE if seated or not names else Cue.SETTLED)
    if naming.teams:
        teams.form(host, naming)
    elif host.playing and len(seated) == 1:
        people.announce_joined(host, seated[0])
    elif seated:
        host.say("seating.greeting", players=[each.id for each in seated])
    for name, age in zip(naming.names, naming.ages, strict=False):
        if age and (id := table.id_of(name)):
            children.set_age(host, id, age)
    if not host.playing:
        host.dialogue.take_backs += [partial(_unseat, host, each.id) for each in seated]
    if naming.either and not tried and not any(map(table.is_taken, naming.either)):
        _ask_which(host, naming.either)
    elif None in naming.names:
        way = "one-at-a-time" if len(naming.names) > 1 else _NEXT_TRY.get(tried, "again")
        ask_name(host, "typed" if heard.typed else way)
    elif tried and not naming.names:
        ask_name(host, tried)


def _ask_which(host: Host, names: tuple[str, ...]) -> None:
    """A name that is said again is often misheard again, so its place in the question will do.

    With no answer the likelier is seated, since it is read back and can be corrected.
    """
    again, (first, second) = partial(ask_name, host, "again"), names
    likelier = partial(_welcome_one, host, first)
    answers: dict[Command, Callable[..., None]] = {
        _FIRST: likelier,
        _SECOND: partial(_welcome_one, host, second),
        _NEITHER: lambda: likelier() if host.heard.parts[1:] else again(),  # "no, we're all set"
        **_ways_out(host, likelier),
    }
    host.emit(events.Ask("name"))
    host.dialogue.ask(
        Question(
            host.line("name.which", first=first, second=second),
            answers,
            likelier,
            role=Role.FOLLOW_UP,
            expects=Expectation(listening.Kind.NEW_NAMES, others=names),
            takes_names=partial(welcome, host, tried="again"),
            if_unclear=again,
            if_dropped=likelier,
            buttons=[_FIRST, _SECOND, _NEITHER],
        )
    )


def _welcome_one(host: Host, name: str, *mates: str) -> None:
    welcome(host, Naming((name,)), host.heard, tried="again")


def _ways_out(
    host: Host, default: Callable[[], None], of_one: bool = True
) -> dict[Command, Callable[..., None]]:
    """Returns the answers that any question about a newcomer's name has.

    After a list, "I said Rob" corrects a name that was read back, so it is no answer.
    """

    def close() -> None:
        default()
        finish(host)

    naming = (_ADD, _I_SAID) if of_one else (_ADD,)
    return {_EVERYONE: close, **dict.fromkeys(naming, partial(_welcome_one, host))}


def ask_name(host: Host, way: str) -> None:
    """Asks for a newcomer's name: once more, then spelled, and then offers a nickname."""
    nickname, is_retry = people.free_nickname(host), way != "new"
    answers: dict[Command, Callable[..., None]] = {}

    def give_up() -> None:
        """A name that was missed may have been only noise, so it gets no seat unasked."""
        if host.table.seated:  # or else the lobby asks again, or gives a nickname
            host.say("seating.not-seated" if is_retry else "seating.nobody-added")

    if way == "nickname":
        answers[YES] = lambda: people.announce_joined(
            host, people.seat(host, nickname, nameless=True)
        )
    if answers or host.table.people:  # somebody has to play
        answers[NO] = give_up
    simpler = {"spell": "seating.spell-simply", "nickname": "host.yes-or-no"}
    host.dialogue.follow(Cue.ASIDE)
    if is_retry:
        host.emit(events.Ask("name"))
    host.dialogue.ask(
        Question(
            host.line(f"name.{way}", nickname=nickname),
            answers | _ways_out(host, give_up, of_one=way != "one-at-a-time"),
            give_up,
            [host.line(simpler.get(way, "seating.who-simply"))],
            Role.FOLLOW_UP,
            expects=Expectation(listening.Kind.NEW_NAMES, spelling=way == "spell"),
            takes_names=partial(welcome, host, tried=way),
            if_unclear=partial(ask_name, host, _NEXT_TRY.get(way, "again")),
            if_dropped=give_up,
            buttons=[*answers],
        )
    )


def _unseat(host: Host, id: str) -> None:
    if any(each.id == id for each in host.table.people):
        host.say("players.left", player=id)
        host.table.drop(id)
        host.table.complete = False


def _latest_name(host: Host) -> Player | None:
    """Returns who was seated last, while the game is still being set up."""
    setting_up = not (host.game and host.game.begun)
    return next(iter(host.table.people[::-1]), None) if setting_up else None


def _is_gathering(host: Host) -> bool:
    return bool(host.table.seated) and not (host.table.complete or host.playing)


@ACTIONS.add("everyone", when=_is_gathering, who=Who.ANYONE, menu="answers")
def everyone(host: Host, request: Request) -> None:
    finish(host)


@ACTIONS.add(
    "know-rules",
    tables=("know-rules", "start"),
    when=lambda host: host.lobby.is_setting_up,
    topic="games",
)
def hurry(host: Host, request: Request) -> None:
    host.lobby.decide(hurried=True, no_rules=True)
    if host.table.seated and not host.table.headcount:
        finish(host)


@ACTIONS.add("add-someone", topic="players", in_a_pause=True)
def add_someone(host: Host, request: Request) -> None:
    ask_name(host, "new")


def _has_a_seat(host: Host, request: Request) -> Player | None:
    """Returns the person, if adding them only brings them back or gives them a team."""
    table = host.table
    known, has_mate = table.called(request.values[0]), table.teams and request.values[1:]
    return known if known and known in table.people and (known.is_away or has_mate) else None


def _cannot_add(host: Host, request: Request) -> bool:
    name = printable(request.values[0])
    fault = None if _has_a_seat(host, request) else people.seat_fault(host, name)
    return fault is not None and host.refuse(fault, **people.fault_values(host, name))


@ACTIONS.add(
    "add-player",
    Cost.GAME,
    Slot.NAME,
    Slot.PLAYER,
    refuses=_cannot_add,
    topic="players",
    in_a_pause=True,
)
def add_player(host: Host, request: Request) -> None:
    # Passing through the smallest team would leave it empty, and so end it.
    teams_now = [each.id for each in host.table.teams]
    team = next(map(host.table.side_of, request.values[1:]), None)
    own = {"team": team} if team in teams_now else {}
    player = _has_a_seat(host, request) or people.seat(host, printable(request.values[0]), **own)
    host.table.bring_back(player.id)
    if host.table.teams and request.values[1:]:
        teams.put_with(host, player.id, request.values[1])
    else:
        people.announce_joined(host, player)


@ACTIONS.add(
    "rename-player",
    Cost.SETTING,
    Slot.PLAYER,
    Slot.NAME,
    tables=("correct-player",),
    when=_latest_name,
)
@ACTIONS.add("rename-player", Cost.GAME, Slot.PLAYER, Slot.NAME, topic="players")
def rename_player(host: Host, request: Request) -> None:
    id, name = request.values
    people.rename(host, id, printable(name), misheard=id in host.lobby.newcomers)


@ACTIONS.add("correct-name", Cost.SETTING, Slot.NAME, when=_latest_name, topic="players")
def correct_name(host: Host, request: Request) -> None:
    def rename(id: str) -> None:
        rename_player(host, replace(request, values=(id, *request.values)))

    _ask_whose_name(host, Request(request.command), rename)


@ACTIONS.add("call-me", Cost.GAME, Slot.NAME, when=lambda host: host.playing and host.table.people)
def call_me(host: Host, request: Request) -> None:
    def rename(id: str) -> None:
        rename_player(host, replace(request, values=(id, *request.values)))

    people.ask_who(host, replace(request, values=()), host.table.people, rename, "call-me.who")


@ACTIONS.add("wrong-name", when=_latest_name, topic="players")
def wrong_name(host: Host, request: Request) -> None:
    def ask_again(id: str) -> None:
        if host.table[id] in host.table.teams:
            host.say("name-team.how")
        else:
            _unseat(host, id)
            ask_name(host, "again")

    _ask_whose_name(host, request, ask_again)


def _ask_whose_name(host: Host, request: Request, then: Callable[[str], None]) -> None:
    """With nobody named it is the latest name, unless a team's may be meant."""
    among = host.table.seated if host.table.teams else host.table.people[-1:]
    people.ask_who(host, request, among, then, "wrong-name.whose")

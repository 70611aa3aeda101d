"""Ages, and the second tries that a young child may have (M33)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from voice._host.actions import Actions, Who, the_host
from voice._host.people import ask_who, remember_level
from voice._messages import lines
from voice._messages.listening import Cost, Request, Slot
from voice._rules.cards import LITTLE

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)
_LONGEST_AGE = 2  # in digits
_LEVEL_UP_TO_AGE = {7: LITTLE, 9: "easy", 13: "mixed", 17: "medium"}


def set_age(host: Host, id: str, age: int) -> None:
    """An age lasts for this run. Only the level that it gives a child is remembered."""
    host.table.update(
        id, age=age, helped=host.table[id].helped if age <= min(_LEVEL_UP_TO_AGE) else None
    )
    if level := next((level for most, level in _LEVEL_UP_TO_AGE.items() if age <= most), None):
        remember_level(host, id, level)
        host.say("age.little" if level == LITTLE else "setting.own-level", level=level, player=id)
    elif host.playing:
        host.say("host.declined")
    if host.playing:
        host.playing.player_changed(id)


def offer_second_try(host: Host) -> bool:
    """Asks once for each young child, in a game that has such help. Returns whether it asked."""
    id = f"second-try.offer-in-{host.lobby.chosen.name}"
    young = (each for each in host.table.people if each.age and each.level == LITTLE)
    child = next((each.id for each in young if each.helped is None), None)
    if child is None or host.lobby.plan.hurried or not lines.exists(id):
        return False
    host.table.update(child, helped=False)
    agree, prompt = partial(_give_second_try, host, child), host.line(id, player=child)
    host.yes_or_no(prompt, agree, lambda: None, simpler=(), who=Who.ANYONE)
    return True


def _give_second_try(host: Host, id: str) -> None:
    host.table.update(id, helped=True)
    host.say("second-try.reply", player=id)
    if host.playing:
        host.playing.player_changed(id)


@ACTIONS.add(
    "age",
    Cost.SETTING,
    Slot.PLAYER,
    Slot.NUMBER,
    when=lambda host: host.table.seated,
    topic="players",
)
def give_age(host: Host, request: Request) -> None:
    if len(request.values[1]) > _LONGEST_AGE:
        host.say("host.unclear")
    else:
        set_age(host, request.values[0], int(request.values[1]))


@ACTIONS.add(
    "second-try", Cost.SETTING, Slot.PLAYER, when=lambda host: host.table.people, topic="players"
)
def second_try(host: Host, request: Request) -> None:
    children = [each for each in host.table.people if each.is_child]
    if request.values or children:
        ask_who(host, request, children, partial(_give_second_try, host), "second-try.who")
    else:
        host.say("second-try.for-children")


@ACTIONS.add(
    "no-second-try",
    Cost.SETTING,
    Slot.PLAYER,
    when=lambda host: any(each.helped for each in host.table.people),
    topic="players",
)
def end_second_tries(host: Host, request: Request) -> None:
    host.say("no-second-try.reply")
    for id in request.values or [each.id for each in host.table.people if each.helped]:
        host.table.update(id, helped=False)
        if host.playing:
            host.playing.player_changed(id)

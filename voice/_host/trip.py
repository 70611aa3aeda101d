"""What spans the games of one outing: when to finish (M34, W15), and a tally of wins."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from voice._host.actions import Actions, Who, the_host
from voice._host.dialogue import Question, Role
from voice._host.settings import GOAL
from voice._messages.listening import Command, Cost, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

ACTIONS = Actions(the_host)
ENDINGS = Actions(the_host)  # for a game that is played to a score
_MOST_MINUTES = 600
_HIGHEST_GOAL = 1000
_MINUTES = Command("minutes", slots=(Slot.NUMBER,))


def seconds_left(host: Host) -> float | None:
    """A pause does not stop this clock, since the journey goes on."""
    return None if host.ends_at is None else host.ends_at - host.now


def tell_time_left(host: Host) -> None:
    if (seconds := seconds_left(host)) is not None and seconds > 0:
        host.say("time-limit.left", minutes=ceil(seconds / 60))


def tell_tally(host: Host, at_least: int = 0) -> None:
    """Says nothing unless that many games have been won."""
    wins = {side: host.records.wins_this_run(side) for side in host.table.sides}
    if sum(wins.values()) >= at_least:
        host.say("tally.reply" if any(wins.values()) else "tally.none", scores=host.ranked(wins))


@ACTIONS.add("no-time-limit", when=lambda host: host.ends_at is not None)
def drop_limit(host: Host, request: Request) -> None:
    host.ends_at = None
    host.say("no-time-limit.reply")
    if host.playing:
        host.playing.time_limit_changed()


@ACTIONS.add("time-limit", Cost.SETTING, Slot.NUMBER, topic="games")
def set_limit(host: Host, request: Request) -> None:
    def take(digits: str) -> None:
        if 0 < (minutes := int(digits[:4])) <= _MOST_MINUTES:
            host.ends_at = host.now + minutes * 60
            host.say("time-limit.reply", minutes=minutes)
            if host.playing:
                host.playing.time_limit_changed()
        else:
            host.say("time-limit.out-of-range", most=_MOST_MINUTES)

    if request.values:
        take(request.values[0])
    else:
        prompt = host.line("time-limit.how-long")
        host.dialogue.ask(Question(prompt, {_MINUTES: take}, role=Role.FOLLOW_UP, buttons=()))


@ENDINGS.add("last-round", Cost.GAME, when=lambda host: host.playing, topic="settings")
def last_round(host: Host, request: Request) -> None:
    assert host.playing
    host.ends_at = host.now
    host.playing.time_limit_changed()


def _out_of_reach(host: Host, request: Request) -> bool:
    least = 1 + (max(host.playing.view().standings.values(), default=0) if host.playing else 0)
    fits = least <= int(request.values[0][:5]) <= _HIGHEST_GOAL
    return not fits and host.refuse("goal.out-of-range", least=least, most=_HIGHEST_GOAL)


@ENDINGS.add("goal", Cost.SETTING, Slot.NUMBER, refuses=_out_of_reach, topic="settings")
def set_goal(host: Host, request: Request) -> None:
    host.settings.use(GOAL, int(request.values[0][:5]))
    host.ends_at = None
    host.say("goal.reply", goal=host.settings[GOAL])
    if host.playing:
        host.playing.time_limit_changed()
        host.playing.setting_changed(GOAL)


@ACTIONS.add("tally", Cost.MOMENT, who=Who.ANYONE, topic="games", holds=True)
def tally(host: Host, request: Request) -> None:
    tell_tally(host)

"""Lets "undo" put the table back, when who plays with whom is the last thing that changed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from voice._host import people, teams
from voice._host.table import Kind, Player, Presence, left
from voice._messages.listening import Request

if TYPE_CHECKING:
    from voice._host.host import Host


def note(host: Host, before: Sequence[Player], moved_on: bool) -> None:
    """`moved_on` tells that a move or a setting has since become the thing to undo."""
    if _places(before) != _places(host.table.all):
        host.dialogue.take_backs = [partial(_put_back, host, {each.id: each for each in before})]
    elif moved_on:
        host.dialogue.take_backs.clear()


def _places(players: Sequence[Player]) -> set[tuple[str, str | None, Presence]]:
    seated = (each for each in players if each.presence is not Presence.GONE)
    return {(each.id, each.team, each.presence) for each in seated if each.kind is Kind.PERSON}


def _put_back(host: Host, before: dict[str, Player]) -> None:
    table = host.table
    for now in (each for each in table.all if each.kind is Kind.PERSON):
        was = before.get(now.id, left(now))
        if was.presence is now.presence:
            continue
        if was.presence is Presence.PRESENT:
            people.come_back(host, Request("come-back", (now.id,)))
        elif was.presence is Presence.AWAY:
            table.update(now.id, presence=Presence.AWAY)
        else:
            people.remove(host, now.id)
    for now in table.all:
        was = before.get(now.id, left(now))
        if now.kind is Kind.TEAM:
            table.update(now.id, presence=was.presence)
        elif now.presence is not Presence.GONE:
            table.update(now.id, team=was.team)
    teams.tell_roster(host)

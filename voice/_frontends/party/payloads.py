"""Everything that a browser is ever sent, besides `room_of`."""

from collections.abc import Collection, Sequence

from voice._frontends.party.feed import RoomFeed
from voice._frontends.party.room import controls_of
from voice._frontends.party.seats import Phone, Seats
from voice._host.host import Host
from voice._host.outputs import View
from voice._host.phones import Group


def screen(view: View, phone_seats: Collection[str], join: str) -> dict[str, object]:
    """Returns what only the screen gets: the link to join, and hands that are read aloud."""
    hands = [(name, hand) for name, hand in view.hands.items() if name not in phone_seats]
    return {"join": join, "hands": hands}


def phone(
    host: Host, view: View, feed: RoomFeed, own: Phone, seats: Seats, groups: Sequence[Group]
) -> dict[str, object]:
    """Returns what only this phone gets. `buttons` has the answers to the host's question."""
    told = {"notice": own.notice, "notices": own.notices}
    player = seats.player(own)
    if player is None:
        return {
            **told,
            "claim": own.claim,
            "teams": [each.name for each in host.table.teams],
            "free": [each.name for each in host.table.people if each.name not in seats.taken],
            "taken": [name for name in host.phones.names if name in seats.taken],
        }
    side = host.phones.side_name(player)
    team = next((each for each in host.table.teams if each.name == side), None)
    return {
        **told,
        "name": side,
        "person": player,
        "team": [each.name for each in host.table.members(team.id)] if team else [],
        "token": own.token,
        "leader": seats.leader,
        "leads": seats.leads(own),
        "hand": host.phones.hand(player),
        "entry": host.phones.entry_label(player),
        "wrong": feed.wrong.get(side, ""),
        "wrong_before": feed.wrong_before.get(side, ""),
        "buttons": [each.label for group in groups if not group.title for each in group.buttons],
        "controls": controls_of(groups),
        "may_move": side in view.movers and not view.paused,
    }

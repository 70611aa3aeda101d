"""What every browser is shown of the game: the screen, guests' phones and the phone app."""

from collections.abc import Sequence

from voice._frontends.party.feed import RoomFeed
from voice._host.outputs import View
from voice._host.phones import Group

_AS_THEY_ARE = (
    *("title", "heading", "hint", "die", "board", "goal", "stock", "pile"),
    *("turn", "buzzer", "winner", "winners", "question", "paused"),
    *("recap", "call", "notes", "rules", "occasion", "marks", "round", "tally", "stock_is_named"),
    *("uses_all_tiles", "fact", "result", "victory"),
)
_AFTER_THE_TILES = ("clue", "kind", "riddle")


def room_of(view: View, feed: RoomFeed, read: int | None, now: float) -> dict[str, object]:
    """Returns what every browser gets. `read` is how many tiles have been named, if not all."""
    timer = view.timer
    avatars = feed.avatars_of(dict.fromkeys((*view.players, *view.standings)))
    return {
        **{name: getattr(view, name) for name in _AS_THEY_ARE},
        "moment": feed.moment,
        "size": len(view.tiles),
        "tiles": view.tiles[:read],
        **{name: getattr(view, name) if read is None else "" for name in _AFTER_THE_TILES},
        "timer": timer
        and {
            "left": timer.left(now),
            "length": view.timer_length,
            "running": timer.running_since is not None,
        },
        "players": [
            {
                "name": name,
                "score": view.standings.get(name, 0),
                "cards": view.cards.get(name),
                "avatar": avatar,
                "role": view.roles.get(name, ""),
                "out": name in view.out,
            }
            for name, avatar in avatars.items()
        ],
        "reveal": feed.reveal,
        "miss": feed.miss,
        "played": list(feed.played),
        "captions": list(feed.captions),
    }


def controls_of(groups: Sequence[Group]) -> list[dict[str, object]]:
    """Returns a player's buttons, as page/controls.js draws them."""
    return [
        {
            "title": group.title,
            "place": group.place,
            "buttons": [
                {
                    "key": group.key(each),
                    "label": each.label,
                    "chosen": each.chosen,
                    "warning": each.warning,
                    "takes_tiles": each.takes_tiles,
                }
                for each in group.buttons
            ],
        }
        for group in groups
    ]

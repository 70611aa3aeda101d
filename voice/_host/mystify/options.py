"""The settings that shape a game of Mystify, each player's level, and favoured categories."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

from voice._host import trip
from voice._host.actions import Actions, Button, Who, button, the_game
from voice._host.people import remember_level
from voice._host.settings import LENGTH, Setting
from voice._language import en
from voice._messages.listening import Command, Cost, Request, Slot
from voice._messages.speech import Line
from voice._rules.cards import AUTO, LITTLE, Category
from voice._rules.mystify.levels import level_of
from voice._rules.mystify.state import (
    SEATS,
    Mode,
    Options,
)

if TYPE_CHECKING:
    from voice._host.host import Host
    from voice._host.mystify.game import Mystify


def mode_refusal(host: Host, mode: Mode) -> Line | None:
    table, seats = host.table, SEATS[mode]
    if len(table.sides) in seats:
        return None
    if table.teams and len(table.sides) < seats.start:
        return host.line("teams.more-needed", count=seats.start)
    return host.line(f"mode-{mode}.refusal")


LEVEL = Setting(
    "level",
    Options.level,
    {f"level-{level}": level for level in ("easy", "medium", "hard", "mixed", "all")},
    "level",
    in_a_car=lambda level: "easy",
    shapes_game=True,
)
MODE = Setting(  # empty for the usual one
    "mode",
    "",
    {f"mode-{mode}": mode.value for mode in Mode},
    "mode",
    shapes_game=True,
    refusal=lambda host, mode: mode_refusal(host, Mode(mode)) if host.playing else None,
)
BOX_RULES = Setting(
    "box_rules", False, {"box-rules": True, "box-rules-off": False}, "box-rules", shapes_game=True
)
DROPPED = Setting[tuple[str, ...]](
    "dropped",
    (),
    type=tuple[str, ...],
    is_valid=lambda all: {*all} <= {*Category},
    shapes_game=True,
)
FAVOURED = Setting("favoured", "", is_valid=lambda one: one in ("", *Category), shapes_game=True)
SETTINGS: tuple[Setting[Any], ...] = (LEVEL, LENGTH, MODE, BOX_RULES, DROPPED, FAVOURED)
OPTIONS = Actions["Mystify"](the_game)
OPTIONS += [action for setting in SETTINGS for action in setting.actions]


OPTIONS += trip.ENDINGS


@OPTIONS.add("whats-left", Cost.MOMENT, when=lambda game: game.playing, who=Who.ANYONE)
def whats_left(game: Mystify, request: Request) -> None:
    game.say("whats-left.no-end")
    game.tell_standings()


def _set_level(game: Mystify, request: Request) -> None:
    """Gives a player a level of their own (M27)."""
    host, player, level = game.host, request.values[0], request.command.removeprefix("player-")
    before = (
        level_of(game.state, player)
        if game.playing
        else host.table[player].level or host.settings[LEVEL]
    )
    if level == "easier":
        level = {"hard": "medium", LITTLE: LITTLE}.get(before, "easy")
    elif level == "harder":
        level = {"easy": "medium", LITTLE: "easy"}.get(before, "hard")
    remember_level(host, player, level)
    host.say(
        "player-auto.reply" if level == AUTO else "setting.own-level", level=level, player=player
    )
    if game.playing:
        game.player_changed(player)


def _level_button(level: str, game: Mystify, id: str) -> Iterator[Button]:
    player = game.host.table[id]
    own = game.state.levels.get(id, "") if game.playing else player.level
    yield button(f"player-{level}", player.name, chosen=own == level)


def _others_levels(game: Mystify, leader: str) -> Iterator[Button]:
    table = game.host.table
    for side, level in product((each for each in table.sides if each != leader), _OWN_LEVELS):
        for each in _level_button(level, game, side):
            yield replace(each, label=f"{table.name(side)}: {each.label}")


_OWN_LEVELS = ("easy", "mixed", "medium", "hard", AUTO)
for _level in _OWN_LEVELS:
    _add = OPTIONS.add(
        f"player-{_level}",
        Cost.SETTING,
        Slot.PLAYER,
        who=Who.SELF,
        menu="own-level",
        buttons=partial(_level_button, _level),
    )
    _add(_set_level)
OPTIONS.add("player-easier", Cost.SETTING, Slot.PLAYER, menu="levels", buttons=_others_levels)(
    _set_level
)
OPTIONS.add("player-harder", Cost.SETTING, Slot.PLAYER)(_set_level)


def _wish(wish: str, category: Category, game: Mystify, request: Request) -> None:
    settings, present = game.host.settings, game.pool.categories("all")
    dropped = tuple(each for each in settings[DROPPED] if each != category)
    dropped += (category.value,) * (wish == "drop")
    favoured = "" if settings[FAVOURED] == category else settings[FAVOURED]
    if category not in present:
        game.say("drop.not-in-deck", category=game.category_name(category))
    elif {*present} <= {*dropped}:
        game.say("drop.last")
    else:
        _set_tastes(game, dropped, category.value if wish == "favour" else favoured)
        game.say(f"{wish}.reply", category=game.category_name(category))


def _set_tastes(game: Mystify, dropped: tuple[str, ...], favoured: str) -> None:
    game.host.settings.change(DROPPED, dropped)
    game.host.settings.change(FAVOURED, favoured)
    if game.playing:
        game.setting_changed(DROPPED)


def _category_button(category: Category, game: Mystify, player: str) -> Iterator[Button]:
    dropped = category in game.host.settings[DROPPED]
    name = f"{'restore' if dropped else 'drop'}-{category}"
    yield button(name, label=game.category_name(category), chosen=not dropped)


for _category in Category:
    for _name in ("drop", "favour", "restore"):
        _say = en.templates(_name, category=f"({'|'.join(en.listing(f'{_category}.called'))})")
        _add = OPTIONS.add(
            Command(f"{_name}-{_category}", say=_say),
            menu="categories" * (_name == "drop"),
            buttons=partial(_category_button, _category),
            topic="settings",
        )
        _add(partial(_wish, _name, _category))


@OPTIONS.add("all-categories", topic="settings")
def all_categories(game: Mystify, request: Request) -> None:
    _set_tastes(game, (), "")
    game.say("all-categories.reply")

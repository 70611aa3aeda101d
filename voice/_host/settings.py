"""What is remembered from one evening to the next. A setting is declared once, with its actions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from voice._host.actions import Action, Button, button
from voice._host.outputs import Output, SettingsChanged
from voice._host.table import are_names
from voice._messages import lines
from voice._messages.listening import Command, Request
from voice._messages.speech import Delivery, Line
from voice._rules.cards import PLAYER_LEVELS
from voice._rules.timer import LONGEST_TIMER, TIMER_SECONDS

if TYPE_CHECKING:
    from voice._host.host import Host

Value = TypeVar("Value")
RATES = (0.6, 0.7, 0.85, 1.0, 1.2, 1.45, 1.75, 2.1, 2.5, 3.0)
_VOLUMES = (0.15, 0.3, 0.5, 0.8, 1.0)
TIMERS = (15.0, TIMER_SECONDS, 45.0, 60.0, 90.0, 120.0, 180.0)
_CAR_TIMER = 60.0


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    name: str  # in settings.json
    default: Value
    # Each action that changes it, with the value that it sets or a function of the old one.
    changes: Mapping[str, Value | Callable[[Value], Value]] = field(default_factory=dict)
    menu: str = ""
    type: Any = None  # if the default's own does not say enough
    is_valid: Callable[[Value], bool] | None = None  # by default, those that its actions can set
    in_a_car: Callable[[Value], Value] | None = None
    shapes_game: bool = False  # a seed ignores what was remembered, so as to give the same game
    refusal: Callable[[Host, Value], Line | None] = lambda host, value: None
    overrules: Setting[Any] | None = None  # one for this run, which a change of this one ends

    def read(self, stored: object) -> Value:
        """Returns the value that settings.json holds, or raises ValueError."""
        try:
            value: Value = msgspec.convert(stored, self.type or type(self.default), strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(error) from None
        choices = (self.default, *self.changes.values())
        if not (self.is_valid(value) if self.is_valid else value in choices):
            raise ValueError(f"{value!r} is no {self.name}")
        return value

    @cached_property
    def actions(self) -> list[Action]:
        return [
            Action(
                Command(name),
                self._change,
                menu=self.menu,
                buttons=partial(self._button, name),
                topic="settings",
                refuses=self._refuses,
                sets=self.name,
            )
            for name in self.changes
        ]

    def _button(self, name: str, host: Host, player: str) -> Iterator[Button]:
        change = self.changes[name]
        if callable(change):
            yield button(name)
        elif not self.refusal(host, change):
            in_force = host.playing.setting(self) if host.playing else host.settings[self]
            yield button(name, chosen=change == in_force)

    def _refuses(self, host: Host, request: Request) -> bool:
        change = self.changes[request.command]
        why = None if callable(change) else self.refusal(host, change)
        return why is not None and host.refuse(why.id, **why.values)

    def _change(self, host: Host, request: Request) -> None:
        name, before = request.command, host.settings[self]
        change = self.changes[name]
        value = change(before) if callable(change) else change
        host.settings.change(self, value)
        reply = f"{name}.reply" if lines.exists(f"{name}.reply") else f"setting.{self.name}"
        host.say("setting.at-limit" if callable(change) and value == before else reply, value=value)
        if game := host.playing:
            game.setting_changed(self)
            if name == "slower":
                game.reread()


class Settings:
    """The values in force: those remembered, under any that hold for this run alone."""

    def __init__(
        self, remembered: Mapping[str, Any], emit: Callable[[Output], None], seeded: bool = False
    ) -> None:
        self._remembered = dict(remembered)
        self._emit = emit
        self.seeded = seeded
        self._for_now: dict[str, Any] = {}
        self._chosen: set[str] = set()  # since car mode began, so that it leaves them alone
        self.car = False

    def __getitem__(self, setting: Setting[Value]) -> Value:
        remembered = {} if self.seeded and setting.shapes_game else self._remembered
        value: Value = self._for_now.get(
            setting.name, remembered.get(setting.name, setting.default)
        )
        in_a_car = self.car and setting.name not in self._chosen and setting.in_a_car
        return in_a_car(value) if in_a_car else value

    def is_chosen(self, setting: Setting[Any]) -> bool:
        """Whether an option, car mode or a request has set it in this run."""
        return setting.name in self._chosen or bool(self.car and setting.in_a_car)

    def use(self, setting: Setting[Value], value: Value, chosen: bool = True) -> None:
        """Takes a value for this run only."""
        self._for_now[setting.name] = value
        if chosen:
            self._chosen.add(setting.name)

    def change(self, setting: Setting[Value], value: Value) -> None:
        """Takes the players' choice, and has it remembered."""
        if value != self[setting]:
            self._emit(SettingsChanged({setting.name: value}, {setting.name: self[setting]}))
        self.use(setting, value)
        if setting.overrules:
            self._for_now.pop(setting.overrules.name, None)

    def set_car(self, car: bool) -> None:
        if car and not self.car:
            self._chosen.clear()
        self.car = car

    @property
    def delivery(self) -> Delivery:
        return Delivery(self[RATE], self[VOLUME], self[VOICE], self[PHONETIC], self[ZED], self.car)


def _step(steps: tuple[float, ...], by: int, value: float) -> float:
    beyond = [step for step in steps if (step - value) * by > 0][:: 1 if by > 0 else -1]
    return beyond[: abs(by)][-1] if beyond else value


RATE = Setting(
    "rate",
    Delivery.rate,
    {
        "slower": partial(_step, RATES, -1),
        "faster": partial(_step, RATES, 1),
        "much-faster": partial(_step, RATES, 3),
        "usual-speed": Delivery.rate,
    },
    "voice",
    is_valid=lambda rate: RATES[0] <= rate <= RATES[-1],
)
VOLUME = Setting(
    "volume",
    Delivery.volume,
    {"louder": partial(_step, _VOLUMES, 1), "quieter": partial(_step, _VOLUMES, -1)},
    "voice",
    is_valid=lambda volume: _VOLUMES[0] <= volume <= _VOLUMES[-1],
)
VOICE = Setting("voice", 0, {"next-voice": lambda voice: voice + 1}, is_valid=lambda voice: True)
PHONETIC = Setting("phonetic", False, {"phonetic": True, "plain-letters": False})
ZED = Setting("zed", False, {"zed": True, "zee": False})
TIMER = Setting(
    "timer",
    TIMER_SECONDS,
    {
        "longer-timer": partial(_step, TIMERS, 1),
        "shorter-timer": partial(_step, TIMERS, -1),
        "usual-timer": TIMER_SECONDS,
        "no-timer": 0.0,
    },
    "timer",
    is_valid=lambda seconds: 0 <= seconds <= LONGEST_TIMER,
    in_a_car=lambda seconds: seconds and max(seconds, _CAR_TIMER),
)
BRIEF = Setting("brief", False, {"brief": True, "full": False}, "commentary")
REGULARS = Setting[tuple[str, ...]]("regulars", (), type=tuple[str, ...], is_valid=are_names)
LEVELS = Setting[dict[str, str]](  # by name. An empty one stands for the table's level
    "levels",
    {},
    type=dict[str, str],
    is_valid=lambda levels: {*levels.values()} <= {"", *PLAYER_LEVELS},
    shapes_game=True,
)
GOAL = Setting("goal", 0)  # a score to play to, which is not remembered
# A game lists this among its own if it has a length.
LENGTH = Setting(
    "length",
    "normal",
    {f"length-{length}": length for length in ("short", "normal", "long")},
    "length",
    shapes_game=True,
    overrules=GOAL,
)
SHARED: tuple[Setting[Any], ...] = (
    *(RATE, VOLUME, VOICE, PHONETIC, ZED, TIMER, BRIEF, REGULARS, LEVELS),
)

"""How something that players can ask for is declared, once.

What the host listens for, its help, its offers, phones' buttons and the manual's tables all come
from the declaration, and from the table of the same name in `_language/en/actions.toml`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from voice._messages import lines
from voice._messages.listening import Command, Cost, Likelihood, Request, Slot

if TYPE_CHECKING:
    from voice._host.host import Host

Owner = TypeVar("Owner")
Topic = Literal["", "play", "games", "players", "settings"]


class Who(Enum):
    """Whose phone may ask for it. Anyone in the room may ask aloud."""

    ANYONE = auto()
    SELF = auto()  # each phone has the button for its own player, and the leader may name anyone
    LEADER = auto()


@dataclass(frozen=True)
class Button:
    """Makes a request, or calls a function."""

    label: str
    does: Request | Callable[[], None]
    chosen: bool | None = None  # None unless it is a setting
    warning: str = ""  # the phone asks this before it sends the press
    takes_tiles: bool = False  # the tiles that the player has picked are its request's values


def button(name: str, *values: str, label: str = "", chosen: bool | None = None) -> Button:
    """Returns a button for the action or answer of that name."""
    if not label and lines.exists(f"{name}.button"):
        label = lines.text(f"{name}.button")
    return Button(label or name.replace("-", " ").capitalize(), Request(name, values), chosen)


@dataclass(frozen=True)
class Action:
    command: Command
    handler: Callable[[Host, Request], None]
    when: Callable[[Host], object] = lambda host: True
    who: Who = Who.LEADER
    menu: str = ""  # the group of a phone's buttons that it is in, if any
    buttons: Callable[[Host, str], Iterable[Button]] | None = None  # a player's, if not just one
    topic: Topic = ""  # where help and the manual list it
    holds: bool = False  # the timer stops for the reply (M21)
    confirm: Callable[[Host], object] = lambda host: False  # whether a mistake would end a game
    # If the request cannot be done, this says why and returns True. Then it is not offered either.
    refuses: Callable[[Host, Request], bool] = lambda host, request: False
    in_passing: bool = False  # it leaves the open question and the host's lines alone
    in_a_pause: bool = False  # it can be asked for then too
    sets: str = ""  # the name of the setting that it changes, if any

    @property
    def name(self) -> str:
        return self.command.name


class Actions(list[Action], Generic[Owner]):
    """Collects declarations. Their functions are given the `owner`: the host, or its game."""

    def __init__(
        self, owner: Callable[[Host], Owner], when: Callable[[Owner], object] = lambda owner: True
    ) -> None:
        self._owner = owner
        self._when = when

    def add(
        self,
        name: str | Command,
        mistake: Cost = Cost.SETTING,
        *takes: Slot,
        common: bool = False,
        tables: tuple[str, ...] = (),
        when: Callable[[Owner], object] | None = None,
        buttons: Callable[[Owner, str], Iterable[Button]] | None = None,
        refuses: Callable[[Owner, Request], bool] = lambda owner, request: False,
        **fields: Any,
    ) -> Callable[[Callable[[Owner, Request], None]], Callable[[Owner, Request], None]]:
        """Declares the function that it decorates. `fields` are those of `Action`."""
        likelihood = Likelihood.COMMON if common else Likelihood.RARE
        command = Command(name, mistake, likelihood, tables) if isinstance(name, str) else name
        owner, applies = self._owner, when or self._when

        def declare(handler: Callable[[Owner, Request], None]) -> Callable[[Owner, Request], None]:
            action = Action(
                replace(command, slots=takes or command.slots),
                lambda host, request: handler(owner(host), request),
                lambda host: applies(owner(host)),
                buttons=buttons and (lambda host, player: buttons(owner(host), player)),
                refuses=lambda host, request: refuses(owner(host), request),
                **fields,
            )
            self.append(action)
            return handler

        return declare


def the_host(host: Host) -> Host:
    return host


def the_game(host: Host) -> Any:
    """A game's actions are listed only while it is open, so this is of their own class."""
    return host.game

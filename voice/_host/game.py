"""What the host needs of a game. A game overrides only what it uses."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from voice._host.actions import Action
from voice._host.definitions import Topic
from voice._host.outputs import View
from voice._host.settings import Setting, Value
from voice._messages import events
from voice._messages.listening import Attempt, Expectation, Heard, Naming
from voice._messages.speech import Line

if TYPE_CHECKING:
    from voice._host.host import Host


class GameState(Protocol):
    """The rules' immutable state, in which each player is an id."""

    @property
    def people(self) -> tuple[str, ...]:
        """The sides that are playing, less any computer."""

    @property
    def winner(self) -> str | None:
        """It is set once the game is over."""

    def check_resumable(self) -> None:
        """Raises ValueError unless play can go on from this state."""


class StateInRounds(GameState, Protocol):
    @property
    def round(self) -> Any:
        """It is None between rounds."""


LAST_SECONDS = 60.0  # of a time limit. A card that begins in them is the last (M34)
State = TypeVar("State", bound=GameState)
InRounds = TypeVar("InRounds", bound=StateInRounds)
Round = TypeVar("Round")


@dataclass(frozen=True)
class GameType:
    """A game on the host's list. It is opened only when chosen, since that reads files.

    Its words are in the language folder, under `name` and `play-NAME`.
    """

    name: str
    state: type[Any]
    open: Callable[[Host], GameHost[Any]]
    settings: Sequence[Setting[Any]] = ()
    actions: Sequence[Action] = ()  # these apply whichever game is open
    is_featured: bool = False  # the first question names it, though it is a side game
    # A side game, such as the daily puzzle, is played on request and saved with its main game.
    main: GameType | None = None
    owns: Callable[[Any], bool] = lambda state: False  # a side game's test of those saves

    @property
    def saved_as(self) -> str:
        return (self.main or self).name


class GameHost(ABC, Generic[State]):
    """Runs one game's side of the conversation, working out each step from its state."""

    name: str
    seats: range
    actions: Sequence[Action] = ()

    def __init__(self, host: Host) -> None:
        self.host = host
        self.say = host.say
        self.saved_state: State | None = None  # None until the game begins

    @property
    def state(self) -> State:
        assert self.saved_state
        return self.saved_state

    @state.setter
    def state(self, state: State) -> None:
        self.saved_state = state

    @property
    def begun(self) -> bool:
        return self.saved_state is not None

    @property
    def over(self) -> bool:
        return self.begun and self.state.winner is not None

    @property
    def playing(self) -> bool:
        return self.begun and not self.over

    @property
    def is_setting_up(self) -> bool:
        """Whether nothing has been dealt yet."""
        return not self.begun

    @abstractmethod
    def begin(self, players: tuple[str, ...]) -> None: ...

    @abstractmethod
    def resume(self, state: State) -> None: ...

    @abstractmethod
    def seat(self, players: tuple[str, ...]) -> None:
        """Fits the game to those now present. Anyone who comes back has their score (M29)."""

    @abstractmethod
    def proceed(self) -> bool:
        """Takes the next step when the host is silent and no question is open, if there is one."""

    @abstractmethod
    def expectation(self) -> Expectation:
        """Returns what to listen for, less the players and actions, which the host adds."""

    @abstractmethod
    def take(self, part: Attempt | Naming, heard: Heard) -> bool:
        """Takes a guess or a name. Returns False if it means nothing here."""

    @abstractmethod
    def view(self) -> View: ...

    def how_to_play(self) -> str:
        """Returns the id of the sentence that help begins with."""
        return f"{self.name}.how"

    def tick(self, heard_until: float) -> None:
        """Lets deadlines pass, up to the moment before which no speech is still to come (M18)."""

    def hold(self) -> None:
        """Stops the timer until the next `proceed`."""

    def reread(self) -> None:
        """Has the next `proceed` say again what is in play."""

    def setting(self, setting: Setting[Value]) -> Value:
        """Returns the value that this game is being played with."""
        return self.host.settings[setting]

    def setting_changed(self, setting: Setting[Any]) -> None:
        """Takes a new value into the game in progress."""

    def time_limit_changed(self) -> None:
        """Takes back a last round that a new limit, or none, has made too early."""
        self.say("setting.next-game")

    def player_changed(self, player: str) -> None:
        """Follows a change of someone's name, age or level."""

    def forecast(self) -> tuple[tuple[Line, ...], Expectation] | None:
        """Returns the lines and expectation to prepare for the next round, once for each round."""
        return None

    def topic(self) -> Topic:
        return Topic()

    def hand(self, player: str) -> str:
        """Returns the cards that are this player's secret."""
        return ""

    def entry_label(self, player: str) -> str:
        """Returns what the player's phone asks them to type."""
        return self.host.text("phone.guess")

    def may_resume(self, state: State) -> bool:
        return True

    def must_resume(self, state: State) -> bool:
        """Whether these players have to go on from their save, in place of beginning."""
        return False

    def play_again(self) -> tuple[str, Callable[[], None]] | None:
        """Returns the id of a question to ask in place of "Play again?", and what a yes does."""
        return None

    def finish(self, winners: Sequence[str], counts: bool = True) -> None:
        """Reports the end of the game, and enters a win for each winner if it `counts`."""
        self.host.emit(events.GameOver(winners[0] if len(winners) == 1 else None, list(winners)))
        if self.host.ends_at is not None and self.host.ends_at - self.host.now < LAST_SECONDS:
            self.host.ends_at = None
        for winner in winners if counts else ():
            self.host.records.win(winner, self.name)


class GameInRounds(GameHost[InRounds], Generic[InRounds, Round]):
    @property
    def round(self) -> Round:
        current: Round | None = self.state.round
        assert current
        return current

    @property
    def in_round(self) -> bool:
        return self.begun and self.state.round is not None

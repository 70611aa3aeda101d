"""What the host hands to a front end, besides lines to say and events."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from voice._host.table import SavedTable
from voice._messages.events import Event
from voice._messages.listening import Expectation
from voice._messages.speech import Line
from voice._rules.record_changes import Change
from voice._rules.timer import Timer


@dataclass(frozen=True)
class Hush:
    """Asks for the sounding line to be stopped, and not reported as finished."""


@dataclass(frozen=True)
class RequestShown:
    """The words of a request that was taken, as the whole room may see them."""

    text: str


@dataclass(frozen=True)
class Prepare:
    """Names what will probably be said, or listened for, soon."""

    lines: tuple[Line, ...]
    expectation: Expectation | None = None


@dataclass(frozen=True)
class SettingsChanged:
    """Lists the settings that the players changed, so that they are kept."""

    changes: Mapping[str, object]
    # What they were, so that only the entries of a table or list that differ are written.
    before: Mapping[str, object] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class RecordsChanged:
    """Lists changes to the stored records. Forgetting and renaming reach the settings too."""

    changes: tuple[Change, ...]


@dataclass(frozen=True)
class ScramblesSeen:
    """Lists the scrambles that later games should not draw."""

    scrambles: tuple[str, ...]
    before: tuple[str, ...]  # the list as this game last had it; only the difference is written


@dataclass(frozen=True)
class GameOpened:
    """A game begins, or goes on from a saved state. The saves that follow are its own."""

    game: str
    continues: object | None


@dataclass(frozen=True)
class Save:
    game: str
    state: object
    over: bool
    table: SavedTable


Output = (
    Line
    | Hush
    | Event
    | RequestShown
    | Prepare
    | SettingsChanged
    | RecordsChanged
    | ScramblesSeen
    | GameOpened
    | Save
)


@dataclass(frozen=True)
class Tally:
    """How a round of Wiz ended."""

    text: str
    cards: Mapping[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """What anyone in the room may see at this moment. It holds no secret."""

    heading: str = ""
    tiles: str = ""
    uses_all_tiles: bool = False  # an answer has every one of them
    clue: str = ""
    kind: str = ""  # the clue's first part
    riddle: str = ""  # its second part, once that has been given
    hint: str = ""
    timer: Timer | None = None
    standings: Mapping[str, int] = field(default_factory=dict)
    out: tuple[str, ...] = ()
    paused: bool = False
    title: str = ""
    players: tuple[str, ...] = ()  # the people
    movers: tuple[str, ...] = ()  # who may guess or move now
    turn: str | None = None  # when the game waits for one player
    buzzer: str | None = None
    winners: tuple[str, ...] = ()
    victory: str = ""  # the headline for a sole winner
    recap: str = ""  # two sentences about a game that is over
    question: str = ""
    call: str = ""  # what play waits for, where no tiles show it
    notes: tuple[str, ...] = ()  # facts about the card or turn in play
    rules: tuple[str, ...] = ()  # a sentence for the mode, or for each variant
    roles: Mapping[str, str] = field(default_factory=dict)  # such as "passed"
    occasion: str = ""  # the title of a daily puzzle or of practice
    marks: tuple[bool | None, ...] = ()  # whether each of its cards was solved; None if to come
    points: tuple[int, ...] = ()  # what each card of a daily puzzle has scored so far
    result: str = ""  # who gained what from the last card
    fact: str = ""  # about the answer that came out last
    round: int = 0  # in Wiz
    tally: Tally | None = None
    timer_length: float = 0.0
    die: int = 0
    board: Literal["", "spaces", "points", "rounds"] = ""
    goal: int = 0
    stock: int | None = None  # how many cards are left in it
    stock_is_named: bool = False  # so `stock` counts the letters that players have yet to name
    pile: int | None = None
    cards: Mapping[str, int] = field(default_factory=dict)  # scored in this round
    hands: Mapping[str, str] = field(default_factory=dict)  # those that are being read aloud

    @property
    def winner(self) -> str | None:
        """The first of the winners, once the game is over."""
        return next(iter(self.winners), None)

"""What can happen in Mystify."""

from dataclasses import dataclass
from enum import Enum, auto

from voice._rules.mystify.state import Game, Round


class Reason(Enum):
    ALREADY_GUESSED = auto()
    NOT_A_SOLVER = auto()
    NOTHING_TO_APPEAL = auto()
    APPEAL_USED = auto()
    NOTHING_TO_UNDO = auto()
    HINT_NOT_DUE = auto()


@dataclass(frozen=True)
class Choose:
    player: str


@dataclass(frozen=True)
class Dealt:
    round: Round
    die: int | None  # None when the category was chosen


@dataclass(frozen=True)
class TimerStarted:
    seconds: float


@dataclass(frozen=True)
class Hinted:
    letter: str


@dataclass(frozen=True)
class Guessed:
    player: str
    text: str
    correct: bool


@dataclass(frozen=True)
class Refused:
    reason: Reason
    player: str | None = None


@dataclass(frozen=True)
class Lapsed:
    """A claim was dropped, and its verdict stays secret."""

    owned: bool


@dataclass(frozen=True)
class Appealed:
    player: str


@dataclass(frozen=True)
class RoundOver:
    round: Round
    winner: str | None
    solved: bool
    roll: int  # 0 when no die moved anybody
    gain: int


@dataclass(frozen=True)
class Undone:
    taken_from: str | None
    given_to: str | None


@dataclass(frozen=True)
class GameOver:
    winner: str


Event = (
    Choose
    | Dealt
    | TimerStarted
    | Hinted
    | Guessed
    | Refused
    | Lapsed
    | Appealed
    | RoundOver
    | Undone
    | GameOver
)
Step = tuple[Game, list[Event]]

"""A game of WordScout Wiz at one moment. Cards and words are strings of capitals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voice._rules.chance import Chance
from voice._rules.timer import Timer
from voice._rules.wiz.knobs import Rules


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Round:
    hands: Mapping[str, str]  # each sorted
    scored: Mapping[str, str]
    stock: str  # top first
    pile: str  # top first
    turn: str | None  # None in a race
    aside: str = ""
    named: str = ""  # the letter that a player named, which is no card
    namers: tuple[str, ...] = ()  # who has yet to name a letter, next first
    circuits: int = 0  # how often everyone has passed on the letters in play
    passed: tuple[str, ...] = ()  # who has passed or exchanged in this circuit
    held: Mapping[str, str] = field(default_factory=dict)  # first words that await a second
    timer: Timer | None = None  # in a race; None until the letters have been read

    @property
    def namer(self) -> str | None:
        """Who must name a letter before play goes on."""
        return self.namers[0] if self.namers and not self.named else None


@dataclass(frozen=True)
class View:
    """All that one player can see, and so all that a word is judged on."""

    rules: Rules
    hand: str
    letters: str  # what the word must use
    min_letters: int
    pile_size: int
    held: str = ""


@dataclass(frozen=True)
class Game:
    rules: Rules
    cards: str  # all 85
    players: tuple[str, ...]
    chance: Chance
    starter: str  # of the round in play, or else of the next
    kids: tuple[str, ...] = ()
    computers: Mapping[str, Skill] = field(default_factory=dict)
    wins: Mapping[str, int] = field(default_factory=dict)
    rounds: int = 0
    round: Round | None = None
    winner: str | None = None

    @property
    def standings(self) -> dict[str, int]:
        return {player: self.wins.get(player, 0) for player in self.players}

    @property
    def letters(self) -> str:
        """What a word must use now."""
        if self.round is None:
            return ""
        return self.round.named or self.round.stock[: self.rules.stock_letters]

    def view(self, player: str) -> View:
        assert self.round
        rules, current = self.rules, self.round
        for_kid = rules.kids_min_letters if player in self.kids else None
        return View(
            rules,
            current.hands[player],
            self.letters,
            for_kid or rules.min_letters,
            len(current.pile),
            current.held.get(player, ""),
        )

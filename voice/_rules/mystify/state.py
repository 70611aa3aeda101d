"""A game of Mystify at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from voice._language.text import tiles
from voice._rules.cards import LEVELS, PLAYER_LEVELS, Category, Entry
from voice._rules.chance import Chance
from voice._rules.checks import are_counts, are_players, are_seconds, are_text, require
from voice._rules.mystify.series import Series
from voice._rules.seating import HOST
from voice._rules.timer import TIMER_SECONDS, Timer

BOARD_SPACES = {"short": 15, "normal": 30, "long": 50}
POINTS_A_ROUND = 5
DUEL_BONUS = 3
CHOOSING_SECONDS = 8.0
APPEAL_SECONDS = 3.0
MOST_UNOWNED = 2


class Mode(StrEnum):
    RACE = "race"
    CLASSIC = "classic"
    DUEL = "duel"
    TURNS = "turns"
    POINTS = "points"


SEATS = {
    Mode.RACE: range(1, 7),
    Mode.CLASSIC: range(3, 7),
    Mode.DUEL: range(2, 3),
    Mode.TURNS: range(2, 7),
    Mode.POINTS: range(1, 41),
}


def usual_mode(player_count: int) -> Mode:
    return next(mode for mode in (Mode.DUEL, Mode.RACE, Mode.POINTS) if player_count in SEATS[mode])


@dataclass(frozen=True)
class Options:
    mode: Mode
    board: int = BOARD_SPACES["normal"]
    points: int = 15
    timer: float = TIMER_SECONDS  # 0 is untimed
    level: str = "mixed"
    decks: tuple[str, ...] = ()  # where the cards came from; none for the built-in deck
    seeded: bool = False  # a seeded game neither reads nor adds to the history of scrambles
    box_rules: bool = False  # the only help is the kind, and the first letter at its time (M25)
    dropped: tuple[Category, ...] = ()
    favoured: Category | None = None
    pack: str = ""  # in place of the decks

    @property
    def goal(self) -> int:
        return self.points if self.mode is Mode.POINTS else self.board


@dataclass(frozen=True)
class Claim:
    """A guess that holds its place in time until it, and each before it, is heard surely (M18)."""

    began: float
    text: str
    player: str | None
    sure: bool = True


@dataclass(frozen=True)
class Round:
    entry: Entry
    scramble: str
    solvers: tuple[str, ...]
    out: tuple[str, ...] = ()  # in the order that their guesses were spent
    hinted: bool = False
    timer: Timer | None = None  # None until the letters, or the hint, have been read
    claims: tuple[Claim, ...] = ()  # earliest first
    # These follow the guesses that were judged before they had an owner (M24).
    solved: bool = False  # the answer is out, and the round lasts only to learn who said it
    nameless: tuple[str, ...] = ()  # wrong guesses that await an owner, earliest first
    unowned: int = 0  # how many wrong guesses never got one
    latest: Claim | None = None  # the last wrong guess, which "that was Lily" is about (M32)
    # These follow the help that comes in steps (M25).
    riddle_held: bool = False  # only the card's kind has been given
    riddle_asked: bool = False  # it did not come by itself
    retried: bool = False  # a child's second try has been given (M33)
    more_letters: int = 0  # how many have been given after the first
    owner: str | None = None  # in turns, the only solver until the first letter is given

    @property
    def start(self) -> str:
        """The letters of the answer that have been given."""
        return tiles(self.entry.answer)[: 1 + self.more_letters] if self.hinted else ""

    anagrams: tuple[str, ...] = ()  # other words of the same tiles, which cost no guess (M28)

    @property
    def wants_owner(self) -> bool:
        return self.solved or bool(self.nameless)

    @property
    def awaited(self) -> Claim | str | None:
        """The guess that the host must ask about next, if there is one."""
        if self.claims:
            return self.claims[0]
        return self.entry.answer if self.solved else next(iter(self.nameless), None)

    @property
    def names_first(self) -> bool:
        return self.unowned >= MOST_UNOWNED

    @property
    def everyone_out(self) -> bool:
        return set(self.solvers) <= set(self.out)


@dataclass(frozen=True)
class Result:
    """How the last round was scored, for undo (M23)."""

    winner: str | None
    gain: int
    worth: int  # what its solver gets, or would have got
    taken_from: str | None = None  # who had it before it was given to `winner`


@dataclass(frozen=True)
class Game:
    options: Options
    players: tuple[str, ...]  # the ids of those present
    scores: Mapping[str, int]  # of those who are away too (M29)
    chance: Chance
    reader: str | None = None  # None when the host is the reader
    seen: tuple[str, ...] = ()  # scrambles not to be drawn again, oldest first
    appealed: tuple[str, ...] = ()
    rounds: int = 0
    chooser: str | None = None  # who is to choose the category, after a 6
    round: Round | None = None
    last: Result | None = None
    winner: str | None = None
    series: Series | None = None  # the cards to deal in place of rolling, in a game for points
    turn: str | None = None  # in turns, who gets the next card
    levels: Mapping[str, str] = field(default_factory=dict)  # of players who have their own (M27)
    form: Mapping[str, int] = field(default_factory=dict)  # how far results have moved `auto`
    full_mode: Mode | None = None  # the mode to go back to, while too few are present for it
    second_tries: tuple[str, ...] = ()  # the children who have them (M33)
    timed: bool = False  # a time limit stands in for the goal (M34)
    last_card: bool = False  # the card that is next, or in play, ends a timed game

    @property
    def people(self) -> tuple[str, ...]:
        return self.players

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone who is level with the winner shares the win."""
        scores = self.standings
        return tuple(pawn for pawn in scores if self.winner and scores[pawn] == scores[self.winner])

    def with_solvers(self, current: Round) -> Round:
        """Returns the round with its solvers fitted to who is playing."""
        if current.owner and not current.hinted:
            return replace(current, solvers=(current.owner,))
        return replace(current, solvers=tuple(each for each in self.players if each != self.reader))

    @property
    def in_turns(self) -> bool:
        return bool(self.turn or (self.series and self.series.in_turns))

    @property
    def host_has_pawn(self) -> bool:
        return self.options.mode is Mode.RACE and len(self.players) == 1

    @property
    def standings(self) -> dict[str, int]:
        pawns = (*self.players, HOST) if self.host_has_pawn else self.players
        return {pawn: self.scores.get(pawn, 0) for pawn in pawns}

    def check_resumable(self) -> None:
        """Raises ValueError unless play can go on from this state."""
        options, last = self.options, self.last or Result(None, 0, 0)
        has_reader = options.mode in (Mode.CLASSIC, Mode.DUEL)
        require(
            players=are_players(self.players, SEATS[Mode.POINTS]) and HOST not in self.players,
            goal=are_counts(options.board - 1, options.points - 1),
            timer=are_seconds(options.timer),
            level=options.level in LEVELS,
            decks=all(map(_is_path, options.decks)),
            counts=are_counts(self.rounds, last.gain, last.worth, *self.scores.values()),
            reader=self.reader in (self.players if has_reader else (None,)),
            turn=self.turn in (self.players if options.mode is Mode.TURNS else (None,)),
            levels=all(level in PLAYER_LEVELS for level in self.levels.values()),
            solvers=self.players != (self.reader,),
            chooser=self.chooser is None or (self.chooser in self.players and not self.round),
            last_winner={last.winner, last.taken_from} <= {None, HOST, *self.players, *self.scores},
            last_gain=last.winner is None or last.gain <= self.scores.get(last.winner, 0),
            winner=self.winner is None,
        )
        if series := self.series:
            series.check_resumable()
            require(mode=options.mode is Mode.POINTS, last=bool(series.solved) or not self.last)
            for card in series.cards:
                dealt = Round(card.entry, card.scramble, self.players)
                replace(self, series=None, round=dealt).check_resumable()
        if current := self.round:
            entry, answer = current.entry, tiles(current.entry.answer)
            is_number = entry.category is Category.NUMBERS
            require(
                answer=answer.isascii() and (answer.isdigit() if is_number else answer.isalpha()),
                scramble=len(set(answer)) > 1 and sorted(current.scramble) == sorted(answer),
                text=are_text(entry.answer, entry.clue, *current.out, *current.nameless),
                claims=all(are_text(each.text, each.player or "") for each in current.claims),
                solved=not (current.solved and (current.claims or current.nameless)),
                kind=are_text(entry.kind) and (bool(entry.kind) or not current.riddle_held),
                more_letters=0 <= current.more_letters < len(answer) // 2,
                unowned=are_counts(current.unowned),
                # A pupil keeps their card when the rest of the list is shared.
                owner=current.owner in (None, *(self.players if self.turn or self.series else ())),
                solvers=sorted(current.solvers) == sorted(self.with_solvers(current).solvers),
                timer=current.timer is None or are_seconds(current.timer.seconds),
            )


def _is_path(text: str) -> bool:
    """A path may hold the surrogates that stand for undecodable bytes, but no others."""
    try:
        return b"\0" not in text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return False

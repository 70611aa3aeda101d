"""The game of Wiz in progress, as its parts share it: each step of the rules, and undo."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from voice._host import trip
from voice._host.game import GameInRounds
from voice._host.wiz.commentary import Commentary
from voice._messages.events import MoveUndone
from voice._rules.wiz import events, rounds, timing
from voice._rules.wiz.parameters import Rules
from voice._rules.wiz.state import Game, Round
from voice._rules.wiz.variants import Variant
from voice._rules.wiz.words import Dictionary

if TYPE_CHECKING:
    from voice._host.host import Host

_MOST_UNDONE = 20


@dataclass
class PlayerChoices:
    """What the players have asked for. It lasts from one game to the next."""

    variants: tuple[str, ...] = ()  # as values of --variant
    kids: tuple[str, ...] | None = None  # their names; None until somebody has said
    computer: bool = False
    settled: bool = False  # so the host asks no set-up questions
    advised: bool = False  # the host has recommended a variant


@dataclass(frozen=True)
class WizMaterials:
    """The cards, words and variants that a game of Wiz is opened with."""

    cards: str
    dictionary: Dictionary
    variants: Mapping[str, Variant]
    resolve: Callable[[Sequence[str]], Rules]  # raises VariantError
    seed: int
    rude: Set[str] = frozenset()
    chosen: PlayerChoices = field(default_factory=PlayerChoices)


class Play(GameInRounds[Game, Round]):
    def __init__(self, host: Host, materials: WizMaterials) -> None:
        super().__init__(host)
        self.materials = materials
        self.chosen = materials.chosen
        self.commentary = Commentary(host, materials.rude)
        self.unread = False  # what is in play has yet to be read out
        self.known_hands: dict[str, str] = {}  # as last read in a race
        self.opened = host.now  # speech begun before this was meant for an earlier turn
        self.turns = 0
        self.last_words: tuple[str, ...] = ()  # played or hinted, and fit to say
        self.untouched = False  # nobody has moved since the deal
        self.results: dict[int, events.RoundOver] = {}  # by the number of the round
        self.swapped: dict[str, bool] = {}  # whether each one's last turn with no word was a swap
        self._before: deque[Game] = deque(maxlen=_MOST_UNDONE)

    @property
    def computer(self) -> str | None:
        return next(iter(self.state.computers), None) if self.begun else None

    def reread(self) -> None:
        self.unread, self.known_hands = True, {}

    def apply(self, step: events.Step) -> None:
        self.state, happened = step
        for event in happened:
            if isinstance(event, events.GameOver):
                self.host.records.next_result()
                self.finish(self.state.winners)
            self.commentary.tell(event, self.state)
            if isinstance(event, events.GameOver):
                trip.tell_tally(self.host, at_least=len(self.state.winners) + 1)
            if isinstance(event, events.Scored | events.Held):
                self.mention(event.words if isinstance(event, events.Scored) else (event.word,))
            if isinstance(event, events.Passed | events.Exchanged):
                self.swapped[event.player] = isinstance(event, events.Exchanged)
            if isinstance(event, events.RoundOver):
                self.results[self.state.rounds] = event
        kinds = set(map(type, happened))
        if kinds & {events.Turn, events.NameLetter, events.RoundOver}:
            self.unread, self.opened, self.turns = True, self.host.now, self.turns + 1
        elif events.Held in kinds and not self.state.rules.race:
            self.unread = True
        if events.Dealt in kinds:
            self.untouched, self.known_hands = True, {}
        elif kinds - {events.Refused, events.TimerStarted}:
            self.untouched = False

    def mention(self, words: Sequence[str]) -> None:
        self.last_words = tuple(self.commentary.echo([word]) for word in words)

    def move(self, step: events.Step) -> None:
        """Applies a person's move, which can be undone along with the computer's replies."""
        if step[0] is not self.state:
            self._before.append(self.state)
        self.apply(step)

    def change(self, state: Game, *happened: events.Event) -> None:
        """Applies a change of players or rules, which an undo must not quietly reverse."""
        self._before.clear()
        self.apply((state, list(happened)))

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        earlier = self._before.pop()
        if self.over:
            self.host.records.take_back()
        self.host.emit(MoveUndone(earlier.standings))
        self.say("wiz.undone")
        self.restore(replace(earlier, round=earlier.round and replace(earlier.round, claims=())))

    def restore(self, game: Game) -> None:
        self.known_hands, self.swapped = {}, {}
        self.commentary.story.forget_round()
        self.apply((timing.with_timer(game, None), rounds.awaited(game)))

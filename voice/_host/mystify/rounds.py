"""Plays rounds of scrambles, for Mystify, the daily puzzle and practice alike."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from voice._host.actions import button
from voice._host.definitions import Topic
from voice._host.dialogue import Cue, Question
from voice._host.game import GameInRounds
from voice._host.mystify.claims import Claims
from voice._host.mystify.commentary import Commentary, reading
from voice._host.mystify.view import view_of
from voice._host.outputs import ScramblesSeen, View
from voice._host.settings import TIMER, Setting
from voice._language import en
from voice._language.text import tiles
from voice._messages import events
from voice._messages.lines import Tiles
from voice._messages.listening import Attempt, Command, Cost, Expectation, Heard, Kind, Naming
from voice._messages.speech import Line
from voice._rules.cards import Category, Entry
from voice._rules.mystify import changes, dealing, scoring, timing
from voice._rules.mystify import events as rules
from voice._rules.mystify.dealing import CardPool
from voice._rules.mystify.hints import riddle_when_due
from voice._rules.mystify.state import (
    APPEAL_SECONDS,
    CHOOSING_SECONDS,
    SEATS,
    Game,
    Mode,
    Round,
)

if TYPE_CHECKING:
    from voice._host.host import Host

_KINDS = {Category.NAMES: Kind.PERSON, Category.NUMBERS: Kind.NUMBER}
# The next round begins at once. After this long, "that" is its clue and not the last answer.
_FRESH_SECONDS = 30.0


@dataclass(frozen=True)
class MystifyMaterials:
    """The cards and options that a game of scrambles is opened with."""

    pool: CardPool
    seed: int
    seeded: bool = False
    decks: tuple[str, ...] = ()
    board: int | None = None
    points: int | None = None
    seen: tuple[str, ...] = ()
    pool_of: Callable[[tuple[str, ...]], CardPool | None] = lambda decks: None
    levels: Mapping[str, str] = field(default_factory=dict)  # as given, which a save gives way to
    pack_pool: Callable[[str], CardPool | None] = lambda name: None
    starts_at_once: bool = False  # the players were given, so nothing is asked before play


class ScrambleGame(GameInRounds[Game, Round]):
    seats = SEATS[Mode.POINTS]

    def __init__(self, host: Host, materials: MystifyMaterials) -> None:
        super().__init__(host)
        self.materials = materials
        self.pool = materials.pool
        self.commentary = Commentary(self)
        self.claims = Claims(self)
        self.last_typed = False  # the latest guess was
        self.last_card: Entry | None = None
        self._revealed_at = 0.0
        self._unread = self._riddle_unread = False
        self._reminded = False  # of the letters, half-way through this timer
        self._timed = False  # the round has had no pause, so its time can be a record
        self._solved_in: float | None = None
        self._seen = materials.seen
        self._forecast_for = 0

    @abstractmethod
    def tell_answer(self, over: rules.RoundOver) -> None: ...

    @abstractmethod
    def tell_gain(self, over: rules.RoundOver) -> None: ...

    @abstractmethod
    def tell_standings(self) -> None: ...

    @abstractmethod
    def tell_end(self) -> None: ...

    @abstractmethod
    def recap(self) -> Line:
        """Sums up the game once it is over."""

    def refuses_typed(self, attempt: Attempt) -> bool:
        """A typed line that is not made of the tiles costs no guess (M19)."""
        return sorted(tiles(attempt.text)) != sorted(self.round.scramble)

    def counts_time(self, player: str) -> bool:
        """Whether a quick answer goes into the player's records."""
        return True

    def introduction(self, game: Game, chosen: bool) -> Iterator[tuple[str, dict[str, Any]]]:
        """Names the category to confirm a choice, or where the clue will not say what is wanted."""
        assert game.round
        entry = game.round.entry
        if (
            (chosen and not self.host.is_terse)
            or game.options.box_rules
            or not (entry.kind or entry.category is Category.CLUELESS)
        ):
            yield "round.category", {"category": self.category_name(entry.category)}
        if game.options.mode is Mode.DUEL or game.round.owner:
            yield "round.yours", {"player": game.round.owner or game.round.solvers[0]}
        elif game.reader:
            yield "round.sits-out", {"player": game.reader}

    def reading(
        self, current: Round, phonetic: bool = False
    ) -> Iterator[tuple[str, dict[str, Any]]]:
        return reading(current, phonetic)

    def category_name(self, category: Category) -> str:
        return self.host.text(f"{category}.title")

    @property
    def last_card_is_meant(self) -> bool:
        fresh = self.last_card is not None and self.host.now - self._revealed_at < _FRESH_SECONDS
        return fresh or not self.in_round or self.round.solved

    def resume(self, state: Game) -> None:
        host, materials = self.host, self.materials
        if materials.decks:
            state = replace(state, options=replace(state.options, decks=materials.decks))
        elif state.options.decks:
            self.pool = materials.pool_of(state.options.decks) or materials.pool
            if self.pool is materials.pool:
                self.say("round.deck-gone")
        if not state.options.seeded:
            state = replace(state, seen=tuple(dict.fromkeys(state.seen + materials.seen)))
        # Nobody will remember who made a wrong guess with no name.
        current = state.round and replace(state.round, timer=None, nameless=(), latest=None)
        self.state = replace(state, round=current)
        if not host.settings.is_chosen(TIMER):
            host.settings.use(TIMER, state.options.timer, chosen=False)
        self.setting_changed(TIMER)
        if not host.returning:  # they hear the score when this round ends
            self.tell_standings()
        if current:
            self._open_round()
            self._timed = False
            self.claims.stop_waiting()
        elif state.chooser:
            host.emit(events.Choose(state.chooser))

    def seat(self, players: tuple[str, ...]) -> None:
        if {*self.state.players} - {*players}:
            self.claims.stop_waiting()
            self.claims.forget_name()
        if self.playing:
            self.state = changes.seat(self.state, players)

    def setting_changed(self, setting: Setting[Any]) -> None:
        options = replace(self.state.options, timer=self.host.settings[TIMER])
        self.state = changes.set_options(self.state, options)

    def expectation(self) -> Expectation:
        return replace(self._expected(self.state.round), commands=self.claims.commands)

    def proceed(self) -> bool:
        game, host, current = self.state, self.host, self.state.round
        if game.chooser:
            self._ask_category(game.chooser)
        elif current is None:
            self.play(dealing.roll_category(game, self.pool))
        elif current.awaited:
            self.claims.ask()
        elif current.everyone_out and (self.last_typed or not host.by_voice):
            self.give_up()
        elif current.everyone_out:
            expects = self._expected(current)  # an appeal may hold the answer
            host.dialogue.ask(
                Question(None, default=self.give_up, seconds=APPEAL_SECONDS, expects=expects)
            )
        elif self._unread:
            self.read()
        elif self._riddle_unread:
            self.say("round.riddle", riddle=current.entry.clue)
            host.speech.after(partial(setattr, self, "_riddle_unread", False))
        else:
            self.play(timing.run_timer(game, host.now))
            return self.state is not game
        return True

    def take(self, part: Attempt | Naming, heard: Heard) -> bool:
        if not self.in_round:
            return False
        if isinstance(part, Attempt):
            awaits_appeal = self.round.everyone_out and not (self.round.solved or heard.typed)
            return not awaits_appeal and self.claims.attempt(part, heard)
        self.last_typed = heard.typed
        return self.claims.take_name(part, heard) or bool(part.names)

    def tick(self, heard_until: float) -> None:
        host, offer = self.host, self.host.dialogue.offer
        self._timed &= not host.dialogue.pause
        # The hint shuts nobody out, so only the last deadline waits for a slow recogniser.
        lag = host.lag if self.in_round and self.round.hinted else 0.0
        game, happened = timing.tick(self.state, heard_until - lag)
        if happened:
            host.dialogue.follow(Cue.MOVED_ON)
            if game.round is None:
                self.say("round.time-up")
            self.play((game, happened))
        elif (riddle := riddle_when_due(game, heard_until))[1]:
            if not (offer and host.by_voice):  # the host must not talk over the answer
                if offer and offer.request and offer.request.command == "hint":
                    host.dialogue.follow(Cue.OVERTAKEN)
                self.play(riddle)
        elif not self._reminded and self._is_time_to_remind(heard_until):
            self._reminded = True
            self.say("round.again", tiles=Tiles(self.round.scramble))

    def hold(self) -> None:
        self.play(timing.stop_timer(self.state, self.host.now))

    def reread(self) -> None:
        self._unread = True

    def read(self, phonetic: bool = False) -> None:
        def finish() -> None:
            self._unread = self._riddle_unread = False
            if not self.state.options.timer:
                self.say("round.untimed")

        for id, values in self.reading(self.round, phonetic):
            self.say(id, **values)
        self.host.speech.after(finish)

    def give_up(self) -> None:
        if self.in_round:
            self.play(scoring.end_round(self.state))

    def time_left(self) -> int:
        timer = self.round.timer
        return ceil(timer.left(self.host.now) if timer else self.state.options.timer)

    def how_to_play(self) -> str:
        if self.state.chooser:
            return "round.how-to-choose"
        return "round.how-alone" if self.in_round and len(self.round.solvers) == 1 else "round.how"

    def forecast(self) -> tuple[tuple[Line, ...], Expectation] | None:
        """The dice are in the state, so the next card is the same whoever wins this one."""
        game = self.state
        if not game.round or self._unread or self._forecast_for == game.rounds:
            return None
        self._forecast_for = game.rounds
        # A card for a person alone depends on the result (M27), and most cards are solved.
        solver = game.round.solvers[0] if game.host_has_pawn else None
        following, _ = dealing.roll_category(scoring.end_round(game, solver)[0], self.pool)
        if following.round is None:
            return None
        said = (*self.introduction(following, False), *self.reading(following.round))
        lines = tuple(self.host.line(id, **values) for id, values in said)
        return lines, self._expected(following.round)

    def topic(self) -> Topic:
        current = self.state.round
        entry = current.entry if current and current.solved else self.last_card
        secret = current.scramble if current and not current.solved else ""
        if entry is None:
            return Topic(secret=secret)
        is_place = entry.category is Category.PLACES_AND_THINGS and entry.answer.istitle()
        return Topic(
            (entry.answer,), entry.clue, is_place or entry.category in _KINDS, secret, entry.fact
        )

    def view(self) -> View:
        return view_of(self)

    def play(self, step: rules.Step) -> None:
        """Takes a step of the rules, and says and reports what happened."""
        before, (self.state, happened) = self.state, step
        if any(isinstance(event, rules.RoundOver | rules.GameOver) for event in happened):
            self.host.dialogue.follow(Cue.MOVED_ON)
        for event in happened:
            self._note_time(event, before)
            if isinstance(event, rules.Dealt):
                self._open_round()
                continue
            self.commentary.tell(event)
            if isinstance(event, rules.RoundOver):
                self.last_card, self._revealed_at = event.round.entry, self.host.now
            elif isinstance(event, rules.TimerStarted):
                self._reminded = False
            elif isinstance(event, rules.Riddled):
                self._riddle_unread = True  # `proceed` reads it, so that it outlasts a cut

    def _note_time(self, event: rules.Event, before: Game) -> None:
        """Enters a quick answer in the records. Giving a name afterwards costs no time."""
        records, current = self.host.records, before.round
        if isinstance(event, rules.Shouted | rules.Guessed) and event.correct and current:
            left = current.timer.left(self.host.now) if current.timer else before.options.timer
            if self._solved_in is None and not current.hinted and before.options.timer:
                self._solved_in = before.options.timer - left
        elif isinstance(event, rules.RoundOver):
            records.next_result()
            solver = event.winner if event.solved else None
            if solver and self._timed and self._solved_in is not None and self.counts_time(solver):
                records.solve(solver, max(1, ceil(self._solved_in)))
        elif isinstance(event, rules.Undone):
            records.take_back()

    def _open_round(self) -> None:
        self.claims, self._unread, self._timed, self._solved_in = Claims(self), True, True, None
        self.commentary.open_round()
        if not self.state.options.seeded:
            self.host.emit(ScramblesSeen(self.state.seen, self._seen))
            self._seen = self.state.seen

    def _expected(self, current: Round | None) -> Expectation:
        if current is None:
            return Expectation()
        # While a wrong guess awaits its owner, an answer that is also a name must still win.
        wants_owner = bool(current.nameless) and all(
            tiles(each.name) != tiles(current.entry.answer) for each in self.host.table.seated
        )
        return Expectation(
            _KINDS.get(current.entry.category, Kind.WORD),
            (current.entry.answer,),
            current.scramble,
            second_try=bool(current.claims),
            wants_player=current.solved or wants_owner,
            uses_all_letters=True,
        )

    def _ask_category(self, chooser: str) -> None:
        def choose(category: Category | None) -> None:
            if category is None:
                self.say("round.host-chooses")
            self.play(dealing.choose(self.state, self.pool, category))

        present = dealing.categories_of(self.state, self.pool)
        answers: dict[Command, Callable[[], None]] = {
            Command(each, tables=(f"category-{each}",)): partial(choose, each) for each in present
        }
        for each in present:
            called = f"({'|'.join(en.listing(f'{each}.called'))})"
            about = Command(
                f"about-{each}", Cost.MOMENT, say=en.templates("about-category", category=called)
            )
            answers[about] = partial(self.say, f"{each}.holds")
        names = [*map(self.category_name, present)]
        self.commentary.explain_chooser(once=True)
        question = Question(
            self.commentary.category_prompt(chooser, names),
            {**answers, Command("host-chooses"): partial(choose, None)},
            partial(choose, None),
            seconds=CHOOSING_SECONDS,
            buttons=[button(each, label=name) for each, name in zip(present, names, strict=True)],
            who=(chooser,),
        )
        self.host.dialogue.ask(question)

    def _is_time_to_remind(self, now: float) -> bool:
        """Whether to read the letters again, as is done in a car unless somebody is speaking."""
        host, timer = self.host, self.state.round and self.state.round.timer
        if not (host.settings.car and timer and host.speech.idle and now == host.now):
            return False
        return timer.running_since is not None and timer.left(now) <= self.state.options.timer / 2

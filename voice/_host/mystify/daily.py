"""The daily puzzle: five cards that everybody gets, of which a first try goes into the records."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from voice._host import people
from voice._host.dialogue import NO, Question
from voice._host.mystify.rounds import MystifyMaterials
from voice._host.mystify.series import MOST_NAMED, SeriesGame
from voice._host.outputs import View
from voice._host.table import Kind
from voice._messages import lines, listening
from voice._messages.listening import Expectation, Heard, Naming
from voice._messages.speech import Line
from voice._rules.cards import Entry
from voice._rules.mystify.daily_schedule import daily_number
from voice._rules.mystify.events import RoundOver
from voice._rules.mystify.scoring import daily_worth
from voice._rules.mystify.series import Series
from voice._rules.mystify.series_cards import daily_cards
from voice._rules.mystify.state import Game

if TYPE_CHECKING:
    from voice._host.host import Host

_MILESTONES = (10, 25, 50)  # puzzles finished, and then each multiple of the last


def is_daily(state: Game) -> bool:
    return bool(state.series and state.series.day)


class Daily(SeriesGame):
    name = "daily"

    def __init__(
        self,
        host: Host,
        materials: MystifyMaterials,
        entries_on: Callable[[date], tuple[Entry, ...]],
        day: date | None = None,
    ) -> None:
        super().__init__(host, materials)
        self._entries_on = entries_on
        self._day = day  # None for whichever day it is when the puzzle begins
        self._asked_for_name: set[str] = set()

    @property
    def day(self) -> date:
        return date.fromisoformat(self.series.day)

    def may_resume(self, state: Game) -> bool:
        wanted = self.host.today() if self.begun else self._day or self.host.today()
        return state.series is not None and state.series.day == wanted.isoformat()

    def must_resume(self, state: Game) -> bool:
        """A fresh start after a first try would not count."""
        return bool(state.series and state.series.counts_for)

    def begin(self, players: tuple[str, ...]) -> None:
        day = self._day or self.host.today()
        cards = daily_cards(self._entries_on(day), self.pool, day)
        # A day's seed is its own, so that even "shuffle" gives everybody the same order.
        self.deal(players, Series(cards, day.isoformat()), day.toordinal())
        if day != self.host.today():
            self.say("daily.another-day", day=day)
            return
        self.say("daily.opening", number=daily_number(day))
        if again := [each for each in self._people(players) if not self._count_in(each)]:
            self.say("daily.not-counted", players=again[:MOST_NAMED])

    def seat(self, players: tuple[str, ...]) -> None:
        super().seat(players)
        for player in self._people(players) if self.day == self.host.today() else ():
            self._count_in(player)

    def proceed(self) -> bool:
        unasked = (each for each in self.series.counts_for if each not in self._asked_for_name)
        table, last_card_is_next = self.host.table, self.cards_left == 1 and not self.in_round
        nameless = (
            each
            for each in unasked
            if table[each].nameless
            and each in self.state.players
            and table[each].kind is Kind.PERSON
        )
        if last_card_is_next and (player := next(nameless, None)):
            self._ask_name(player)
            return True
        return super().proceed()

    def view(self) -> View:
        view = super().view()
        if not self.in_round:
            return view
        id = "daily.worth" if self.round.hinted else "daily.worth-unhinted"
        return replace(view, notes=(*view.notes, lines.text(id, points=daily_worth(self.round))))

    def counts_time(self, player: str) -> bool:
        return player in self.series.counts_for

    def tell_gain(self, over: RoundOver) -> None:
        super().tell_gain(over)
        if len(self.state.players) == 1:
            self.say("daily.points", points=over.gain)

    def tell_standings(self) -> None:
        self.say("series.progress", scores=self._scores(), left=self.cards_left)

    def recap(self) -> Line:
        game = self.state
        values = {"score": sum(game.standings.values()), "most": game.options.goal}
        id = "daily.scores" if game.players[1:] else "daily.score"
        return self.host.line(id, player=game.players[0], scores=self._scores(), **values)

    def tell_end(self) -> None:
        super().tell_end()
        book, name, scores = self.host.records, self.host.table.name, self.state.standings
        if len(winners := self.state.winners) > 1 and scores[winners[0]]:
            self.say("daily.tie", players=winners[:MOST_NAMED])
        # Someone who is away keeps their points, and a team's members each get the team's.
        sides = {each: self.host.table.side_of(each) for each in self.series.counts_for}
        own = {each: self.state.scores.get(side, 0) for each, side in sides.items()}
        bests = {each: book.of(name(each)).best_daily for each in sides}
        entered = [
            each
            for each, side in sides.items()
            if book.score_daily(each, self.day, own[each], self.series.points(side))
        ]
        improved = [
            each for each in entered if (best := bests[each]) is not None and own[each] > best
        ]
        if improved:
            self.say("daily.new-best", players=improved[:MOST_NAMED])
        if streaks := {each: book.of(name(each)).streak(self.day) for each in entered}:
            player = max(streaks, key=streaks.__getitem__)
            days, played = streaks[player], book.of(name(player)).dailies.values()
            self.say("daily.streak" if days > 1 else "daily.first-day", player=player, days=days)
            count = sum(score is not None for score in played)
            if lines.exists(milestone := f"milestone.streak-{days}"):
                self.say(milestone)
            elif count in _MILESTONES or not count % _MILESTONES[-1]:
                self.say("milestone.puzzles", player=player, count=count)
        if sum(scores.values()) == self.state.options.goal:
            self.say("milestone.perfect")
        self.say("daily.how-to-share")

    def play_again(self) -> tuple[str, Callable[[], None]]:
        lobby = self.host.lobby
        return "daily.full-game", partial(
            lobby.choose, lobby.chosen.main or lobby.chosen, afresh=True
        )

    def _people(self, sides: tuple[str, ...]) -> list[str]:
        members = self.host.table.members
        return [id for side in sides for id in [each.id for each in members(side)] or [side]]

    def _count_in(self, player: str) -> bool:
        series = self.series
        if player not in series.counts_for and self.host.records.begin_daily(player, self.day):
            series = replace(series, counts_for=(*series.counts_for, player))
            self.state = replace(self.state, series=series)
        return player in series.counts_for

    def _ask_name(self, player: str) -> None:
        """A nickname has no records, so without a name the day would be lost."""
        host = self.host

        def give_up() -> None:
            self._asked_for_name.add(player)
            host.say("daily.stays-nameless", player=player)

        def take(naming: Naming, heard: Heard) -> None:
            if name := next(filter(None, naming.names), None):
                people.rename(host, player, name)

        prompt, simpler = host.line("daily.name", player=player), host.line("seating.who-simply")
        expects = Expectation(listening.Kind.NEW_NAMES)
        host.dialogue.ask(
            Question(prompt, {NO: give_up}, give_up, [simpler], expects=expects, takes_names=take)
        )

    def _scores(self) -> list[str]:
        return self.host.ranked(self.state.standings)

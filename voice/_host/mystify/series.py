"""What the daily puzzle and practice share: a fixed run of cards, played for points."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice._host.actions import Action, Actions, Who, the_game
from voice._host.mystify import requests
from voice._host.mystify.options import OPTIONS
from voice._host.mystify.rounds import MystifyMaterials, ScrambleGame
from voice._host.outputs import View
from voice._host.settings import TIMER
from voice._messages.listening import Cost
from voice._rules.chance import Chance
from voice._rules.mystify.events import RoundOver
from voice._rules.mystify.series import Series
from voice._rules.mystify.state import POINTS_A_ROUND, Game, Mode, Options

if TYPE_CHECKING:
    from voice._host.host import Host

MOST_NAMED = 6
_FIXED = [
    Action(each.command, each.handler, refuses=lambda host, request: host.refuse("series.fixed"))
    for each in OPTIONS
    if each.command.cost is not Cost.MOMENT
]
_ACTIONS = Actions["SeriesGame"](the_game, when=lambda game: game.playing)
_ACTIONS.add("whats-left", Cost.MOMENT, who=Who.ANYONE)(requests.score)


class SeriesGame(ScrambleGame):
    def __init__(self, host: Host, materials: MystifyMaterials) -> None:
        super().__init__(host, materials)
        self.actions = [*requests.ACTIONS, *_ACTIONS, *_FIXED]

    @property
    def series(self) -> Series:
        assert self.state.series
        return self.state.series

    @property
    def cards_left(self) -> int:
        return len(self.series.cards) - len(self.series.solved)

    def deal(
        self, players: tuple[str, ...], series: Series, seed: int, decks: tuple[str, ...] = ()
    ) -> None:
        total, timer = POINTS_A_ROUND * len(series.cards), self.host.settings[TIMER]
        timer = 0 if series.dictated else timer
        options = Options(Mode.POINTS, points=total, timer=timer, decks=decks, seeded=True)
        self.state = Game(options, players, {}, Chance(seed), series=series)

    def tell_answer(self, over: RoundOver) -> None:
        self.say(
            "series.right" if over.solved else "series.unsolved", answer=over.round.entry.answer
        )

    def tell_gain(self, over: RoundOver) -> None:
        if self.state.players[1:]:
            self.say("series.points-for", points=over.gain, player=over.winner)

    def tell_end(self) -> None:
        self.finish(self.state.winners, counts=False)
        self.host.speech.add(self.recap())

    def view(self) -> View:
        view, series, title = super().view(), self.series, self.host.text(f"{self.name}.title")
        marks = (*series.solved, *[None] * self.cards_left)
        place = {"place": len(series.solved) + 1, "count": len(marks)}
        heading = view.heading and self.host.text(
            f"{self.name}.heading", category=view.heading, **place
        )
        return replace(
            view,
            occasion=title,
            marks=marks,
            points=series.points(),
            rules=(),
            heading=heading,
            die=0,
        )

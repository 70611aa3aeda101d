"""A spelling test: practice in which the host says each word, and shows none of its letters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voice._host.actions import Actions, Who, the_game
from voice._host.mystify.practice import Practice, sentence_for
from voice._host.outputs import View
from voice._host.settings import Setting
from voice._messages.lines import Hidden
from voice._messages.listening import Attempt, Cost, Request
from voice._rules.mystify.state import Game, Round

if TYPE_CHECKING:
    from voice._host.host import Host
    from voice._host.mystify.rounds import MystifyMaterials

_ACTIONS = Actions["Dictation"](the_game, when=lambda game: game.in_round)
_GIVING_LETTERS = ("spell", "shuffle", "hint", "riddle", "length", "letter-at", "has-letter")


def is_dictation(state: Game) -> bool:
    return bool(state.series and state.series.dictated)


class Dictation(Practice):
    name = "dictate"

    def __init__(self, host: Host, materials: MystifyMaterials) -> None:
        super().__init__(host, materials)
        self.actions = [*_ACTIONS, *self.actions]

    def may_resume(self, state: Game) -> bool:
        return is_dictation(state)

    def setting_changed(self, setting: Setting[Any]) -> None:
        """A test has no timer, since the first letter would come with it."""

    def refuses_typed(self, attempt: Attempt) -> bool:
        return False

    def reading(
        self, current: Round, phonetic: bool = False
    ) -> Iterator[tuple[str, dict[str, Any]]]:
        answer, sentence = current.entry.answer, sentence_for(current.entry)
        values = {"word": Hidden(answer, answer), "sentence": Hidden(sentence, answer)}
        yield "dictate.with-sentence" if sentence else "dictate.word", values

    def view(self) -> View:
        view = super().view()
        if not self.in_round:
            return view
        clue = Hidden(sentence_for(self.round.entry), self.round.entry.answer).shown
        return replace(view, tiles="", clue=clue, kind="", riddle=clue, notes=(), fact="")


def _refuse(game: Dictation, request: Request) -> bool:
    return game.host.refuse("dictate.no-letters")


for _name in _GIVING_LETTERS:
    _ACTIONS.add(_name, Cost.MOMENT, who=Who.ANYONE, refuses=_refuse)(lambda game, request: None)


@_ACTIONS.add("clue", Cost.MOMENT, who=Who.ANYONE)
@_ACTIONS.add("define", Cost.MOMENT, who=Who.ANYONE)
def _read_again(game: Dictation, request: Request) -> None:
    game.reread()


@_ACTIONS.add("stuck", Cost.MOMENT, who=Who.ANYONE)
def _stuck(game: Dictation, request: Request) -> None:
    game.host.repair.offer(Request("skip"), game.host.line("stuck.give-up"))

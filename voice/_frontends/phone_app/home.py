"""The home screen: what can be played, by whom, and with which settings.

It reads and changes these through a host of its own, which is never started.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from voice._frontends.party.room import controls_of
from voice._frontends.phone_app import wording
from voice._frontends.phone_app.choices import Choices
from voice._host import people
from voice._host.actions import Action, Button
from voice._host.game import GameType
from voice._host.mystify.packs import PACK
from voice._host.outputs import Output
from voice._host.phones import Group
from voice._host.settings import REGULARS, SHARED, Setting, Value
from voice._host.table import MOST_PEOPLE, are_names, is_usable
from voice._language.en.inflection import inflected
from voice._language.en.packs import PACKS, USUAL
from voice._language.text import printable
from voice._messages import lines
from voice._messages.listening import Request
from voice._messages.speech import Line
from voice._rules.seating import HOST
from voice._rules.wiz.state import Game as WizGame
from voice._session.session import Session
from voice._storage.saves import Saved


@dataclass(frozen=True)
class Unfinished:
    game: str
    newer_saves: int
    card: str  # the game on Home that it is of
    title: str
    about: str


def _how_it_stands(saved: Saved[Any]) -> str:
    state, seated = saved.state, saved.table.players if saved.table else ()
    known = {each.id: wording.NAMELESS if each.nameless else each.name for each in seated}
    known[HOST] = lines.text("screen.the-host")
    names = inflected([known.get(id, id) for id in state.standings])
    scores = " · ".join(f"{known.get(id, id)} {score}" for id, score in state.standings.items())
    if isinstance(state, WizGame):
        about = wording.ROUNDS_WON if any(state.standings.values()) else wording.FIRST_ROUND
        return about.format(names=names, scores=scores)
    if series := state.series:
        return wording.WORDS_DONE.format(names=names, done=len(series.solved), of=len(series.cards))
    return scores


class Home:
    def __init__(self, session: Session, choices: Choices) -> None:
        self._choices = choices
        self._session = session
        self.host = session.host
        self.host.held = self.host.has_buttons = True
        self.notice = ""  # the reply to the latest change
        session.handlers.append(self)

    @property
    def regulars(self) -> tuple[str, ...]:
        return self.host.settings[REGULARS]

    @property
    def has_begun_daily(self) -> bool:
        daily = self.host.game_called("daily")
        states = (each.state for each in self._session.autosaver.unfinished(daily.main or daily))
        return any(
            daily.owns(each) and each.series.day == str(self.host.today()) for each in states
        )

    def shown(self) -> dict[str, object]:
        text = self.host.text
        return {
            "unfinished": [*self.unfinished()],
            "playing": inflected(self.regulars, ""),
            "players": controls_of([self._players()]),
            "packs": controls_of([self._packs()]),
            "deck": {"name": self._deck_name(), "report": self._choices.report},
            "settings": controls_of(self._settings()),
            "rules": [
                [text(f"{game.name}.title"), self.host.line(f"{game.name}.rules").text]
                for game in self.host.games
            ],
            "notice": self.notice,
        }

    def unfinished(self) -> Iterator[Unfinished]:
        for main in self.host.lobby.main_games:
            for place, saved in enumerate(self._session.autosaver.unfinished(main)):
                game = next((each for each in self._sides(main) if each.owns(saved.state)), main)
                if game.name == "daily":  # it has a card of its own
                    continue
                title = self.host.text(f"{game.name}.title")
                yield Unfinished(main.name, place, game.name, title, _how_it_stands(saved))

    def add_player(self, name: str) -> None:
        name = printable(name).strip()
        known = self.host.table.called(name)
        names = (*self.regulars, known.name if known else name)
        if are_names(names) and len(names) <= MOST_PEOPLE:
            self._set_regulars(names)
            return
        fault = "name-taken" if len(names) <= MOST_PEOPLE else "table-full"
        values = people.fault_values(self.host, name)
        self.notice = lines.text(f"players.{fault if is_usable(name) else 'bad-name'}", **values)

    def load_deck(self, name: str, data: bytes) -> None:
        if self._choices.choose_deck(name, data):
            self._set(PACK, "")

    def press(self, key: str) -> None:
        for group in (self._players(), self._packs(), *self._settings()):
            for button in group.buttons:
                if group.key(button) == key and callable(button.does):
                    button.does()
                    return

    def handle(self, output: Output) -> None:
        if isinstance(output, Line):
            self.notice = output.text

    def _sides(self, main: GameType) -> list[GameType]:
        return [each for each in self.host.games if each.main is main]

    def _players(self) -> Group:
        """Those who sit a game out stay listed, so that a tap brings them back."""
        regulars = self.regulars
        buttons = []
        for name in dict.fromkeys((*(each.name for each in self.host.table.all), *regulars)):
            others = tuple(each for each in regulars if each != name)
            after = others if name in regulars else (*others, name)
            buttons.append(Button(name, partial(self._set_regulars, after), name in regulars))
        return Group("", buttons, "answers")

    def _set_regulars(self, names: tuple[str, ...]) -> None:
        self._set(REGULARS, names)
        for name in names:
            if not self.host.table.called(name):
                self.host.table.seat(name)

    def _deck_name(self) -> str:
        pack, deck = self.host.settings[PACK], self._choices.deck
        return PACKS[pack].title if pack else deck.name if deck else ""

    def _packs(self) -> Group:
        def choose(name: str) -> None:
            self._choices.drop_deck()
            self._set(PACK, name)

        chosen = self._deck_name() or USUAL.title
        buttons = [
            Button(pack.title, partial(choose, name), pack.title == chosen)
            for name, pack in {"": USUAL, **PACKS}.items()
        ]
        return Group(lines.text("menu.packs"), buttons, "moves")

    def _set(self, setting: Setting[Value], value: Value) -> None:
        self.host.settings.change(setting, value)
        self._session.flush()

    def _settings(self) -> list[Group]:
        own = (setting for game in self.host.games for setting in game.settings)
        menus: dict[str, list[Button]] = {}
        for setting in dict.fromkeys((*own, *SHARED)):
            for action in setting.actions:
                if action.menu and action.buttons:
                    menus.setdefault(action.menu, []).extend(
                        replace(each, does=partial(self._change, action))
                        for each in action.buttons(self.host, "")
                    )
        return [Group(lines.text(f"menu.{menu}"), buttons) for menu, buttons in menus.items()]

    def _change(self, action: Action) -> None:
        action.handler(self.host, Request(action.name))
        self.host.speech.advance()
        self._session.flush()

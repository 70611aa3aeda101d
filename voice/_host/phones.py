"""Players on phones: taking a seat, buzzing, secrets, and each one's buttons.

A front end calls this with names, and is answered with names.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from voice._host import people
from voice._host.actions import Button, Who, button
from voice._host.dialogue import ME, NO, YES, Cue, Pause, Question, Role
from voice._host.outputs import View
from voice._host.table import Player
from voice._language.text import printable
from voice._messages import events, lines
from voice._messages.listening import Attempt, Command, Heard, Request

if TYPE_CHECKING:
    from voice._host.host import Host

_BUZZ_SECONDS = 5.0
_SPEECH_BEFORE_BUZZ = 0.5  # people start to speak as they press, and the network takes a moment
_MOST_NAMED = 4
_PLACES: dict[str, Literal["answers", "moves"]] = {
    "answers": "answers",
    "moves": "moves",
    "leader": "moves",
}


class Refusal(Exception):
    """A reason for refusing, which is told to one phone and not to the room."""

    def __init__(self, id: str, /, **values: object) -> None:
        super().__init__(lines.text(id, **values))


@dataclass(frozen=True)
class Group:
    """Answers are shown under the question, moves by the guess box, and a menu is folded away."""

    title: str
    buttons: Sequence[Button]
    place: Literal["answers", "moves", "menu"] = "menu"

    def key(self, button: Button) -> str:
        """Returns what a phone sends to press the button."""
        return f"{self.title}/{button.label}" if self.title else button.label


@dataclass(frozen=True)
class _Buzz:
    side: str
    at: float
    tiles: str


class Phones:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.invited = False  # guests have been asked to join, so every hand is a secret
        self.any_seated = False  # a phone holds a seat, though it may be asleep
        self._revealed: set[str] = set()  # sides whose hands the room has asked to hear
        self._missing: tuple[str, ...] = ()  # the names whose phones a resumed party waits for
        self._waited = False
        self._buzz: _Buzz | None = None

    @property
    def awaited(self) -> bool:
        """Whether the lobby should wait, for guests to find their phones or to play again."""
        host = self._host
        if host.game and host.game.begun:
            return host.game.over and self.any_seated
        return self.invited and not host.table.complete

    @property
    def names(self) -> list[str]:
        """Those of everyone who may have a phone."""
        return [each.name for each in self._host.table.seated]

    def set_connected(self, names: Collection[str]) -> None:
        table = self._host.table
        for player in table.seated:
            if player.phone != (player.name in names):
                table.update(player.id, phone=not player.phone)
                self._revealed -= {table.side_of(player.id)} if not player.phone else set()

    def has_phone(self, side: str) -> bool:
        return any(each.phone and side in (each.id, each.team) for each in self._host.table.all)

    def keeps_secret(self, side: str) -> bool:
        """Whether the side's hand is for its phones alone, even if they have yet to connect."""
        side = self._host.table.side_of(side)
        return self.has_phone(side) or (self.invited and side not in self._revealed)

    def reveal(self, sides: Collection[str]) -> None:
        self._revealed.update(sides)

    # Seats

    def player_called(self, name: str) -> str | None:
        player = self._host.table.called(printable(name))
        return (
            player.name if player in self._host.table.seated and player.nickname != name else None
        )

    def side_name(self, name: str) -> str:
        """Returns the name that the player scores under: their team's, or their own."""
        return self._host.table.name(self._side(name))

    def newcomer(self, name: str) -> str:
        """Returns the name as it would be seated, or raises Refusal."""
        name = printable(name)
        if fault := people.seat_fault(self._host, name):
            raise Refusal(fault, **people.fault_values(self._host, name))
        return name

    def admit(self, name: str, on_phones: Collection[str]) -> str:
        """Seats a newcomer, or finds the player of that name if no phone has that seat."""
        host, name = self._host, printable(name)
        if (known := self.player_called(name)) and known not in on_phones:
            host.say("phone.joined", name=known)
            return known
        name = self.newcomer(name)
        if not self._view().heading:  # a question of the set-up depends on who is here
            host.dialogue.follow(Cue.ASIDE)
        people.announce_joined(host, people.seat(host, name))
        host.seat_game()
        host.someone_spoke()
        return name

    def rename(self, old: str, name: str) -> str:
        host, id, name = self._host, self._player(old).id, printable(name)
        if fault := people.name_fault(host, name, but_for=id):
            raise Refusal(fault, **people.fault_values(host, name))
        if name != old:
            host.dialogue.follow(Cue.ASIDE)
            people.rename(host, id, name, misheard=id in host.lobby.newcomers)
        return name

    def leave(self, name: str) -> None:
        host = self._host
        if host.playing and host.table.people == [self._player(name)]:
            raise Refusal("phone.last-player")
        host.dialogue.follow(Cue.ASIDE)
        people.remove(host, self._player(name).id)
        host.seat_game()

    def ask_about_new_phone(
        self, name: str, agree: Callable[[], None], refuse: Callable[[], None]
    ) -> None:
        self._host.dialogue.follow(Cue.ASIDE)
        prompt = self._host.line("phone.is-it-them", name=name)
        self._host.yes_or_no(prompt, agree, refuse, simpler=(), role=Role.FOLLOW_UP)

    # A resumed party

    @property
    def any_missing(self) -> bool:
        return bool(self._missing)

    def expect(self, names: Collection[str]) -> None:
        self._missing = tuple(dict.fromkeys(names))

    def pause_if_missing(self) -> bool:
        """Called before each step of a game. Returns whether it paused."""
        if self._waited:  # the game is moving, so the players chose to go on
            self._missing, self._waited = (), False
        if self._missing:
            self._waited = True
            self._host.pause("phone.waiting", Pause.PHONES)
            if len(self._missing) <= _MOST_NAMED:
                self._host.say("phone.missing", names=self._missing)
        return self._waited

    def still_missing(self, names: Collection[str]) -> None:
        """Stops waiting for everyone else, and resumes once nobody is left."""
        before, self._missing = self._missing, tuple(n for n in self._missing if n in names)
        if self._host.dialogue.pause is not Pause.PHONES:
            return
        if not self._missing:
            self._host.resume()
        elif self._missing != before and len(self._missing) <= _MOST_NAMED:
            self._host.say("phone.still-missing", names=self._missing)

    # Moves

    def hand(self, name: str) -> str:
        game, side = self._host.playing, self._side(name)
        return game.hand(side) if game and side in game.state.people else ""

    def entry_label(self, name: str) -> str:
        game = self._host.playing
        return game.entry_label(self._side(name)) if game else ""

    def is_own(self, request: Request, name: str) -> bool:
        """Whether that player's phone may make the request. The rest are for the leader."""
        about = [self._host.table.called(each) for each in request.values[:1]]
        allowed = (Who.ANYONE, *[Who.SELF] * (about in ([], [self._player(name)])))
        actions = (each for each in self._host.router.actions() if each.name == request.command)
        return request.command == ME.name or any(each.who in allowed for each in actions)

    def buzz(self, name: str, now: float) -> None:
        """Gives the buzzer to the first who presses. They cannot keep it by pressing again."""
        host, view, side = self._host, self._view(), self._side(name)
        if side not in view.movers or host.dialogue.pause:
            raise Refusal("host.not-now")
        if first := self.buzzer_at(now):
            raise Refusal("phone.buzzed-first", name=host.table.name(first))
        self._buzz = _Buzz(side, now, view.tiles)
        host.emit(events.Buzzed(side))
        host.speech.interrupt(now)

    def with_buzzer_name(self, heard: Heard) -> Heard:
        """Gives the buzzer's name to the next thing that is said with none."""
        side = None if heard.phone else self.buzzer_at(heard.began)
        parts = list(heard.parts)
        for index, part in enumerate(parts if side else ()):
            if (
                isinstance(part, Attempt | Request)
                and side
                and (not part.player or people.side_called(self._host, part.player) == side)
            ):
                parts[index], self._buzz = replace(part, player=self._host.table.name(side)), None
                break
        return replace(heard, parts=tuple(parts))

    def buzzer_at(self, moment: float) -> str | None:
        buzz = self._buzz
        if buzz is None or not -_SPEECH_BEFORE_BUZZ <= moment - buzz.at < _BUZZ_SECONDS:
            return None
        view = self._view()
        return buzz.side if buzz.side in view.movers and buzz.tiles == view.tiles else None

    # Buttons

    def groups(self, name: str, leads: bool) -> list[Group]:
        """Returns the player's buttons: answers to the open questions, and then the actions'.

        With no name it leaves out each player's own, for a phone that the table shares.
        """
        host, player = self._host, self._player(name) if name else Player("", "")
        question, offer = host.dialogue.question, host.dialogue.offer
        menus = {"answers": [*self._answers(question, player, leads)] if question else []}
        menus |= {"moves": [], "leader": [], "undo": []}
        for action in host.router.actions():
            in_place = (
                host.game and host.game.begun
                if _PLACES.get(action.menu) == "moves"
                else action.menu
            )
            is_personal = action.who is Who.SELF or _PLACES.get(action.menu) == "moves"
            if in_place and (leads or action.who is not Who.LEADER) and (name or not is_personal):
                own = action.buttons(host, player.id) if action.buttons else [button(action.name)]
                menu = menus.setdefault(action.menu, [])
                menu += [each for each in own if each not in menu]
        groups = [
            Group(lines.text(f"menu.{menu}"), buttons, _PLACES.get(menu, "menu"))
            for menu, buttons in menus.items()
            if buttons
        ]
        if (
            offer
            and offer.prompt
            and offer.request
            and (leads or self._is_for(offer.request, player))
        ):
            answers = [
                replace(button(each.name), does=partial(self._answer, offer, each, player))
                for each in (YES, NO)
            ]
            groups.insert(0, Group(offer.prompt.text, answers, "answers"))
        return groups

    def _answers(self, question: Question, player: Player, leads: bool) -> Iterator[Button]:
        if question.expects and player.name in question.expects.players:
            yield button(ME.name)
            return
        who, side = question.who, player.team or player.id
        if who is Who.ANYONE or (leads if isinstance(who, Who) else side in who):
            firsts = {act: command for command, act in reversed([*question.answers.items()])}
            distinct = [command for command in question.answers if command in firsts.values()]
            for each in distinct if question.buttons is None else question.buttons:
                yield button(each.name) if isinstance(each, Command) else each

    def _is_for(self, request: Request, player: Player) -> bool:
        return request.player in (None, player.id, player.team) and self.is_own(
            request, player.name
        )

    def _answer(self, offer: Question, answer: Command, player: Player) -> None:
        host, request = self._host, Request(answer.name, player=player.name or None)
        host.heard = Heard("", (request,), host.now, typed=True, phone=player.id or None)
        host.dialogue.close(offer)
        offer.answers[answer]()

    def _player(self, name: str) -> Player:
        player = self._host.table.called(name)
        assert player
        return player

    def _side(self, name: str) -> str:
        return self._host.table.side_of(self._player(name).id)

    def _view(self) -> View:
        return self._host.playing.view() if self._host.playing else View()

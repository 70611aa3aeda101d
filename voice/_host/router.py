"""Says what the host expects to hear, and hands each part of what it heard to whoever takes it."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from voice._host import (
    children,
    controls,
    definitions,
    people,
    records,
    seating,
    settings,
    switching,
    table_changes,
    teams,
    trip,
)
from voice._host.actions import Action
from voice._host.dialogue import ME, Cue, Role
from voice._host.outputs import RequestShown
from voice._host.table import Presence
from voice._language.text import printable, tiles, words
from voice._messages import events
from voice._messages.listening import (
    GUESSING,
    Attempt,
    Command,
    Cost,
    Expectation,
    Heard,
    Likelihood,
    Match,
    Naming,
    Part,
    Request,
    Slot,
    Unclear,
)

if TYPE_CHECKING:
    from voice._host.host import Host

SHARED_ACTIONS = (
    *(
        *controls.ACTIONS,
        *switching.ACTIONS,
        *records.ACTIONS,
        *definitions.ACTIONS,
        *people.ACTIONS,
        *children.ACTIONS,
    ),
    *(*seating.ACTIONS, *teams.ACTIONS, *trip.ACTIONS),
    *(action for setting in settings.SHARED for action in setting.actions),
)
_HIDDEN = "..."
_ENDING_A_PAUSE = {"resume", "quit", "come-back"}
# People talk of one another in a pause, so the host then asks before it takes one of these.
_ALSO_GOSSIP = {
    "add-player",
    "add-someone",
    "sit-out",
    "remove-player",
    "replace-player",
    "join-team",
    "swap-players",
}


class Taken(IntEnum):
    NOT = 0
    IN_PASSING = 1
    AS_A_MOVE = 2  # or as some other change, which is now the thing to undo


class Router:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._switches = switching.switches(host)

    def declared(self) -> tuple[Action, ...]:
        own = self._host.game.actions if self._host.game else ()
        listed = (action for game in self._host.games for action in game.actions)
        return (*controls.BEFORE_A_GAMES_OWN, *own, *SHARED_ACTIONS, *self._switches, *listed)

    def actions(self, typed: bool = True) -> list[Action]:
        """Returns those that apply now. Of two with one name, the first is taken."""
        host = self._host
        listed = self.declared()
        if host.dialogue.pause:
            also = (action for action in listed if action.in_a_pause)
            listed = (*controls.WHILE_PAUSED, *controls.TYPED_WHILE_PAUSED * typed, *also)
        return [action for action in listed if action.when(host)]

    def expectation(self, typed: bool = False) -> Expectation:
        host = self._host
        open_questions = host.dialogue.open
        answers = tuple(command for each in open_questions for command in each.answers)
        asked = any(each.prompt for each in open_questions)
        own = replace(self.sought(), asked=asked)
        if host.dialogue.pause:
            actions = self.actions(typed)
            due = [each.command for each in actions if each.name in _ENDING_A_PAUSE]
            others = (each.command for each in actions if each.name not in _ENDING_A_PAUSE)
            commands = (*_asked_for((*answers, *due)), *own.commands, *others)
            return replace(self.completed(own), commands=commands)
        if host.phones.buzzer_at(host.now):  # so even a lone word is meant for the host
            own = replace(own, second_try=own.kind in GUESSING)
        introductions = not (host.game and host.game.begun) and not own.wants_player
        return self.completed(replace(own, takes_introductions=introductions), _asked_for(answers))

    def sought(self) -> Expectation:
        """Returns what the open question or the game expects, which is quick to work out."""
        host, question = self._host, self._host.dialogue.question
        if host.dialogue.pause:
            return (question and question.expects) or Expectation()
        if question and question.yields_to_a_guess and host.playing:
            own = host.playing.expectation()
            if not own.wants_player:  # "yes" answers the question, even if the cards make it
                return replace(own, reserved=own.targets, second_try=False)
        return (question and question.expects) or (host.playing or host.lobby).expectation()

    def completed(self, own: Expectation, answers: tuple[Command, ...] = ()) -> Expectation:
        """Adds the players and the actions to what a game or a question expects."""
        table = self._host.table
        names = (name for each in table.seated for name in (each.name, each.nickname) if name)
        gone = (each for each in table.all if each.presence is Presence.GONE and not each.forgotten)
        return replace(
            own,
            players=own.players or tuple(names),
            teams=tuple(each.name for each in table.teams),
            others=(*own.others, *(each.name for each in gone)),
            commands=(*answers, *own.commands, *(action.command for action in self.actions())),
        )

    def report(self, heard: Heard) -> None:
        """While there is a word to find, shows only what was taken.

        The recogniser leans towards the answer, so its text may hold it. Hiding the text only then
        would give the answer away too, so all other speech is hidden, whatever it holds.
        """
        host = self._host
        if (
            heard.text
            and not heard.phone
            and (heard.typed or heard.parts or not host.dialogue.pause)
        ):
            text = printable(heard.text)
            if not heard.typed and host.playing and host.playing.expectation().targets:
                text = " ".join(map(self._shown, heard.parts)) or _HIDDEN
            host.emit(events.HeardText(text, heard.typed))

    def take(self, heard: Heard) -> None:
        host, offer = self._host, self._host.dialogue.offer
        parts = tuple(self._doubted(part, heard) for part in host.repair.with_one_yes(heard))
        parts = self._without_overruled(parts) if parts[1:] else parts
        host.heard = heard = replace(heard, parts=parts, phone=host.table.id_of(heard.phone))
        taken = Taken.NOT
        game, table, could_undo = host.playing, host.table.all, bool(host.dialogue.take_backs)
        later = [each for part in heard.parts if isinstance(part, Naming) for each in part.then]
        for part in (*heard.parts, *later):
            taken = max(taken, Taken.NOT if host.closed else self._take_part(part, heard))
            host.speech.keeps_all = bool(taken) and isinstance(part, Request)
            host.seat_game()
        host.speech.keeps_all = False
        undone = could_undo and not host.dialogue.take_backs
        if game and game is host.playing and not undone:
            table_changes.note(host, table, moved_on=taken is Taken.AS_A_MOVE)
        if not taken:
            host.repair.reply_to(heard)
            return
        host.someone_spoke()
        if offer and host.dialogue.offer is offer and not heard.phone:
            host.dialogue.follow(Cue.OVERTAKEN)

    def _without_overruled(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """Of two changes to one setting, the last counts: "I need longer, no timer"."""
        setting_of = {each.name: each.sets for each in self.actions()}
        sets = [
            isinstance(each, Request) and each.sure and setting_of.get(each.command)
            for each in parts
        ]
        return tuple(
            part for at, part in enumerate(parts) if not sets[at] or sets[at] not in sets[at + 1 :]
        )

    def _doubted(self, part: Part, heard: Heard) -> Part:
        """Holds back what may be only talk in a pause, or a misheard answer to a confirmation."""
        dialogue = self._host.dialogue
        if isinstance(part, Request) and part.command in _ALSO_GOSSIP:
            may_be_talk = dialogue.pause and not (heard.typed or heard.parts[1:] or dialogue.open)
            return replace(part, sure=False) if may_be_talk else part
        if isinstance(part, Attempt) and dialogue.question and dialogue.question.yields_to_a_guess:
            # A wrong guess must count too, or the question would give free tries.
            fits = part.spelled or sorted(tiles(part.text)) == sorted(self.sought().scramble)
            is_meant = part.match is Match.YES or (part.match is Match.NO and fits)
            return part if is_meant or heard.phone else Unclear()
        return part

    def _take_part(self, part: Part, heard: Heard) -> Taken:
        host, question = self._host, self._host.dialogue.question
        if isinstance(part, Request) and part.command == ME.name:
            part = Naming((part.player,) if part.player else ())
        if isinstance(part, Request):
            request = self.with_ids(part)
            return self.take_request(request) if request.sure else Taken.NOT
        if isinstance(part, Naming) and question and question.takes_names:
            host.dialogue.close(question)
            question.takes_names(part, heard)
            return Taken.IN_PASSING
        if host.dialogue.pause or isinstance(part, Unclear):
            return Taken.NOT
        if not host.playing:
            return Taken(isinstance(part, Naming) and host.lobby.take(part, heard))
        if (
            isinstance(part, Attempt)
            and question
            and question.yields_to_a_guess
            and not heard.phone
        ):
            host.dialogue.close(question)  # one phone's guess would be no answer for the room
        name = part.player if isinstance(part, Attempt) else next(iter(part.names), None)
        guesses = isinstance(part, Attempt) or host.playing.expectation().wants_player
        if guesses and (id := host.table.id_of(name)):
            host.table.bring_back(id)  # a guess is the plainest way to say so
            host.seat_game()
        side = people.side_called(host, name) if name else None
        if name and not side:
            if isinstance(part, Attempt):
                host.say("players.no-such", name=printable(name))
            return Taken(isinstance(part, Attempt))
        own = (
            replace(part, player=side)
            if isinstance(part, Attempt)
            else Naming((side,) * bool(side))
        )
        return Taken.AS_A_MOVE if host.playing.take(own, heard) else Taken.NOT

    def with_ids(self, request: Request) -> Request:
        """Puts an id in place of each player's name."""
        slots = self._slots(request) or (Slot.TEXT,)
        id_of = self._host.table.id_of
        values = (
            id_of(value) if slots[min(place, len(slots) - 1)] is Slot.PLAYER else value
            for place, value in enumerate(request.values)
        )
        known = tuple(filter(None, values))
        sure = request.sure and len(known) == len(request.values)
        return replace(request, values=known, player=id_of(request.player), sure=sure)

    def _slots(self, request: Request) -> tuple[Slot, ...]:
        expected = self.expectation(typed=True).commands
        return next((each.slots for each in expected if each.name == request.command), ())

    def take_request(self, request: Request, offered: bool = False) -> Taken:
        host, name = self._host, request.command
        for question in host.dialogue.open:
            answer = next(
                (act for each, act in question.answers.items() if each.name == name), None
            )
            is_offer = question.role is Role.OFFER
            if answer and not (is_offer and host.heard.phone):  # an offer has its own buttons
                if not is_offer:
                    self._understood(request)
                host.dialogue.close(question)
                answer(*request.values)
                return Taken.IN_PASSING
        if (action := self.action(name)) is None:
            return Taken.NOT
        self._understood(request)
        changes, asked = action.command.cost is not Cost.MOMENT, host.dialogue.question
        if not action.in_passing:
            host.dialogue.follow(Cue.REQUEST if changes else Cue.ASIDE)
            if changes and asked and asked.if_dropped:
                asked.if_dropped()
        if action.refuses(host, request):
            return Taken.IN_PASSING
        if action.holds and host.playing:
            host.playing.hold()
        if action.confirm(host) and not offered:
            host.confirm(host.line(f"{name}.confirm"), partial(action.handler, host, request))
        else:
            action.handler(host, request)
        return Taken.AS_A_MOVE if changes else Taken.IN_PASSING

    def refuses(self, request: Request) -> bool:
        """Says why, if the request is one that cannot be done."""
        host, name = self._host, request.command
        is_answer = any(each.name == name for asked in host.dialogue.open for each in asked.answers)
        action = None if is_answer else self.action(name)
        return bool(action and action.refuses(host, request))

    def action(self, name: str) -> Action | None:
        actions = self.actions(self._host.heard.typed)
        return next((each for each in actions if each.name == name), None)

    def _understood(self, request: Request) -> None:
        self._host.repair.helped()
        if not self._host.heard.phone:
            self._host.emit(RequestShown(self._shown(request)))
        self._host.emit(events.CommandTaken(request.command))

    def _shown(self, part: Part) -> str:
        """Returns the words that were taken. Free text is left out, since it may be the answer."""
        match part:
            case Attempt(text, Match.YES | Match.NO, player, second):
                taken = [player, text, second]
            case Request(sure=True):
                has_text = part.values and Slot.TEXT in self._slots(part)
                taken = [part.command if has_text else part.wording or part.command]
            case Naming(names):
                taken = list(names)
            case _:
                taken = []
        return " ".join(word for text in taken for word in words(text or "")) or _HIDDEN


@lru_cache(maxsize=32)
def _asked_for(answers: tuple[Command, ...]) -> tuple[Command, ...]:
    return tuple(replace(command, likelihood=Likelihood.ASKED_FOR) for command in answers)

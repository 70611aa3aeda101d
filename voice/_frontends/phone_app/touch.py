"""One phone that serves the whole table. It leads, and acts for whoever is to move."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice._frontends.party import moves
from voice._frontends.party.room import controls_of
from voice._frontends.phone_app import wording
from voice._host.actions import Button, Who
from voice._host.dialogue import ME
from voice._host.outputs import View
from voice._host.phones import Group
from voice._language.text import printable
from voice._messages.listening import Heard, Kind, Part, Request
from voice._session.session import Session

# The standings are always in view, and each player can pass on the same phone.
_NEEDLESS = (Request("score"), Request("all-pass"))
_REPEAT = Request("repeat")


def _moved(groups: list[Group], request: Request, to: Group) -> list[Group]:
    """Puts the request's button, if it is on offer, in a group of its own before the others."""
    found = [each for group in groups for each in group.buttons if each.does == request]
    rest = (
        replace(group, buttons=[each for each in group.buttons if each not in found])
        for group in groups
    )
    return [each for each in (replace(to, buttons=found[:1]), *rest) if each.buttons]


class Touch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._host = session.host
        self._holder = ""  # whose hand is shown, when several may play theirs

    def seat(self, view: View) -> dict[str, object]:
        """Returns what a guest's phone would be told of its own seat."""
        host, mover = self._host, self._mover(view)
        return {
            "name": "",
            "hand": host.phones.hand(mover) if mover else "",
            "entry": host.phones.entry_label(mover or view.movers[0]) if view.movers else "",
            "wants_name": host.expectation().kind is Kind.NEW_NAMES and not view.paused,
            "may_move": bool(view.movers) and not view.paused,
            "controls": controls_of(self._groups(view)),
        }

    def say(self, text: str) -> None:
        """A guess that any of several may have made has no name, so the host asks whose it was."""
        host, text = self._host, printable(text)
        if attempt := moves.bare_guess(text, host):
            self._hear(text, replace(attempt, player=self._hand_holder(host.view())))
        else:
            self._session.typed(text)

    def press(self, key: str, picked: str) -> None:
        view = self._host.view()
        offered = {group.key(each): each for group in self._groups(view) for each in group.buttons}
        if (button := offered.get(key)) is None:
            return
        if callable(button.does):
            button.does()
        else:
            player = button.does.player or self._mover(view)
            self._hear(button.label, moves.request_of(button, player, picked))

    def _hear(self, text: str, part: Part) -> None:
        self._session.hear(Heard(text, (part,), self._session.clock(), typed=True))

    def _hand_holder(self, view: View) -> str | None:
        if len(view.hands) < 2:
            return None
        return self._holder if self._holder in view.hands else next(iter(view.hands))

    def _mover(self, view: View) -> str | None:
        only = view.movers[0] if len(view.movers) == 1 else None
        return self._hand_holder(view) or only

    def _asked(self) -> list[str]:
        """Returns the names of those whom the open question is for, if it is for only some."""
        question = self._host.dialogue.question
        if question and question.expects and question.expects.players:
            return [*question.expects.players]
        if question and not isinstance(question.who, Who):
            return [*map(self._host.table.name, question.who)]
        return []

    def _groups(self, view: View) -> list[Group]:
        phones, asked = self._host.phones, self._asked()
        candidates = (*asked, self._mover(view), *view.movers, *phones.names)
        groups = [
            replace(group, buttons=[*self._with_names(group, asked)])
            for group in phones.groups(next(filter(None, candidates), ""), leads=True)
        ]
        if self._host.table.people[1:]:  # the menus name everybody, since "my" would be unclear
            groups = [each for each in groups if each.place != "menu"]
            groups += [each for each in phones.groups("", leads=True) if each.place == "menu"]
        if view.movers and not view.tiles and not view.hands:  # the word can only be heard
            groups = _moved(groups, _REPEAT, Group(wording.THE_WORD, [], "moves"))
        if holder := self._hand_holder(view):
            hands = [
                Button(name, partial(setattr, self, "_holder", name), chosen=name == holder)
                for name in view.hands
            ]
            groups.insert(0, Group(wording.WHOSE_HAND, hands, "answers"))
        return groups

    def _with_names(self, group: Group, asked: list[str]) -> Iterator[Button]:
        """ "That was me" means nothing on a shared phone, so each player gets a button."""
        for each in group.buttons:
            if each.does == Request(ME.name):
                yield from (Button(name, Request(ME.name, player=name)) for name in asked)
            elif each.does not in _NEEDLESS:
                yield each

"""Replies to what nobody took: it offers a request, asks again, or says that it did not follow.

Such speech may be table talk, so after replies that came to nothing the host keeps quiet for
longer and longer.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice._host.dialogue import NO, YES, Cue, Question, Role
from voice._language.en.sentences import is_a_yes
from voice._language.text import printable, words
from voice._messages import events, lines
from voice._messages.listening import (
    GUESSING,
    Attempt,
    Expectation,
    Heard,
    Kind,
    Part,
    Request,
    Unclear,
)
from voice._messages.speech import Earcon, Line

if TYPE_CHECKING:
    from voice._host.host import Host

# The host's quiet spell in seconds, by how many of its replies in a row have come to nothing.
_QUIET_SECONDS = (0.0, 0.0, 30.0, 60.0, 120.0)
_FORGOTTEN_AFTER = 300.0
_SECONDS_FOR_A_LATE_YES = 30.0
# After this many, silence lets the question move on to its simpler form and its default.
_MOST_RETRIES = 3


class Repair:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._in_vain = 0  # each reply counts, until it is seen to have helped
        self._replied_at = 0.0
        self._offered: Request | None = None
        self._offered_at = 0.0

    def with_one_yes(self, heard: Heard) -> tuple[Part, ...]:
        """Reads "yes, take Tom out" as one yes, even if that offer has just closed."""
        host, offer = self._host, self._host.dialogue.offer
        is_late = not host.dialogue.open and host.now - self._offered_at < _SECONDS_FOR_A_LATE_YES
        offered = offer.request if offer else self._offered if is_late else None
        if not offered or heard.phone or not is_a_yes(tuple(words(heard.text))):
            return heard.parts
        requests = [part for part in heard.parts if isinstance(part, Request)]
        again = [
            each
            for each in requests
            if each.command == offered.command
            and host.router.with_ids(each).values in ((), offered.values)
        ]
        if not again:
            return heard.parts
        yeses = [each for each in requests if each.command == YES.name]
        rest = (part for part in heard.parts if part not in (*again, *yeses))
        return Request(YES.name) if offer else replace(again[0], sure=True), *rest

    def helped(self) -> None:
        self._in_vain = max(0, self._in_vain - 1)

    def offer(self, request: Request, prompt: Line, later: Sequence[Request] = ()) -> None:
        """Offers a request, whose players are ids. A yes takes it, and brings the next offer."""
        host = self._host

        def accept() -> None:
            names = (part.player for part in host.heard.parts if isinstance(part, Request))
            speaker = host.table.id_of(next(names, None))
            whole = replace(request, sure=True, player=request.player or speaker)
            if not host.router.take_request(whole, offered=True):
                host.say("host.not-now")
            elif later and not host.dialogue.question:
                self._offer_each(later)

        def decline() -> None:
            host.emit(events.CommandTaken(NO.name))
            host.say("host.declined")

        self._offered, self._offered_at = request, host.now
        action = host.router.action(request.command)
        if action and action.holds and host.playing:
            host.playing.hold()
        answers = {YES: accept, NO: decline}
        host.dialogue.ask(Question(prompt, answers, role=Role.OFFER, request=request))

    def reply_to(self, heard: Heard) -> None:
        host, expected = self._host, self._host.router.expectation(heard.typed)
        question = next((each for each in host.dialogue.open if each.prompt), None)
        unsure = [part for part in heard.parts if isinstance(part, Request) and not part.sure]
        requests = [each for each in unsure if each.command not in (YES.name, NO.name)]
        if question and question.yields_to_a_guess:
            requests = []  # an offer would take the yes that is meant for the confirmation
        if heard.phone:
            host.whisper(heard.phone, "phone.not-clear" if unsure else "phone.too-late")
        elif requests and (heard.typed or self._may_reply(host.dialogue.question)):
            self._offer_each(requests)
        elif heard.typed:
            self._reply_to_typing(heard, expected)
        elif question and question.if_unclear and Unclear() in heard.parts:
            host.dialogue.close(question)
            question.if_unclear()
        elif not heard.parts or not host.speech.idle:
            return
        elif question and self._may_reply(question):
            about_a_name = expected.wants_player or expected.kind is Kind.NEW_NAMES
            is_offer = question.role is Role.OFFER
            host.emit(events.Ask("name" if about_a_name and not is_offer else "request"))
            host.say("host.was-that-yes" if is_offer else "host.missed")
            if not is_offer:
                host.dialogue.put(question, simply=question.misses > 1)
        elif host.dialogue.pause and not words(heard.text)[1:]:
            return  # a lone word in a pause is people's talk
        elif not question and Unclear() in heard.parts and self._may_reply(None):
            host.emit(events.Ask("request"))
            host.say("pause.reply" if host.dialogue.pause else "host.unclear")

    def _reply_to_typing(self, heard: Heard, expected: Expectation) -> None:
        host = self._host
        host.dialogue.follow(Cue.MOVED_ON if host.dialogue.offer else Cue.OVERTAKEN)
        if host.dialogue.pause and not host.dialogue.question:
            host.say("pause.reply")
        elif expected.kind in GUESSING and not expected.wants_player:
            host.say("host.not-a-guess")
        elif not (expected.wants_player and any(isinstance(p, Attempt) for p in heard.parts)):
            host.say("host.not-understood")
        if host.dialogue.question:
            host.dialogue.put(host.dialogue.question)

    def _offer_each(self, requests: Sequence[Request]) -> None:
        host, (first, *later) = self._host, requests
        request = host.router.with_ids(first)
        if len(request.values) < len(first.values) or not host.router.refuses(request):
            host.emit(events.Ask("request"))
            self.offer(request, self._offer_of(first), later)
        elif later:
            self._offer_each(later)
        elif host.dialogue.question:
            host.dialogue.put(host.dialogue.question)

    def _offer_of(self, request: Request) -> Line:
        said = [printable(value) for value in request.values] or [""]
        own = f"{request.command}.offer"
        fitted = own + {0: "-plain", 2: "-pair"}.get(len(request.values), "")
        own = fitted if lines.exists(fitted) else own
        wording = request.wording or request.command.replace("-", " ")
        id = own if lines.exists(own) else "host.did-you-mean"
        prompt = self._host.line(
            id, first=said[0], others=said[:-1], last=said[-1], wording=wording
        )
        return replace(prompt, earcon=Earcon.QUESTION)

    def _may_reply(self, question: Question | None) -> bool:
        """Tells whether the host has not yet said too much in vain, and counts one more reply."""
        if question and question.prompt:
            question.misses += 1
            return question.misses <= (1 if question.role is Role.OFFER else _MOST_RETRIES)
        since = self._host.now - self._replied_at
        if since < _QUIET_SECONDS[self._in_vain]:
            return False
        earlier = self._in_vain if since < _FORGOTTEN_AFTER else 0
        self._in_vain = min(earlier + 1, len(_QUIET_SECONDS) - 1)
        self._replied_at = self._host.now
        return True

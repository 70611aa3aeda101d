"""Joins the host to its browsers. All of the work is done in the session's loop."""

from collections import deque
from collections.abc import Callable, Mapping, Set
from typing import assert_never

import msgspec

from voice._frontends.party import moves, payloads
from voice._frontends.party.feed import RoomFeed
from voice._frontends.party.joining import Joining
from voice._frontends.party.link import Link
from voice._frontends.party.memory import Memory
from voice._frontends.party.messages import Buzz, Join, Leave, Message, Press, Rename, Return, Say
from voice._frontends.party.room import room_of
from voice._frontends.party.seats import Phone, Seats
from voice._frontends.party.server import Browser, Server
from voice._frontends.party.tile_timing import TileTiming
from voice._host.host import Host
from voice._host.outputs import GameOpened, Output, Prepare, Save, View
from voice._host.phones import Group, Refusal
from voice._messages.events import Renamed, Whisper
from voice._messages.lines import text
from voice._session.loop import Loop
from voice._session.session import Clock

# In a flurry of guesses the screen follows each frame. The phones cost more, and wait for its end.
_MOST_IN_A_BATCH, _FRAME_SECONDS = 100, 1 / 60
_PHONES_WAIT_SECONDS = 0.5
_CROWD, _LULL_SECONDS = 8, 0.04  # with more phones than this, a flurry ends only after a lull


class Party:
    def __init__(self, host: Host, clock: Clock, server: Server, rude: Set[str]) -> None:
        self._host = host
        self._clock = clock
        self._server = server
        self._feed = RoomFeed(rude)
        self._tile_timing = TileTiming()
        self._seats = Seats()
        self._joining = Joining(host, self._seats, lambda: self._feed.moment)
        self._screens: set[Browser] = set()
        self._inbox: deque[Callable[[], None]] = deque()
        self._stale = False
        self._timed: object = None
        self._shown_place: object = ()
        self._changed_at = 0.0
        self.phones_due: float | None = None  # set while they have yet to be shown a change

    def attach(self, loop: Loop, memory: Memory) -> None:
        def post(action: Callable[[], None]) -> None:
            self._inbox.append(action)
            loop.post(self._take_inbox)

        self._link = Link(self._host, self._server, self, self._seats, self._feed, memory, post)
        loop.watch(self._link, self._link.before_refresh, early=True)
        loop.watch(self, self.refresh, early=True)
        loop.after_each_tick(self._link.after_refresh)
        self._server.start(self._link, post)

    def handle(self, output: Output) -> None:
        self._stale |= not isinstance(output, Prepare)
        self._feed.handle(output)
        self._tile_timing.handle(output, self._clock())
        match output:
            case Whisper(player, text):
                self._seats.tell(player, text)
            case Renamed(old, new):
                self._seats.rename(old, new)
            case GameOpened() if self._seats.phones:
                moves.prepare(self._host)
            case Save():
                self._show_early()
                self._link.before_save()

    def playing(self, seconds: float) -> None:
        self._tile_timing.playing(seconds, self._clock())

    def changed(self) -> None:
        self._stale = True

    def arrived(self, browser: Browser) -> None:
        if browser.is_phone:
            self._seats.phones[browser] = Phone()
            moves.prepare(self._host)
        else:
            self._screens.add(browser)
        self._stale = True

    def left(self, browser: Browser) -> None:
        self._seats.phones.pop(browser, None)
        self._screens.discard(browser)
        self._stale = True

    def sent(self, browser: Browser, message: Message) -> None:
        phone = self._seats.phones[browser]
        phone.tell("")
        try:
            self._take(phone, message)
        except Refusal as refusal:
            phone.tell(str(refusal))
        self._host.phones.set_connected(self._seats.connected(self._clock()))
        self._stale = True

    def refresh(self) -> None:
        """Sends each browser the whole of what it should show, if that may have changed."""
        host, seats, now = self._host, self._seats, self._clock()
        connected = seats.connected(now)
        host.phones.set_connected(connected)
        # These change with no output from the host.
        timed = (self._tile_timing.count(now), host.phones.buzzer_at(now), connected, host.by_voice)
        changed = self._stale or timed != self._timed
        if not changed and (self.phones_due is None or self._phones_can_wait(now)):
            return
        view = host.view()
        seats.keep_only(host.phones.names, text("phone.removed"))
        host.phones.any_seated = bool(seats.taken)
        self._stale, self._timed = False, timed
        self._feed.tiles, self._shown_place = view.tiles, (view.tiles, view.turn)
        shared = self._room(view, now)
        if changed:
            self._changed_at = now
            self._show_screens(shared, view, now)
        self.phones_due = self.phones_due or now + _PHONES_WAIT_SECONDS
        if self._phones_can_wait(now):
            return
        own, self.phones_due = {}, None
        for browser, phone in seats.phones.items():
            phone.drop_old_notice((self._feed.moment, view.title, view.paused), view.buzzer)
            own[browser] = payloads.phone(host, view, self._feed, phone, seats, self._groups(phone))
        self._send(shared, own)

    def _show_early(self) -> None:
        """The screen does not wait for the disk, unless the host is about to move on."""
        view, now = self._host.view(), self._clock()
        if (view.tiles, view.turn) == self._shown_place:
            self._show_screens(self._room(view, now), view, now)

    def _room(self, view: View, now: float) -> msgspec.Raw:
        host, room = self._host, room_of(view, self._feed, self._tile_timing.count(now), now)
        return msgspec.Raw(
            msgspec.json.encode(room | {"closed": host.closed, "listens": host.by_voice})
        )

    def _show_screens(self, room: msgspec.Raw, view: View, now: float) -> None:
        screen = payloads.screen(view, self._seats.connected(now), self._server.join)
        self._send(room, dict.fromkeys(self._screens, screen))

    def _phones_can_wait(self, now: float) -> bool:
        too_soon = len(self._seats.phones) > _CROWD and now - self._changed_at < _LULL_SECONDS
        overdue = now >= (self.phones_due or now) or self._host.closed
        return bool(self._inbox or too_soon) and not overdue

    def _send(self, room: msgspec.Raw, own: Mapping[Browser, object]) -> None:
        self._server.send(
            {browser: msgspec.json.encode({"room": room, "own": own[browser]}) for browser in own}
        )

    def _take_inbox(self) -> None:
        """Takes waiting messages as one batch, saved once, up to the end of the round or turn."""
        if not self._inbox:
            return
        before, shown_at = self._place(), self._clock()
        for _ in range(_MOST_IN_A_BATCH):
            state = self._state()
            self._inbox.popleft()()
            if not self._inbox or (self._state() is not state and self._place() != before):
                break
            if self._clock() - shown_at > _FRAME_SECONDS:
                self._show_early()
                shown_at = self._clock()

    def _state(self) -> object:
        return self._host.playing and self._host.playing.state

    def _place(self) -> object:
        view = self._host.playing and self._host.playing.view()
        return view and (view.tiles, view.turn)

    def _take(self, phone: Phone, message: Message) -> None:
        seats = self._seats
        player = seats.player(phone)
        if isinstance(message, Leave):
            self._joining.give_up_seat(phone)
        elif isinstance(message, Say | Press | Buzz | Rename):
            if player is None:
                raise Refusal("phone.join-first")
            self._move(phone, player, message)
        elif player:
            raise Refusal("phone.own-seat-only")
        elif isinstance(message, Join):
            self._joining.join(phone, message.name)
        elif isinstance(message, Return):
            phone.token = message.token
            phone.tell(seats.farewell(phone))
        else:
            assert_never(message)

    def _move(self, phone: Phone, player: str, message: Say | Press | Buzz | Rename) -> None:
        host, now = self._host, self._clock()
        if isinstance(message, Rename):
            self._joining.rename(player, message.name)
        elif isinstance(message, Press):
            self._press(phone, player, message)
        elif message.moment != self._feed.moment:
            raise Refusal("phone.too-late")
        elif isinstance(message, Say):
            leads = self._seats.leads(phone)
            host.hear(moves.typed_by(player, message.text, host, now, leads), now)
        else:
            host.phones.buzz(player, now)

    def _press(self, phone: Phone, player: str, press: Press) -> None:
        """Takes a button that is still on offer, if its question or its round still stands."""
        same_question = press.question == self._host.view().question
        same_moment = press.moment in (None, self._feed.moment)
        for group in self._groups(phone):
            stands = (same_question or group.title) and (same_moment or group.place == "menu")
            for button in group.buttons:
                if stands and group.key(button) == press.button:
                    moves.press(button, player, self._host, self._clock(), press.tiles)
                    return
        raise Refusal("host.not-now" if same_question and same_moment else "phone.too-late")

    def _groups(self, phone: Phone) -> list[Group]:
        player = self._seats.player(phone)
        if player is None or player not in self._host.phones.names:
            return []
        from_host = self._host.phones.groups(player, self._seats.leads(phone))
        return [*from_host, *self._joining.groups(phone, player)]

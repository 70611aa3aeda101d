"""The loop that runs the host in real time, with or without audio."""

import time
from collections.abc import Callable
from contextlib import suppress
from operator import sub
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voice._session.session import Handler, Session

if TYPE_CHECKING:
    from voice._session.audio import Audio

_TICK_SECONDS = 0.05
_ASLEEP_SECONDS = 2.5
_SLOWEST = 2  # on a busy machine, a step may take this many times its processor time


class Loop:
    """`post`, `type` and `stop` may be called from any thread."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._host = session.host
        self._clock = session.clock
        self._refreshers: list[Callable[[], None]] = []
        self._audio: Audio | None = None
        self._inbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._stopped = False
        self._awake = self._times()

    @property
    def level_db(self) -> float | None:
        return self._audio.level_db if self._audio else None

    def connect(self, audio: "Audio") -> None:
        self._audio, self._session.aloud = audio, audio.aloud
        # The reply sounds before anything is written to disk.
        self._session.handlers.insert(0, audio)

    def watch(self, handler: Handler, refresh: Callable[[], None], early: bool = False) -> None:
        """`refresh` is called each time the host has said all that it has to say for now.

        An `early` handler gets each output before the disk does.
        """
        handlers = self._session.handlers
        place = handlers.index(self._session.autosaver) if early else len(handlers)
        handlers.insert(place, handler)
        self.after_each_tick(refresh)

    def after_each_tick(self, refresh: Callable[[], None]) -> None:
        self._refreshers.append(refresh)

    def post(self, action: Callable[[], None]) -> None:
        self._inbox.put(action)

    def type(self, line: str) -> None:
        def hear() -> None:
            if self._audio:
                self._audio.record_typed(line)
            self._session.typed(line)

        if line:
            self.post(hear)
        elif self._audio:
            self.post(self._audio.push_to_talk)

    def stop(self) -> None:
        self._stopped = True

    def run(self) -> None:
        self._awake = self._times()
        self._tick()
        while not (self._stopped or self._host.finished):
            blocks = self._audio.listen() if self._audio else []
            action = self._next_action(0 if self._audio else _TICK_SECONDS)
            self._notice_sleep()
            if self._audio:
                self._audio.step(blocks)
                self._session.flush()
            while action and not (self._stopped or self._host.finished):
                action()
                self._tick()
                action = self._next_action(0)
            self._tick()

    def _next_action(self, wait: float) -> Callable[[], None] | None:
        with suppress(Empty):
            return self._inbox.get(timeout=wait)
        return None

    def _tick(self) -> None:
        self._notice_sleep()
        self._session.tick()
        for refresh in self._refreshers:
            refresh()
        self._notice_sleep()

    def _times(self) -> tuple[float, float, float]:
        """Some systems' monotonic clocks stand still in sleep, so the wall clock is asked too."""
        return self._clock(), time.time(), time.thread_time()

    def _notice_sleep(self) -> None:
        """A slow step takes processor time, and sleep takes none."""
        before, self._awake = self._awake, self._times()
        by_clock, by_wall, worked = map(sub, self._awake, before)
        if max(by_clock, by_wall) > _ASLEEP_SECONDS + _SLOWEST * worked:
            self._host.wake(before[0], self._clock())

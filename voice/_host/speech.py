"""The host's queue of lines, which a player may interrupt, and its choice among wordings."""

from collections import Counter, deque
from collections.abc import Callable, Mapping
from dataclasses import replace

from voice._host.outputs import Hush, Output, Prepare
from voice._messages import lines
from voice._messages.speech import Line

ROUNDS_BETWEEN_REMARKS = 10
# After this many interruptions by mere chatter within the window, the room is too loud to yield to.
_FALSE_ALARMS = 2
_FALSE_ALARM_WINDOW = 90.0
_WAIT_FOR_WORDS = 0.8
_LONGEST_INTERRUPTION = 6.0
_LONGEST_DEFERRAL = 40.0


class Wordings:
    """Uses a message's wordings in turn. A remark rests for ten rounds, across games too."""

    def __init__(self) -> None:
        self._times_said: Counter[str] = Counter()
        self._round = 0
        self._remarked_in: dict[str, int] = {}

    def upcoming(self, id: str, values: Mapping[str, object], **manner: bool) -> Line:
        return lines.line(id, values, self._times_said[id], **manner)

    def use(self, id: str) -> None:
        self._times_said[id] += 1

    def round_ended(self) -> None:
        self._round += 1

    def rested(self, id: str, start: int = 0) -> int | None:
        """Returns the number of the wording that has rested longest, or None if none has enough.

        Of those that have never been said, it gives the first from `start` on.
        """
        never = -ROUNDS_BETWEEN_REMARKS - 1
        said = [self._remarked_in.get(way, never) for way in lines.message(id).ways]
        turn = min(((start + step) % len(said) for step in range(len(said))), key=said.__getitem__)
        return turn if self._round - said[turn] > ROUNDS_BETWEEN_REMARKS else None

    def remark(self, id: str, values: Mapping[str, object], start: int) -> Line | None:
        if (turn := self.rested(id, start)) is None:
            return None
        self._remarked_in[lines.message(id).ways[turn]] = self._round
        return lines.line(id, values, turn)


class SpeechQueue:
    def __init__(self, emit: Callable[[Output], None]) -> None:
        self._emit = emit
        self._queue: deque[Line | Callable[[], None]] = deque()
        self._sounding: Line | None = None
        self._interrupted_at: float | None = None
        self._false_alarms: deque[float] = deque(maxlen=_FALSE_ALARMS)
        self._deferred: tuple[Line, float] | None = None
        self.last_line: Line | None = None
        self.keeps_all = False  # a second request in one breath must not cut the reply to the first

    @property
    def idle(self) -> bool:
        return self._sounding is None and not self._queue

    def add(self, line: Line, long: bool = False) -> None:
        waiting = ((each.id, each.values) for each in self._queue if isinstance(each, Line))
        if self.keeps_all and (line.id, line.values) in waiting:
            return  # two requests in one breath have the same reply
        if self._deferred and self.idle and line.speech:
            self._say_deferred()
        if not self.idle:
            self._emit(Prepare((line,)))
        self._queue.append(replace(line, long=True) if long else line)

    def defer(self, line: Line, now: float) -> None:
        """Holds back a line that should not break into the players' thinking time."""
        self._deferred = (line, now)

    def drop_deferred(self) -> None:
        self._deferred = None

    def after(self, action: Callable[[], None]) -> None:
        """Runs the action once the lines so far have been said, unless they are cut."""
        self._queue.append(action)

    def advance(self) -> None:
        while self._queue and self._sounding is None and self._interrupted_at is None:
            item = self._queue.popleft()
            if isinstance(item, Line):
                self._sounding = self.last_line = item
                self._emit(item)
            else:
                item()

    def finished(self) -> None:
        self._sounding = None

    def cut(self, everything: bool = False) -> None:
        """Drops the long lines. Verdicts and results are short, and must still be heard."""
        if self.keeps_all and not everything:
            return
        if self._sounding and (everything or self._sounding.long):
            self._sounding = None
            self._emit(Hush())
        kept = (item for item in self._queue if isinstance(item, Line) and not item.long)
        self._queue = deque(() if everything else kept)
        self._interrupted_at = None

    def skip(self) -> None:
        """Drops every line, as if it had been said."""
        actions = [item for item in self._queue if not isinstance(item, Line)]
        self.cut(everything=True)
        self._queue.extend(actions)

    def interrupt(self, now: float) -> None:
        """Holds a long line, because someone has begun to speak over it."""
        recent = [alarm for alarm in self._false_alarms if now - alarm < _FALSE_ALARM_WINDOW]
        if self._sounding and self._sounding.long and len(recent) < _FALSE_ALARMS:
            self._queue.appendleft(self._sounding)
            self._sounding, self._interrupted_at = None, now
            self._emit(Hush())

    def restart_interrupted(self, now: float) -> None:
        """Starts the interrupted line again, and counts the interruption as a false alarm."""
        if self._interrupted_at is not None:
            self._false_alarms.append(now)
            self._interrupted_at = None

    def tick(self, now: float, someone_speaking: bool) -> None:
        longest = _LONGEST_INTERRUPTION if someone_speaking else _WAIT_FOR_WORDS
        if self._interrupted_at is not None and now - self._interrupted_at > longest:
            self.restart_interrupted(now)
        if self._deferred and now - self._deferred[1] > _LONGEST_DEFERRAL:
            self._say_deferred()

    def _say_deferred(self) -> None:
        assert self._deferred
        self._queue.append(self._deferred[0])
        self._deferred = None

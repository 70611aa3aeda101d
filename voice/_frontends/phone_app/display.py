"""Turns the host's outputs into messages for the page: lines to say, events, and what to show."""

from collections.abc import Callable
from dataclasses import asdict, replace

from voice._frontends.party.feed import RoomFeed
from voice._frontends.party.room import room_of
from voice._host.outputs import GameOpened, Hush, Output, View
from voice._messages import events
from voice._messages.speech import Delivery, Earcon, Line
from voice._session.event_log import as_event
from voice._session.session import Session
from voice._speaking.segments import segments
from voice._storage import lexicon

Post = Callable[[str, object], None]

_CAPTIONS = 20
_LONGEST_CAPTION = 110  # more than this cannot be read in passing
_SHOWN_ELSEWHERE = ("round.clue", "round.riddle", "round.category", "round.hint", "resume.reply")


def earcon_name(earcon: Earcon, gentle: bool) -> str:
    return earcon.name.lower() + "-gentle" * gentle


def spoken(line: Line, delivery: Delivery) -> dict[str, object]:
    """Returns what page/voice.js needs to say a line."""
    return {
        "earcon": line.earcon and earcon_name(line.earcon, delivery.gentle),
        "segments": [asdict(each) | {"pause": each.pause} for each in segments(line, delivery)],
        "delivery": asdict(delivery),
    }


class Display:
    """It holds the host after a verdict or a long line, until that has been spoken or read."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._feed = RoomFeed(lexicon.rude_words(), _CAPTIONS)
        self._lines = 0
        self._events: list[dict[str, object]] = []
        self._news: list[str] = []  # the host's words since the player's last move
        self._moved_at: int | None = None  # the moment of that move
        self._unspoken = False  # some of what is held was not said aloud
        self._held_in: object = None  # the game
        self.stale = False
        self.sounding: int | None = None  # the number of the line that the page is saying

    def follow(self, session: Session) -> None:
        self._session, self._host, self._news = session, session.host, []
        self._feed.handle(GameOpened("", None))
        self._feed.captions.clear()
        self._moved_at = None
        self.hush()

    def handle(self, output: Output) -> None:
        self.stale = True
        if isinstance(output, Line):
            self._take_line(output)
        else:
            self._feed.handle(output)
        if isinstance(output, Hush):
            self.hush()
        elif isinstance(output, events.Shared):
            self._post("share", output.text)
        elif isinstance(output, events.RoundOver):
            del self._news[:-1]
            self._hold()
        elif isinstance(output, events.HeardText):
            self._moved_at = self._feed.moment
            self._unspoken &= output.typed  # a player who talks need not find Next
            if not self._host.held:
                self._news = []
        if event := as_event(output, self._host.delivery):
            at = round(self._session.clock(), 3)
            self._events.append({"event": event.name, "at": at, **event.fields})

    def hush(self) -> None:
        self.sounding = None
        self._post("hush", None)

    def skip_speech(self) -> None:
        """Puts the lines that are left into the captions, and takes no further step meanwhile."""
        session, host = self._session, self._host
        if self.sounding is None:
            return
        self.hush()
        self._unspoken = True
        aloud, session.aloud, held, host.held = session.aloud, False, host.held, True
        session.line_finished()
        session.aloud, host.held = aloud, held

    def go_on(self) -> None:
        self.skip_speech()
        self._host.held, self._news, self.stale = False, [], True

    def go_on_if_spoken(self) -> None:
        host = self._host
        spoken = host.speech.idle and not self._unspoken
        if host.held and (spoken or host.game is not self._held_in):
            self.go_on()

    def refresh(self, seat: Callable[[View], dict[str, object]]) -> None:
        if not self.stale:
            return
        host, self.stale = self._host, False
        view, events, self._events = host.view(), self._events, []
        self._feed.tiles = view.tiles or self._feed.tiles
        if view.question and not view.tiles:  # it waits for as long as a finger needs
            view = replace(view, timer=None)
        news = [each for each in self._news if each != view.question]
        room = room_of(view, self._feed, None, self._session.clock())
        replied = self._moved_at == self._feed.moment and bool(view.movers or view.question)
        own = {"news": news if host.held else news[-2:], "held": host.held, "replied": replied}
        self._post("state", {"room": room | {"closed": host.closed}, "own": own | seat(view)})
        self._post("events", events)

    def _take_line(self, line: Line) -> None:
        if self._session.aloud:
            self.sounding = self._lines = self._lines + 1
            self._post("line", {"number": self.sounding, **spoken(line, self._host.delivery)})
        # A screen reader has only the captions, so they hold the letters too.
        self._feed.handle(replace(line, captioned=bool(line.speech)))
        is_question = any(
            each.prompt and each.prompt.id == line.id for each in self._host.dialogue.open
        )
        if line.captioned and line.id not in _SHOWN_ELSEWHERE and not is_question:
            self._news.append(line.text)
            if len(line.text) > _LONGEST_CAPTION and not (self._session.aloud or self._host.held):
                self._hold()

    def _hold(self) -> None:
        self._host.held, self._held_in = True, self._host.game
        self._unspoken = not self._session.aloud

"""The captions and answers that browsers show. Events hold spoilers, so few get through."""

from collections import deque
from collections.abc import Collection, Set
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from voice._host.outputs import GameOpened, Output, RequestShown
from voice._language.text import printable, tiles, words
from voice._messages import events
from voice._messages.speech import Line

_CAPTIONS = 6
_PLAYED = 4
_LONGEST_GUESS = 40
_NEW_MOMENT = (events.Round, events.RoundOver, events.Turn, events.Pick)
_ENDS_A_MISS = (*_NEW_MOMENT, events.WordHeld, events.Appeal, events.RoundUndone)


@dataclass(frozen=True)
class Caption:
    number: int
    text: str
    heard: bool


@dataclass(frozen=True)
class Reveal:
    """Tiles that slide from one order into an answer, which has been announced."""

    number: int
    tiles: str
    words: list[str]
    player: str | None
    roll: int = 0
    solved: bool = True  # or else any `player` has the round by default


@dataclass(frozen=True)
class Miss:
    """A wrong answer. A refused word has no text, because it could show a private hand."""

    number: int
    player: str | None
    text: str = ""


class RoomFeed:
    def __init__(self, rude: Set[str], captions: int = _CAPTIONS) -> None:
        self.captions: deque[Caption] = deque(maxlen=captions)
        self.reveal: Reveal | None = None
        self.miss: Miss | None = None
        # Each side's wrong guess, at the card in play and at the one that was revealed.
        self.wrong: dict[str, str] = {}
        self.wrong_before: dict[str, str] = {}
        self.played: deque[tuple[str, str]] = deque(maxlen=_PLAYED)  # who, and which word
        self.moment = 0
        self.tiles = ""  # as last shown
        self._rude = rude
        self._solved = False  # the latest guess was right
        self._numbers = count(1)
        self._avatars: dict[str, int] = {}

    def avatars_of(self, players: Collection[str]) -> dict[str, int]:
        """Returns a number for each player, which stays theirs when others come and go."""
        kept = {name: number for name, number in self._avatars.items() if name in players}
        free = (number for number in count() if number not in kept.values())
        self._avatars = {name: kept[name] if name in kept else next(free) for name in players}
        return self._avatars

    def count_from(self, number: int) -> None:
        """Numbers everything from here on, so that an open page takes none of it for old."""
        self.moment, self._numbers = number, count(number)

    def handle(self, output: Output) -> None:
        if isinstance(output, Line) and output.captioned:
            if output.id == "phone.still-missing":  # an earlier caption names someone who is back
                self.captions.clear()
            self._caption(output.text, heard=False)
        elif isinstance(output, RequestShown):
            self._caption(output.text, heard=True)
        elif isinstance(output, GameOpened):
            self.reveal = self.miss = None
            self.wrong = {}
            self.played.clear()
        elif isinstance(output, events.Event):
            self.moment += isinstance(output, _NEW_MOMENT)
            if isinstance(output, _ENDS_A_MISS):
                self.miss = None
            self._take_event(output)

    def _take_event(self, event: events.Event) -> None:
        """A transcript may hold the answer, so it is shown only once judged."""
        match event:
            case events.Guess(player, text) | events.WordScored(player, text):
                text = printable(text)[:_LONGEST_GUESS]
                self._solved = isinstance(event, events.Guess) and event.correct
                polite = self._rude.isdisjoint(words(text))
                self._caption(f"{player}: {text if polite else '...'}", heard=True)
                if polite and isinstance(event, events.WordScored):
                    self._reveal("".join(sorted(tiles(text))), text, player)
                    self.played.append((player, text))
                elif isinstance(event, events.Guess) and not event.correct:
                    self.miss = Miss(next(self._numbers), player, text if polite else "")
                    self.wrong[player] = text if polite else "..."
            case events.Appeal(player):
                self.wrong.pop(player, None)
            case events.AskWhoGuessed(correct=correct):
                self.miss = None if correct else Miss(next(self._numbers), None)
            case events.MoveRefused(player, text) if text:
                self.miss = Miss(next(self._numbers), player)
            case events.Renamed(old, new):
                _rename(self._avatars, old, new)
                _rename(self.wrong, old, new)
                _rename(self.wrong_before, old, new)
            case events.AnswerRevealed():
                self._reveal(self.tiles, event.answer, event.winner, event.roll, self._solved)
                self._solved, self.wrong, self.wrong_before = False, {}, self.wrong
            case events.RoundUndone(winner) if self.reveal:
                self.reveal = replace(self.reveal, player=winner, roll=0, solved=bool(winner))
            case events.MoveUndone() | events.CardsCounted():
                self.reveal = None
                self.played.clear()
            case events.Resumed():  # what was said of the pause is no longer true
                self.captions.clear()

    def _reveal(
        self, scramble: str, answer: str, player: str | None, roll: int = 0, solved: bool = True
    ) -> None:
        spelled = [word for word in map(tiles, answer.split()) if word]
        self.reveal = Reveal(next(self._numbers), scramble, spelled, player, roll, solved)

    def _caption(self, text: str, heard: bool) -> None:
        self.captions.append(Caption(next(self._numbers), text, heard))


def _rename(by_name: dict[str, Any], old: str, new: str) -> None:
    if old in by_name:
        by_name[new] = by_name.pop(old)

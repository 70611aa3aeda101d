"""A host with its clock, date, store and handlers. Every way to play drives one of these."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Protocol

from voice._host import settings
from voice._host.host import Host
from voice._host.outputs import GameOpened, Output, Save
from voice._language.text import printable
from voice._messages.listening import Heard
from voice._messages.speech import Line
from voice._session.autosave import Autosaver
from voice._session.games import GAMES, GameModule
from voice._session.options import Options
from voice._session.words import LEXICON
from voice._storage.definitions import look_up
from voice._storage.documents import Documents
from voice._storage.preferences import read_settings
from voice._storage.records import read_records
from voice._storage.saves import can_list_saves
from voice._understanding.judge import read_transcript
from voice._understanding.typed import read_typed

if TYPE_CHECKING:
    from voice._session.speech_input import SpeechInput
    from voice._sound.blocks import MicBlock

Clock = Callable[[], float]


class Handler(Protocol):
    def handle(self, output: Output) -> None: ...


class Session:
    """Each method tells the host of one thing, and hands on all that comes of it.

    Raises OptionsError if the options cannot be played. `warn` is given each fault in a deck,
    since there may be too many to say aloud.
    """

    def __init__(
        self,
        options: Options,
        documents: Documents,
        clock: Clock,
        handlers: Sequence[Handler] = (),
        today: Callable[[], date] = date.today,
        warn: Callable[[str], None] = lambda problem: None,
        games: Mapping[str, GameModule] = GAMES,
    ) -> None:
        self.clock = clock
        self.autosaver = Autosaver(documents)
        self.notices = documents.notices  # the host says these as soon as it can
        self.handlers: list[Handler] = [self.autosaver, *handlers]  # these see only what is saved
        self.aloud = False  # a line lasts until `line_finished`, and not only until it is shown
        self.speech_input: SpeechInput | None = None
        self.moment = clock()  # when the outputs now being handled came about
        seeds = itertools.count(options.drawn_seed if options.seed is None else options.seed)
        listed = [
            each for game in games.values() for each in game.types(options, documents, seeds, warn)
        ]
        declared = (*settings.SHARED, *(setting for game in listed for setting in game.settings))
        self.host = host = Host(
            listed,
            read_settings(documents, declared),
            self.autosaver.unfinished,
            partial(read_records, documents),
            today,
            look_up,
            seeded=options.seed is not None,
        )
        host.is_saved = lambda: self.autosaver.has_saved_game
        host.settings.set_car(options.car)
        for setting, given in ((settings.TIMER, options.timer), (settings.RATE, options.rate)):
            if given is not None:
                host.settings.use(setting, given)
        for game in games.values():
            game.use_options(options, host.settings)
        resume = can_list_saves(documents) and options.resume
        host.lobby.start(options.first_game, options.players, resume, options.unpause)

    def listen_with(self, speech_input: "SpeechInput | None") -> None:
        self.speech_input = speech_input
        self.host.listen_with(speech_input.can_hear if speech_input else None)

    @property
    def speech_since(self) -> float | None:
        """When speech that is still to be reported began."""
        return self.speech_input.listener.speech_since if self.speech_input else None

    def tick(self, speech_since: float | None = None) -> None:
        """Lets time pass. `speech_since` is for a recogniser that is not the session's own."""
        self.host.tick(self.clock(), self.speech_since if speech_since is None else speech_since)
        self.flush()
        self._announce()
        self.flush()

    def typed(self, text: str) -> None:
        if printable(text):
            self.hear(read_typed(text, self.host.expectation(typed=True), self.clock(), LEXICON))

    def transcribed(self, text: str, began: float | None = None, overlapped: bool = False) -> None:
        """Takes the text of another recogniser."""
        if printable(text):
            at = self.clock() if began is None else began
            heard = read_transcript(text, self.host.expectation(), at, LEXICON)
            self.hear(replace(heard, overlapped=overlapped))

    def sound(self, block: "MicBlock") -> bool:
        """Takes a block as the echo guard marked it, and returns whether an utterance ended."""
        assert self.speech_input
        if block.interrupting:
            self.host.interrupt(block.at)
        listener = self.speech_input.listener
        listener.follow(self.host.expectation)
        utterances = listener.feed(block.samples, block.at, block.overlapped)
        for heard in utterances:
            self.host.hear(heard, block.at)
        self.flush()
        return bool(utterances)

    def sound_ended(self) -> None:
        assert self.speech_input
        for heard in self.speech_input.listener.flush(self.clock()):
            self.hear(heard)

    def hear(self, heard: Heard) -> None:
        self.host.hear(heard, self.clock())
        self.flush()

    def line_finished(self) -> None:
        self.host.line_finished(self.clock())
        self.flush()

    def flush(self) -> None:
        """Hands on the host's outputs. Each handler gets a whole batch before the next."""
        while outputs := _without_outdated_saves(self.host.outputs()):
            self.moment = self.clock()
            for handler in self.handlers:
                for output in outputs:
                    handler.handle(output)
            self._announce()  # now, so that a handler's news comes before the next question
            if not self.aloud and any(isinstance(output, Line) for output in outputs):
                self.host.line_finished(self.moment)

    def _announce(self) -> None:
        while self.notices:
            self.host.announce(self.notices.pop(0), self.clock())


def _without_outdated_saves(outputs: list[Output]) -> list[Output]:
    """Keeps only the latest save of a batch, since writing is slower than a crowd's guesses."""
    kept: list[Output] = []
    saved = False
    for output in reversed(outputs):
        if not (saved and isinstance(output, Save)):
            kept.append(output)
        saved = isinstance(output, Save) or (saved and not isinstance(output, GameOpened))
    return kept[::-1]

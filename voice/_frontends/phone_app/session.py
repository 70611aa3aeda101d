"""Runs the host on a phone. Each public method is a message from the page.

The page stamps each message with the time, so that speech which waited while the worker was busy
still counts from when it was said. The worker calls `step` when it has no more messages.
"""

import secrets
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np

from voice._frontends.party import moves
from voice._frontends.phone_app import days, wording
from voice._frontends.phone_app.choices import Choices
from voice._frontends.phone_app.display import Display, Post
from voice._frontends.phone_app.echo_gate import EchoGate
from voice._frontends.phone_app.home import Home
from voice._frontends.phone_app.store import BrowserStore
from voice._frontends.phone_app.touch import Touch
from voice._hearing.recogniser import Recogniser
from voice._host import people
from voice._host.host import Host
from voice._host.outputs import GameOpened, Output, Prepare, RecordsChanged, View
from voice._language.en.inflection import STRANGER
from voice._messages import events
from voice._messages.listening import Expectation, Kind
from voice._session.options import MystifyOptions, Options, OptionsError
from voice._session.session import Session
from voice._session.speech_input import SpeechInput
from voice._storage.documents import Documents

_ASLEEP_SECONDS = 2.5
_BEHIND_BLOCKS = 15  # this many in one step have piled up while the worker was busy
_SECONDS_AFTER_A_TOUCH = 10.0  # for which a player is taken to be answering by hand
_SHOWN_ON_HOME = (GameOpened, RecordsChanged, events.RoundOver, events.RoundUndone)


class PhoneSession:
    """`options` are those in the page's address, if it has any."""

    def __init__(
        self, options: Options | None, store: BrowserStore, post: Post, folder: Path
    ) -> None:
        self.store = store
        self._options = options
        self._post = post
        self._documents = Documents(store, wording.TO_KEEP_GAMES)
        self.notices = self._documents.notices
        self._choices = Choices(store, self._documents, folder)
        self._speech: SpeechInput | None = None
        self._display = Display(post)
        self._gate = EchoGate()
        self._session: Session | None = None
        self._link = ""
        self._speaks = self._has_microphone = False
        self._now = 0.0
        self._touched_at = float("-inf")
        self._blocks_this_step = 0
        self._prepared: Expectation | None = None
        self._coming: Expectation | None = None
        self._may_expect_more = True  # asking the host at every block would take a tenth of a core
        self._typed_kinds: set[Kind] = set()
        self._open_home()

    @property
    def _host(self) -> Host | None:
        return self._session.host if self._session else None

    @property
    def _hearing(self) -> SpeechInput | None:
        return self._speech if self._has_microphone else None

    def hear_with(self, recogniser: Recogniser) -> None:
        self._speech = SpeechInput(recogniser)

    # The home screen

    def home(self, at: float) -> None:
        """Leaves any game, which is already saved."""
        self._now, self._session = at, None
        self._display.hush()
        self._open_home()

    def link(self, at: float, fragment: str) -> None:
        self._link, self._home_is_stale = fragment, True

    def add_player(self, at: float, name: str) -> None:
        self._changed_home().add_player(name)

    def choose(self, at: float, key: str) -> None:
        self._changed_home().press(key)

    def deck(self, at: float, name: str, data: bytes) -> None:
        self._changed_home().load_deck(name, bytes(data))

    def play(self, at: float, game: str, day: str = "") -> None:
        """Starts a game for the regulars. With no game, the host asks."""
        self.home(at)  # the last game may have changed the regulars
        regulars = self._home.regulars
        own = MystifyOptions(daily=date.fromisoformat(day) if day else False)
        options = Options(game=game, players=regulars, mystify=own)
        host = self._open(options if game else Options(car=self._choices.car))
        if game:  # Home has offered the saves
            host.lobby.decide(saves_declined=sys.maxsize)
        if host.lobby.plan.game and host.lobby.chosen.main and not regulars:
            # A puzzle needs no name until there is a result to keep.
            people.seat(host, host.table.first_free([STRANGER]), nameless=True)
            host.lobby.newcomers.clear()
            host.table.complete = True
            host.lobby.start_at_once()

    def play_daily(self, at: float) -> None:
        """The host finds the regulars' unfinished puzzle by itself, but not a stranger's."""
        if self._home.has_begun_daily and not self._home.regulars:
            self.resume(at, "daily", 0)
        else:
            self.play(at, "daily")

    def play_address(self, at: float) -> None:
        self._now, options = at, self._options or Options()
        self._options = replace(options, resume=False, drawn_seed=secrets.randbits(48))
        self._open(replace(options, car=options.car or self._choices.car))

    def resume(self, at: float, game: str, newer_saves: int) -> None:
        self._now = at
        lobby = self._open(Options(game=game, resume=True, unpause=True)).lobby
        lobby.decide(newer_saves=newer_saves)

    def drive(self, at: float, driving: bool) -> None:
        self._choices.keep_car(driving)
        if self._session:
            self._session.host.settings.set_car(driving)
            self._display.stale = True

    # A game

    def tick(self, at: float) -> None:
        since, self._now = self._now, at
        if self._host and at - since > _ASLEEP_SECONDS:
            self._host.wake(since, at)

    def touch(self, at: float) -> None:
        """A finger or a key stops the voice, and gives more time to answer."""
        self.tick(at)
        self._touched_at = at
        if self._session:
            self._display.skip_speech()

    def say(self, at: float, text: str) -> None:
        self.tick(at)
        if self._session:
            self._display.go_on()
            self._touch.say(text)

    def press(self, at: float, key: str, tiles: str) -> None:
        self.tick(at)
        if self._session:
            self._touch.press(key, tiles)
            self._display.stale = True

    def next(self, at: float) -> None:
        self.tick(at)
        if self._session:
            self._display.go_on()

    def pause_or_resume(self, at: float) -> None:
        self.say(at, "resume" if self._host and self._host.dialogue.pause else "pause")

    # Sound

    def voice(self, at: float, speaks: bool) -> None:
        self._speaks = speaks
        if self._session and speaks != self._session.aloud:
            self._session.aloud = speaks
            self._display.skip_speech()
            self._display.stale = True

    def microphone(self, at: float, is_open: bool) -> None:
        self._has_microphone, self._may_expect_more = is_open, True
        if self._session:
            self._session.listen_with(self._hearing)
            self._display.stale = True

    def sound(self, at: float, samples: bytes, sounding: bool) -> None:
        self.tick(at)
        if self._session and self._hearing:
            self._blocks_this_step += 1
            self._hearing.listener.behind = self._blocks_this_step > _BEHIND_BLOCKS
            for block in self._gate.process(np.frombuffer(samples, np.int16), sounding, at):
                self._session.sound(block)

    def announce(self, at: float, text: str) -> None:
        if self._session:
            self.notices.append(text)

    def said(self, at: float, number: int) -> None:
        self.tick(at)
        if self._session and number == self._display.sounding:
            self._display.sounding = None
            self._session.line_finished()

    def away(self, at: float) -> None:
        """A call, a locked screen, another app or a new audio route has taken the sound."""
        self.tick(at)
        self._gate = EchoGate()  # the voice may come back on another speaker
        if self._speech:
            self._speech.listener.reset()
        if self._session:
            self._session.host.suspend("", at)
            self._session.flush()

    def back(self, at: float, microphone_fault: str) -> None:
        self.tick(at)
        lost = bool(microphone_fault) and self._has_microphone
        if microphone_fault:
            self.microphone(at, is_open=False)
        if self._session and self._host:
            if lost:
                self._host.announce(wording.MICROPHONE_FAULTS[microphone_fault], at)
                self._host.announce(wording.ON_HOLD, at)
            else:
                self._host.recover("", at)
            self._session.flush()

    # The worker

    def step(self) -> None:
        self._blocks_this_step = 0
        if self._session is None:
            self._show_home()
            return
        host = self._session.host
        if not host.by_voice or self._now - self._touched_at < _SECONDS_AFTER_A_TOUCH:
            host.dialogue.allow_more_time()
        self._display.go_on_if_spoken()
        self._session.tick()
        if self._choices.car != host.settings.car and not (self._options and self._options.car):
            self._choices.keep_car(host.settings.car)
        self._display.refresh(self._seat)
        if host.finished:
            self._post("finished", None)
            self.home(self._now)
            self._show_home()

    def prepare(self) -> None:
        """Builds the tables that the next move needs. The worker calls this once all is saved."""
        host, hearing = self._host, self._hearing
        if host and self._home_is_stale:  # the page keeps it, to show at once when it next opens
            self._open_home()
            self._show_home()
        if host and self._may_expect_more:
            self._may_expect_more = False
            expectation = host.expectation(typed=not hearing)
            if hearing and expectation != self._prepared:
                self._prepared = expectation
                hearing.listener.prepare(expectation)
            elif not hearing and expectation.kind not in self._typed_kinds:
                self._typed_kinds.add(expectation.kind)
                moves.prepare_for(expectation)
        elif hearing and self._coming and self._display.sounding:  # nobody is being listened to
            coming, self._coming = self._coming, None
            hearing.listener.prepare(coming)

    def handle(self, output: Output) -> None:
        self._may_expect_more = True
        self._home_is_stale |= isinstance(output, _SHOWN_ON_HOME)
        if isinstance(output, Prepare) and output.expectation:
            self._coming = output.expectation

    def _seat(self, view: View) -> dict[str, object]:
        assert self._host
        host = self._host
        # One button is no way to play unless the host can both speak and hear.
        driving = host.settings.car and self._speaks and host.by_voice
        shown = {"driving": driving, "day": days.just_finished(host, self._link)}
        return self._touch.seat(view) | shown

    def _open_home(self) -> None:
        self._home = Home(Session(Options(), self._documents, lambda: self._now), self._choices)
        self._home_is_stale = True

    def _changed_home(self) -> Home:
        self._home.notice, self._home_is_stale = "", True
        return self._home

    def _show_home(self) -> None:
        if not self._home_is_stale:
            return
        home, self._home_is_stale = self._home, False
        challenge = days.challenge(self._link, home.host.today())
        shown = home.shown() | {
            "day": days.today(home.host, home.regulars, self._link)
            | {"begun": home.has_begun_daily},
            "challenge": challenge,
            "has_options": self._options is not None,
            "problems": [*self.notices],
        }
        self._post("home", shown)

    def _open(self, options: Options) -> Host:
        deck = self._choices.deck
        own = replace(options.mystify, decks=(deck,)) if deck else options.mystify
        chosen = replace(options, mystify=own)
        try:
            session = Session(chosen, self._documents, lambda: self._now, [self])
        except OptionsError as error:
            if options != (plain := Options(drawn_seed=options.drawn_seed)):
                self.notices.append(wording.BAD_ADDRESS.format(cause=error))
            else:
                self.notices.append(wording.DECK_GONE)
                self._choices.drop_deck()
            return self._open(plain)
        self._session, self._touch, session.aloud = session, Touch(session), self._speaks
        session.handlers.insert(0, self._display)  # the reply sounds before anything is saved
        self._display.follow(session)
        session.host.has_buttons = True
        session.listen_with(self._hearing)
        while self.notices:  # a fault explains what follows, so it comes first
            session.host.announce(self.notices.pop(0), self._now)
        return session.host

"""The host: it is told what was heard and the time, and returns what to say, show and keep."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from voice._host import children, people
from voice._host.definitions import LookUp
from voice._host.dialogue import NO, YES, Cue, Dialogue, Pause, Question, Role
from voice._host.game import GameHost, GameType
from voice._host.lobby import Lobby
from voice._host.outputs import Output, Prepare, RecordsChanged, Save, View
from voice._host.phones import Phones
from voice._host.records import RecordBook, StoredRecords
from voice._host.repair import Repair
from voice._host.router import Router
from voice._host.saved_games import Saves
from voice._host.settings import BRIEF, Settings
from voice._host.speech import SpeechQueue, Wordings
from voice._host.table import Table
from voice._messages import events, lines
from voice._messages.listening import Attempt, Command, Cost, Expectation, Heard
from voice._messages.speech import Delivery, Line
from voice._rules.seating import HOST

_MOST_RANKED = 6
_SILENT_ROUNDS_BEFORE_PAUSE = 3
_LONGEST_WAIT_FOR_EARLIER_SPEECH = 2.0


class Host:
    """A caller reports each thing that happens, then acts on `outputs()` until it is empty.

    The host gives one line at a time, and the next only after `line_finished`. Its parts, the
    games and the handlers of actions all reach one another through it.
    """

    def __init__(
        self,
        games: Sequence[GameType],
        remembered: dict[str, Any],
        saves: Saves,
        stored_records: StoredRecords,
        today: Callable[[], date],
        look_up: LookUp,
        seeded: bool = False,
    ) -> None:
        self._outputs: list[Output] = []
        self.games = games
        self.today = today
        self.look_up = look_up
        self.settings = Settings(remembered, self.emit, seeded)
        self.table: Table = Table()
        self.speech = SpeechQueue(self.emit)
        self.wordings = Wordings()
        self.dialogue = Dialogue(self.speech, self.emit)
        self.records = RecordBook(self, stored_records)
        self.router = Router(self)
        self.repair = Repair(self)
        self.lobby: Lobby = Lobby(self, saves)
        self.phones = Phones(self)
        self.game: GameHost[Any] | None = None  # open, but perhaps not begun, or over
        self.heard = Heard("", (), 0.0)  # what is being taken, or was last
        self.now = 0.0
        self.can_hear: people.CanHear | None = None
        self.lag = 0.0  # how late speech may be reported, with no word of when it began
        self.last_speech = float("-inf")  # when anyone was last heard, chatter included
        self.returning = False  # the regulars are back, and need no explanation of the game
        self.familiar = False  # everyone has played before, or they say that they know the rules
        self.ends_at: float | None = None  # the time that the players want to finish by
        self.closed = False
        self.is_saved: Callable[[], bool] = lambda: False  # whether the latest save was written
        self.has_buttons = False  # the players have phones
        self.held = False  # a screen is being read, so the next step waits
        self._silent_rounds = 0
        self._anyone_spoke = self._offer_typing = False
        self._speech_since: float | None = None
        self._waiting: list[Heard] = []
        self._saved: tuple[object, ...] = ()

    @property
    def playing(self) -> GameHost[Any] | None:
        return self.game if self.game and self.game.playing else None

    @property
    def by_voice(self) -> bool:
        return self.can_hear is not None

    @property
    def is_terse(self) -> bool:
        """People who know the game get its lines in short, unless they ask for full commentary."""
        return self.familiar and (self.settings[BRIEF] or not self.settings.is_chosen(BRIEF))

    @property
    def finished(self) -> bool:
        return self.closed and self.speech.idle

    @property
    def has_guess_waiting(self) -> bool:
        return bool(self._waiting)

    @property
    def delivery(self) -> Delivery:
        return self.settings.delivery

    # What a session calls

    def view(self) -> View:
        game, question = self.game, self.dialogue.question
        prompt = question and question.prompt
        view = replace(
            game.view() if game and game.begun else View(),
            paused=bool(self.dialogue.pause),
            title=lines.text(f"{self.lobby.chosen.saved_as}.title") if game else "",
            players=self.table.sides,
            buzzer=self.phones.buzzer_at(self.now),
            question=prompt.text if prompt and prompt.captioned else "",
        )
        if view.winner:
            winner = lines.text("screen.the-host") if view.winner == HOST else view.winner
            view = replace(view, victory=self.text("screen.victory", player=winner))
        return self.table.named(view)

    def expectation(self, typed: bool = False) -> Expectation:
        return self.router.expectation(typed)

    def outputs(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        changes = self.records.take_changes()
        return [RecordsChanged(changes), *outputs] if changes else outputs

    def listen_with(self, can_hear: people.CanHear | None, lag: float = 0.0) -> None:
        """Sets whether speech can be heard (None if not), and how late it may be reported."""
        self._offer_typing = can_hear is None and (self._offer_typing or self.by_voice)
        self.can_hear, self.lag = can_hear, lag

    def tick(self, now: float, speech_since: float | None = None) -> None:
        """Lets time pass. `speech_since` is when speech that is still to be reported began."""
        self.now, self._speech_since = now, speech_since
        self.speech.tick(now, speech_since is not None or bool(self.phones.buzzer_at(now)))
        self._take_waiting()
        pending = [heard.began for heard in self._waiting]
        self._pass_time(min([now if speech_since is None else speech_since, *pending]))
        self._advance()

    def hear(self, heard: Heard, now: float) -> None:
        self.now = now
        if not heard.typed:
            self._speech_since, self.last_speech = None, now
            self.speech.drop_deferred()
        self._waiting.append(self.phones.with_buzzer_name(heard))
        self._take_waiting()
        self._advance()

    def line_finished(self, now: float) -> None:
        self.now = now
        self.speech.finished()
        self._advance()
        if self.speech.idle:
            self.emit(events.Listening())

    def interrupt(self, now: float) -> None:
        if not self.dialogue.pause:
            self.speech.interrupt(now)

    def announce(self, text: str, now: float) -> None:
        self.now = now
        self.say("host.notice", text=text)
        self._advance()

    def mention(self, suspicion: str, now: float) -> None:
        """Says a doubt about the audio when the host next speaks, unless anyone is heard first."""
        self.speech.defer(self.line("host.notice", text=suspicion), now)

    def suspend(self, fault: str, now: float) -> None:
        """Pauses for a fault in the audio (M21) until `recover`. With no words, it is silent."""
        self.now = now
        if self.dialogue.pause:
            self.say("host.notice", text=fault)
        else:
            self.pause("pause.fault" if fault else "pause.away", Pause.FAULT, text=fault)
        self._advance()

    def recover(self, news: str, now: float) -> None:
        self.now = now
        self.say("host.notice", text=news)
        if self.dialogue.pause is Pause.FAULT:
            self.resume()
        self._advance()

    def wake(self, asleep_since: float, now: float) -> None:
        """Carries on after the machine slept, without letting a timer or question run out."""
        self.now = asleep_since
        if game := self.playing:
            game.hold()
            game.reread()
        self.now = now
        self.dialogue.follow(Cue.WOKE)
        self._advance()

    # What the games and the handlers call. Values such as `player` are ids, and become names.

    def game_called(self, name: str) -> GameType:
        return next(each for each in self.games if each.name == name)

    def emit(self, output: Output) -> None:
        self._outputs.append(
            self.table.named(output) if isinstance(output, events.Event) else output
        )

    def line(self, id: str, /, **values: object) -> Line:
        """Returns the message in the wording that it will have when it is next said."""
        if lines.exists(f"{id}-saved") and self.playing and self.is_saved():
            id += "-saved"
        return self.wordings.upcoming(
            id,
            self.table.names_in(values),
            brief=self.settings[BRIEF],
            short=self.is_terse,
            by_touch=self.has_buttons and not self.by_voice,
            by_team=self.table.answers_by_team,
        )

    def text(self, id: str, /, **values: object) -> str:
        return lines.text(id, **self.table.names_in(values))

    def ranked(self, scores: Mapping[str, int]) -> list[str]:
        """Returns the best few players, each with their score."""
        best = sorted(scores, key=lambda id: -scores[id])[:_MOST_RANKED]
        return [self.text("score.standing", player=id, score=scores[id]) for id in best]

    def say(self, id: str, /, **values: object) -> None:
        line = self.line(id, **values)
        self.wordings.use(id)
        if line.text:
            self.speech.add(line)

    def refuse(self, id: str, /, **values: object) -> bool:
        """Says why a request cannot be done, and returns True for its action's `refuses`."""
        self.say(id, **values)
        return True

    def whisper(self, to: str, id: str, /, **values: object) -> None:
        """Sends the line to a player's phone, or says it aloud if their hand is no secret."""
        if self.phones.keeps_secret(to):
            for each in {to, *(member.id for member in self.table.members(to))}:
                self.emit(events.Whisper(each, self.line(id, **values).text))
        else:
            self.say(id, **values)

    def can_remark(self, id: str) -> bool:
        return not self.settings[BRIEF] and self.wordings.rested(id) is not None

    def remark(self, id: str, start: int = 0, /, **values: object) -> bool:
        """Says something that play does not need, in words not used lately, or returns False."""
        line = self.can_remark(id) and self.wordings.remark(id, self.table.names_in(values), start)
        if line:
            self.speech.add(line)
        return bool(line)

    def yes_or_no(
        self, prompt: Line, yes: Callable[[], None], no: Callable[[], None], **fields: Any
    ) -> None:
        """Asks a question whose default is no, unless `fields` say otherwise."""
        answers = {YES: yes, NO: no, **fields.pop("answers", {})}
        fields = {"default": no, "simpler": [self.line("host.yes-or-no")], **fields}
        self.dialogue.ask(Question(prompt, answers, **fields))

    def confirm(self, prompt: Line, then: Callable[[], None], otherwise: str = "") -> None:
        """Asks before something that cannot be undone. `otherwise` is the id of the reply to no."""
        yes = Command(YES.name, Cost.GAME, tables=() if otherwise else ("yes", "yes-leave"))
        no = Command(NO.name, Cost.MOMENT, tables=() if otherwise else ("no", "no-stay"))

        def decline() -> None:
            self.say(otherwise or ("pause.reply" if self.dialogue.pause else "host.playing-on"))

        answers, simpler = {yes: then, no: decline}, [self.line("host.yes-or-no")]
        self.dialogue.ask(
            Question(prompt, answers, decline, simpler, Role.FOLLOW_UP, yields_to_a_guess=True)
        )

    def timer_started(self, seconds: float) -> None:
        self.emit(events.TimerStarted(int(seconds) if seconds == int(seconds) else seconds))
        self.say("host.timer", seconds=seconds)

    def someone_spoke(self) -> None:
        self._anyone_spoke, self._silent_rounds = True, 0

    def round_ended(self) -> None:
        self.wordings.round_ended()
        self._silent_rounds += not self._anyone_spoke
        self._anyone_spoke = False
        self.dialogue.take_backs.clear()
        self.dialogue.follow(Cue.OVERTAKEN)

    def pause(self, id: str = "pause.reply", why: Pause = Pause.CHOSEN, **values: object) -> None:
        if game := self.playing:
            game.hold()
        self.dialogue.pause = why
        self.dialogue.follow(Cue.REQUEST)
        self.say(id, **values)
        self.emit(events.Paused())

    def resume(self) -> None:
        self.dialogue.pause, self._silent_rounds = None, 0
        if self.table.all_away:
            self.table.bring_back(*(each.id for each in self.table.seated))
        self.say("resume.reply")
        self.emit(events.Resumed())
        if game := self.playing:
            game.reread()

    def seat_game(self) -> None:
        """Fits the game to the table, whatever changed that."""
        game, sides = self.playing, self.table.sides
        if game and sides and {*sides} != {*game.state.people}:
            game.seat(sides)

    def _take_waiting(self) -> None:
        """Takes utterances in order. A typed guess waits for speech begun before it (M18)."""
        self._waiting.sort(key=lambda heard: heard.began)
        while self._waiting:
            heard = self._waiting[0]
            overtakes = self._speech_since is not None and self._speech_since < heard.began
            is_guess = any(isinstance(part, Attempt) for part in heard.parts)
            if overtakes and is_guess and self.now - heard.began < _LONGEST_WAIT_FOR_EARLIER_SPEECH:
                return
            del self._waiting[0]
            if not self.closed:
                self.router.report(heard)
                self._pass_time(heard.began)
                self.router.take(heard)
                self.speech.restart_interrupted(self.now)

    def _pass_time(self, heard_until: float) -> None:
        if self.dialogue.offer or not self.phones.awaited:
            self.dialogue.wait(self.now, heard_until, self.by_voice, self.lag)
        if game := self.playing:
            game.tick(heard_until)

    def _advance(self) -> None:
        self.seat_game()
        self.speech.advance()
        while self.speech.idle and self._proceed():
            self.speech.advance()
        self.dialogue.wait(self.now, float("-inf"), self.by_voice, self.lag)
        game = self.game
        if not (game and game.begun):
            return
        if self.dialogue.question and game.playing:
            game.hold()
        now = (game.state, self.table.all, self.dialogue.pause)
        if any(map(lambda new, old: new is not old, now, self._saved or (None,))):
            self._saved, table = now, self.table.saved(self.dialogue.pause is Pause.CHOSEN)
            self.emit(Save(self.lobby.chosen.saved_as, game.state, game.over, table))
        if forecast := game.forecast():
            self.emit(Prepare(forecast[0], self.router.completed(forecast[1])))

    def _proceed(self) -> bool:
        dialogue, game = self.dialogue, self.playing
        if self.closed or dialogue.put_uncovered():
            return not self.closed
        # The host must not talk over the answer to its offer.
        if self.held or dialogue.question or dialogue.pause or (dialogue.offer and self.by_voice):
            return False
        if self._offer_typing:
            self._offer_typing = False
            self.say("host.type-instead")
        elif game is None:
            self.lobby.proceed()
        elif self._silent_rounds >= _SILENT_ROUNDS_BEFORE_PAUSE:
            self.pause("pause.idle")
        elif not (self.phones.pause_if_missing() or people.give_nicknames(self)):
            return children.offer_second_try(self) or game.proceed()
        return True

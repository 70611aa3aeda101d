"""The stack of open questions, and the pause.

When the host is silent, no question is open and play is not paused, the lobby or the game takes
its next step. Each works that step out from its state, so its question can be closed or a long
line cut at any time: whatever is still needed is asked or read again.

Every question gets the same repairs. Silence brings its simpler wordings, and then its default.
An answer that is not made out brings it again, and so does "repeat". It waits under an aside or an
offer, and is put again after. A follow-up can be cancelled, and an answer can be taken back.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto

from voice._host.actions import Button, Who
from voice._host.outputs import Output
from voice._host.speech import SpeechQueue
from voice._messages.events import Ask
from voice._messages.listening import (
    Command,
    Cost,
    Expectation,
    Heard,
    Likelihood,
    Naming,
    Request,
    Slot,
)
from voice._messages.speech import Line
from voice._rules.timer import Timer

YES, NO = Command("yes"), Command("no")
ME = Command("me", Cost.MOMENT, Likelihood.ASKED_FOR)  # it answers "Who got it?"
NAMES = Command("names", slots=(Slot.PLAYER,))  # of people who are seated
_SECONDS_TO_SPEAK = 8.0
_SECONDS_TO_ACCEPT = 5.0
_SECONDS_TO_TYPE = 45.0


class Role(Flag):
    """Why a question is asked, which decides what closes it."""

    STEP = auto()  # the lobby or the game needs the answer, and will ask again if it still does
    FOLLOW_UP = auto()  # a request needs the answer: "Quit the game?"
    OFFER = auto()  # a yes takes a request: "Skip this one?" The timer and any pause go on


class Cue(Enum):
    """What has happened, besides an answer or a silence."""

    REQUEST = auto()  # a request changes something, or play is paused
    ASIDE = auto()  # a request only asks something, or the players have changed
    GUESS = auto()
    SETTLED = auto()  # a move has told the game what it was asking for
    MOVED_ON = auto()  # a timer ran out or a round ended, so what was being read is out of date
    OVERTAKEN = auto()  # something else was taken, so a late yes must do nothing
    WOKE = auto()  # the machine slept


# Each cue has the questions that it closes, and whether it cuts long lines.
_TRANSITIONS = {
    Cue.REQUEST: (Role.STEP | Role.FOLLOW_UP | Role.OFFER, True),
    Cue.ASIDE: (Role.STEP | Role.OFFER, True),
    Cue.GUESS: (Role(0), True),
    Cue.SETTLED: (Role.STEP | Role.OFFER, False),
    Cue.MOVED_ON: (Role.OFFER, True),
    Cue.OVERTAKEN: (Role.OFFER, False),
    Cue.WOKE: (Role.STEP | Role.FOLLOW_UP | Role.OFFER, False),
}


class Pause(Enum):
    CHOSEN = auto()
    FAULT = auto()  # it ends when the sound is back
    PHONES = auto()  # it ends when a resumed party's phones are back


@dataclass(eq=False)
class Question:
    prompt: Line | None
    answers: Mapping[Command, Callable[..., None]] = field(default_factory=dict)  # given the slots
    default: Callable[[], None] = lambda: None
    simpler: Sequence[Line] = ()  # one for each silence before the default
    role: Role = Role.STEP
    seconds: float | None = None  # the time to answer, where a rule sets it
    # What else to listen for. With None, play goes on: guesses and names count as usual.
    expects: Expectation | None = field(default_factory=Expectation)
    takes_names: Callable[[Naming, Heard], None] | None = None
    if_unclear: Callable[[], None] | None = None  # in place of asking the same again
    if_dropped: Callable[[], None] | None = None  # before a request that leaves it unanswered
    yields_to_a_guess: bool = False  # one that is surely meant counts, and stands for a no
    take_back: Callable[[], None] | None = None  # undoes any answer
    event: Ask | None = None  # is reported each time that silence brings the question again
    request: Request | None = None  # what an offer offers
    buttons: Sequence[Command | Button] | None = None  # with None, one for each answer
    who: Who | Sequence[str] = Who.LEADER  # whose phones show them
    # These follow its progress.
    is_put: bool = False
    silences: int = 0
    misses: int = 0
    deadline: float | None = None


def _is_the_same(one: Question, other: Question) -> bool:
    return one.role is other.role and one.answers.keys() == other.answers.keys()


class Dialogue:
    def __init__(self, speech: SpeechQueue, emit: Callable[[Output], None]) -> None:
        self._speech = speech
        self._emit = emit
        self._stack: list[Question] = []
        self.pause: Pause | None = None
        self.take_backs: list[Callable[[], None]] = []  # for "undo", the latest last

    @property
    def offer(self) -> Question | None:
        return next((each for each in self._stack[-1:] if each.role is Role.OFFER), None)

    @property
    def question(self) -> Question | None:
        """The open question, which may lie under an offer."""
        return next((each for each in self._stack[::-1] if each.role is not Role.OFFER), None)

    @property
    def open(self) -> list[Question]:
        """The questions that can be answered now, the latest first."""
        return [each for each in (self.offer, self.question) if each]

    @property
    def timer(self) -> Timer | None:
        """The time left to answer the open question, where a rule sets it."""
        question = self.question
        if not (question and question.seconds):
            return None
        return Timer(question.seconds, question.deadline and question.deadline - question.seconds)

    def ask(self, question: Question) -> None:
        self.follow(Cue.MOVED_ON if question.role is Role.OFFER else Cue.SETTLED)
        # A question that is asked twice needs only one answer.
        self._stack = [each for each in self._stack if not _is_the_same(each, question)]
        self._stack.append(question)
        if question.event:
            self._emit(question.event)
        self.put(question)

    def put(self, question: Question, simply: bool = False) -> None:
        question.is_put = True
        if wording := question.simpler[0] if simply and question.simpler else question.prompt:
            self._speech.add(wording, long=True)

    def follow(self, cue: Cue) -> None:
        closed, cuts = _TRANSITIONS[cue]
        self._stack = [each for each in self._stack if each.role not in closed]
        if cuts:
            self._speech.cut()
        if cue is Cue.ASIDE:
            self._uncover()

    def close(self, question: Question, answered: bool = True) -> None:
        """Takes the question off the stack, with any that lie on it."""
        if question in self._stack:
            del self._stack[self._stack.index(question) :]
            self._uncover()
        if answered:
            self._speech.cut()
        if question.take_back:
            self.take_backs.append(question.take_back)

    def put_uncovered(self) -> bool:
        """Puts a question again once whatever came between is over. Returns whether it did."""
        if waiting := next((each for each in self._stack[-1:] if not each.is_put), None):
            self.put(waiting)
        return waiting is not None

    def wait(self, now: float, heard_until: float, by_voice: bool, lag: float) -> None:
        """Counts the time to answer from when the host falls silent, and acts when it runs out."""
        if not self._stack:
            return
        question = self._stack[-1]
        spoken = _SECONDS_TO_ACCEPT if question.role is Role.OFFER else _SECONDS_TO_SPEAK
        if not self._speech.idle:
            question.deadline = None
        elif question.deadline is None:
            usual = spoken if by_voice else _SECONDS_TO_TYPE
            question.deadline = now + (question.seconds or usual) + lag
        elif heard_until >= question.deadline:
            self.unanswered(question)

    def allow_more_time(self) -> None:
        """Starts the time to answer again, for someone who is answering by hand."""
        for question in self._stack:
            question.deadline = None

    def unanswered(self, question: Question) -> None:
        question.silences += 1
        question.deadline = None
        if question.silences > len(question.simpler):
            self.close(question, answered=False)
            question.default()
            return
        if question.event:
            self._emit(question.event)
        self._speech.add(question.simpler[question.silences - 1], long=True)

    def _uncover(self) -> None:
        for question in self._stack[-1:]:
            question.is_put, question.deadline = False, None

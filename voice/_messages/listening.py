"""What the host expects to hear, and what it is told was heard."""

from dataclasses import dataclass, field
from enum import Enum, auto

from voice._language.text import tiles


class Kind(Enum):
    """What speech that is no command should be taken for."""

    NOTHING = auto()
    WORD = auto()
    PERSON = auto()  # a word, which may follow a given name
    NUMBER = auto()
    NEW_NAMES = auto()  # people introducing themselves


GUESSING = (Kind.WORD, Kind.PERSON, Kind.NUMBER)


class Slot(Enum):
    """What one of a request's values is. The last slot of a command may be repeated."""

    PLAYER = "player"
    NAME = "name"  # of someone new
    LETTER = "letter"
    NUMBER = "number"
    SECONDS = "seconds"  # a length of time, in whatever unit it was said
    POSITION = "position"
    TEXT = "text"


class Likelihood(Enum):
    """How likely a command is to be the next thing that is said."""

    ASKED_FOR = auto()  # it answers the host's open question
    COMMON = auto()
    RARE = auto()


class Cost(Enum):
    """What the players lose if a command is taken by mistake."""

    MOMENT = auto()  # the host only says something
    SETTING = auto()  # one more request puts it right
    GAME = auto()  # a round, a turn or a seat


@dataclass(frozen=True)
class Command:
    """Something that people can ask for. Its templates are in _language/en/actions.toml."""

    name: str
    cost: Cost = Cost.SETTING
    likelihood: Likelihood = Likelihood.RARE
    tables: tuple[str, ...] = ()  # its tables in that file, if not the one with its name
    # These templates are made while the program runs, as for a variant's name.
    say: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Expectation:
    kind: Kind = Kind.NOTHING
    # What would count, as written ("New York", "007"). Of two that sound alike, the first wins.
    targets: tuple[str, ...] = ()
    # The tiles in play, in the order last read. Muttering them is no attempt.
    letters: str = ""
    players: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()  # those of the players that are teams
    # Of two commands that the same words fit, the first is taken.
    commands: tuple[Command, ...] = ()
    # The host has asked a question, so a short utterance is probably the answer.
    asked: bool = False
    # The host has just asked for an attempt again, so a short utterance is surely meant for it.
    second_try: bool = False
    # The host has just asked who spoke, so a lone name is a player even if it is also a target.
    wants_player: bool = False
    # The game is being set up, so people may introduce themselves whatever was asked.
    takes_introductions: bool = False
    # The host has asked a newcomer to spell their name.
    spelling: bool = False
    # An attempt counts only if it is spelled.
    wants_spelling: bool = False
    # An attempt must use every one of the letters. Otherwise it may use any of them.
    uses_all_letters: bool = False
    # An attempt may be two words: "tin and one".
    takes_pairs: bool = False
    # These targets are commands too, and count as commands unless called words or spelled.
    reserved: tuple[str, ...] = ()
    # People with no seat, such as the household's. A request may name them, but a guess may not.
    others: tuple[str, ...] = ()

    @property
    def scramble(self) -> str:
        """The tiles that an attempt must use up, or nothing if it need not."""
        if not (self.uses_all_letters and self.targets):
            return ""
        return tiles(self.letters) or tiles(self.targets[0])


class Match(Enum):
    YES = auto()
    NO = auto()  # surely an attempt, and surely no target
    UNSURE = auto()


@dataclass(frozen=True)
class Attempt:
    """A try at a target. `text` is the target itself on a match; numbers are in digits."""

    text: str
    match: Match
    player: str | None = None
    second: str = ""  # the other word of a pair
    spelled: bool = field(default=False, compare=False)  # it was said letter by letter


@dataclass(frozen=True)
class Request:
    """A command, with the values of its slots in order."""

    command: str
    values: tuple[str, ...] = ()
    player: str | None = None
    sure: bool = True  # or else the host should offer it, and wait for a yes
    wording: str = field(default="", compare=False)  # the template that it matched, filled in


@dataclass(frozen=True)
class Naming:
    """Names alone: a player owning up, or newcomers. None stands for a name not made out."""

    names: tuple[str | None, ...]
    # The rest are for newcomers, who may answer with no name at all.
    spelled: bool = False
    introduces: bool = field(default=False, compare=False)  # it says that they are to play
    ages: tuple[int, ...] = ()  # one for each name, with 0 for an age not given
    teams: tuple[tuple[str, int], ...] = ()  # each one's name, if any, and how many of the names
    crowd: bool = False  # "it's the whole class"
    then: tuple[Request, ...] = ()  # "and we'd like Mystify"
    headcount: int = 0  # "there are four of us"
    either: tuple[str, ...] = ()  # two names that sound alike, if the one not made out is either
    and_me: bool = field(default=False, compare=False)  # the speaker plays too, but gave no name
    not_ready: bool = False  # "hang on a second"
    last: bool = False  # "and Robert, that's everybody"


@dataclass(frozen=True)
class Unclear:
    """Speech that seems meant for the host, and has no likely reading."""


Part = Attempt | Request | Naming | Unclear


@dataclass(frozen=True)
class Heard:
    """One utterance or typed line. Chatter has no parts."""

    text: str
    parts: tuple[Part, ...]
    began: float
    typed: bool = False
    overlapped: bool = False  # the host's own voice was sounding during it
    phone: str | None = None  # the player on whose phone it was typed, unseen by the room

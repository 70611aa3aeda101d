"""The tuned numbers by which speech is weighed, and the choice that follows from them.

Whatever the host expects has a likelihood and a cost of error. The likelihood sets its weight in
the grammar and among the recogniser's readings. The cost sets how sure the host must be to act.
docs/hearing.md says how to retune them.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from voice._messages.listening import Cost, Likelihood


@dataclass(frozen=True)
class Weight:
    grammar: int  # how often it is listed, where an ordinary word is listed once
    reading: float  # how much a reading that holds it is favoured after decoding
    meaning: float  # how much the classifier's chance of it is favoured


WEIGHTS = {
    Likelihood.ASKED_FOR: Weight(300, 40.0, 4.0),
    Likelihood.COMMON: Weight(30, 8.0, 1.0),
    Likelihood.RARE: Weight(3, 1.0, 1.0),
}

RARER_PHRASING = 15  # times rarer in the grammar than the commonest ways to give its command

WORDING = 1.1  # what a sentence's wording counts for, where its sound counts 1
OTHER_WORDS = 0.03  # the chance of a word at random, where the corpus gives no clue
BY_COMMONNESS = {10: 30.0, 20: 6.0, 35: 1.0}  # a random word's weight, by SCOWL's size
RARE_WORD = 0.3
RARE_NAME = 0.05  # a common one has 1
SEATED = 30.0  # a sentence is favoured this much for each player that it names
NAMED_AT_FIRST = 0.3  # a reading's weight with the players that only the first decode heard
FIRST_DECODE = 0.4  # its share of the say, when the second decode hears only a word or two
WHOLE_REQUEST = 2.0  # a sentence is favoured this much for each request that it plainly makes

# These are what each outcome costs the players, where one needed question costs 1.
MISTAKE = {Cost.MOMENT: 2.0, Cost.SETTING: 3.0, Cost.GAME: 4.5}
NEEDLESS_QUESTION = 1.2
SILENCE = 4.0


class Choice(Enum):
    ACT = auto()
    ASK = auto()
    IGNORE = auto()


def choose(chance: float, cost: Cost) -> Choice:
    """Returns the choice that costs least on average, given the chance that it was meant."""
    losses = {
        Choice.ACT: (1 - chance) * MISTAKE[cost],
        Choice.ASK: chance + (1 - chance) * NEEDLESS_QUESTION,
        Choice.IGNORE: chance * SILENCE,
    }
    return min(losses, key=losses.__getitem__)


# The classifier's chances of talk, and of what the host cannot do now, are weighed by these.
TALK, TYPED_TALK, NOT_POSSIBLE_NOW = 3.0, 0.5, 0.4
UNASKED_INTRODUCTION = 0.05
HOLDS_A_LIKELY_GUESS = 24.0  # a target or an anagram seldom turns up in a sentence by chance
CAUTION = 2.0  # talk counts this much again before anything is changed, so that the host asks first
IN_ITS_FORM = 4.0  # a request is this much likelier if the form of the sentence says so too
AMONG_OTHER_WORDS = 0.6  # the chance of a command whose template is only part of the sentence
HOLDS_A_PLAYABLE_WORD = 4.0  # but a word of a hand often does
NEGLIGIBLE = 1e-4
# A sentence is read in each of these ways when that has at least this chance.
WORTH_OFFERING = 0.43
PLAINLY_FOR_THE_HOST = 0.85
SURELY_A_GUESS = 0.7
EACH_OF_TWO = 0.85
TORN, TORN_AT_A_CLAUSE = 0.25, 0.01  # the lesser request's chance in the whole sentence
A_TRACE = 0.002  # below this chance in the whole sentence, a half's request is dropped
SURELY_AN_INTRODUCTION = 0.9
FLUENT = 0.7  # if spoken, this share of its pairs of words must be in the corpus's introductions
OFFER_FOR_A_SENTENCE = 0.55  # the least chance, since misheard talk is full of the requests' words
LOOSE_AMID_TALK = 0.6  # what is left of a request that fits no template, while people are chatting

# Guesses have these weights in the grammar.
LIKELY_GUESS = 16
PLAYABLE, RARE_PLAYABLE = 64, 16
ALL_PLAYABLE = 24_000  # a huge hand shares this out, to keep its grammar quick to build
WRAPPER = 3
LETTER = 3
SPELLING = 30
LETTER_PAIR = 10  # in practice, where every order of the letters is as likely
DIGIT = 120
WAY_TO_SAY = 30
SOUND_ALIKES = 150  # this many of a target's are listed, once each
NEAREST = 6  # this many of those count as its neighbours, besides any that are one sound away
# A target, its anagrams and its neighbours are listed this many times more, or the decoder would
# drop them in an echo before they could be weighed. Weighing takes it out again.
KEPT_IN_SEARCH = 64
DIGIT_PAIR = 20
TILE_PAIRS = 100
SMALL_TALK = 4

# After decoding, a reading of a guess is favoured by these factors.
ALL_THE_TILES = 100.0  # a spelling or number that uses them up
NAMED = 10.0
AFTER_A_STRAY_WORD = 0.15  # against a name, since nobody says "turn garden" and Tom might
NAME_BEFORE_GUESS = 3.0  # a name by itself, when nobody was asked for one
NAME_ASKED_FOR = 30.0
INTRODUCED = 4.0  # newcomers were asked for, and every name is made out
NEAR_SMALL_TALK = 1 / SMALL_TALK  # undoes its weight in the grammar
UNLIKE_FIRST_CHOICE = 0.35  # a target or an anagram that sounds nothing like the first reading
FAINTLY_ALIKE = 0.3  # it does sound like it if they share this much of their sound
RARITY = ((20, 1.0), (35, 0.3), (math.inf, 0.1))  # up to this SCOWL size


class Clarity(Enum):
    """How well speech stood out from the room."""

    CLEAR = auto()
    BLURRED = auto()  # as across a living room
    DROWNED = auto()  # as in traffic


@dataclass(frozen=True)
class Favour:
    """How a target or an anagram is favoured, and what share of that its neighbours get.

    A wrong guess that might pass for the target would be one of those neighbours.
    """

    factor: float
    # These are one sound away, by the sounds gained. Noise is easily heard as one more, like an S.
    near: Mapping[int, float]
    further: float
    per_tile_off: float = 1.0  # what is left of the share for each wrong tile after the first
    common_command: float = 1.0  # or a bare "stop" would lose to the favour for noise
    behind_noise: float = 1.0  # what is left of that if no word came first: a horn is like "help"
    no_words: float = 2.0  # the favour for a reading that is only noise, or music would win rounds


# Blur makes the model sure of wrong words. Loud noise makes all words alike, so that a strong
# favour would pass any of them.
FAVOURS = {
    Clarity.CLEAR: Favour(1024.0, {-1: 3.0, 0: 1.2, 1: 0.5}, 0.2, per_tile_off=0.8),
    Clarity.BLURRED: Favour(
        4096.0, {-1: 2.0, 0: 0.7, 1: 0.3}, 0.05, per_tile_off=0.3, common_command=3, no_words=16
    ),
    Clarity.DROWNED: Favour(
        96.0, {-1: 3.5, 0: 1.0, 1: 0.5}, 0.07, per_tile_off=0.6, behind_noise=0.5
    ),
}
# A sentence has many places where a target could be misheard, and is less often a guess. So each
# word after the second leaves this much of the favour, down to the least.
PER_EXTRA_WORD, LEAST_FAVOUR = 0.3, 16.0
FAVOUR_AT_A_QUESTION = Favour(16.0, {-1: 3.5, 0: 1.0, 1: 0.5}, 0.07)  # or "no" would win "nose"
FAVOUR_WITH_A_HAND = Favour(4.0, {-1: 20.0, 0: 6.0, 1: 2.8}, 0.0)  # most of it is in PLAYABLE

# A verdict on a guess goes by these chances, out of all the readings of an utterance.
PROBABLE = 0.5
PLAUSIBLE = 0.25
SUSPECTED = 0.15
POSSIBLE = 0.05
BEHIND_NOISE = 0.04  # a sound that is heard as no words is still asked about
HINTED = 0.02
# On a second try, a reading counts by its chance in the first, and this much for a change of mind.
CHANGE_OF_MIND = 0.02
SURE = 0.7
SURELY_TALK = 0.9
SURE_AMID_TALK = 0.9  # for a bare word that a hand can play
# An anagram spends a guess only when it is this many times likelier than the target.
ODDS_AGAINST = 20
ODDS_FOR = 5  # and on a first try the target must be this many times likelier than an anagram
RULED_OUT = 0.01
ALIKE = 0.5  # a word that shares this much of the target's sound may be a mishearing of it

# Names have these weights in the grammar.
PLAYER = 120
AS_OWNER = 8  # "Tom's" is this many times rarer than "Tom"
ABOUT_A_PLAYER, ABOUT_ALL_PLAYERS = 100, 400  # pieces of the corpus's sentences that name them
UNSEATED_RELATIVE = 8
HOUSEHOLD = 300  # at a table that knows Marvin, it is seldom Martin who sits down
NEWCOMER = 4
COMMON_NEWCOMER = 6
PARENT = 40  # or grandparent
IN_A_LIST = 3  # times rarer than alone
NO_MORE_NAMES = 2000  # "no" must hold its own against every name at once
AND = 100
USUAL_INTRODUCTION = 60
INTRODUCTION = 4
LETTER_OF_A_NAME = 400
# A newcomer is seated when their name has this chance, and is otherwise asked for it again.
SURE_NAME, SURE_NAME_AMID_TALK = 0.65, 0.98
# The host asks which it was if a name that sounds alike has this share of that chance.
CLOSE_NAME = 0.12
ANOTHER_NAME = 0.25  # at this chance that a list held one more name, the host asks for it
KNOWN_SPELLING = 30.0  # how much a spelling is favoured for making a known name

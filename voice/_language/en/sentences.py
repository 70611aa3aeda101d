"""Reduces a sentence to the words by which requests are told apart, and says which matter."""

import re
from functools import lru_cache

from voice._language.en.numbers import BELOW_A_HUNDRED
from voice._language.text import Words

_IN_FULL = {
    "can't": "can not", "cannot": "can not", "won't": "will not", "let's": "let us",
    "wanna": "want to", "gonna": "going to", "gotta": "got to", "gimme": "give me",
    "ok": "okay", "alright": "all right", "y'all": "you", "pls": "please", "plz": "please",
    "mins": "minutes", "secs": "seconds", "whiz": "wiz", "wizz": "wiz", "wordscout": "word scout",
    "unpause": "un pause", "rescramble": "re scramble",
}  # fmt: skip
_ENDINGS = {"n't": "not", "'s": "is", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will"}
_ENDINGS["'d"] = "would"
# People who type leave these apostrophes out.
_CONTRACTIONS = """
    can't don't didn't isn't wasn't haven't doesn't hasn't what's who's that's there's here's he's
    she's they're you're i'm i've we've let's
"""
_UNMARKED = {word.replace("'", ""): word for word in _CONTRACTIONS.split()}

_LIGHT_WORDS = """
    to for on in at with about up out off over down by from as if what which who how where when
    go going get give say said tell want need like think make take put try come see know one more
    too right way much many else thing your back around already even yet host computer ones
"""
# A second request begins with one of these: "we're back, *what* were the letters".
CONJUNCTIONS = frozenset({"and", "then", "also", "but", "plus"})
CONTRASTS = frozenset({"instead", "rather", "not"})  # what follows is turned down
_CLAUSE_OPENERS = "what what's who who's whose where how can could let's"
CLAUSE_OPENERS = frozenset(_CLAUSE_OPENERS.split())
LIGHT_WORDS = frozenset(_LIGHT_WORDS.split())
_DENYING = re.compile(r"\b(not|never|instead of|rather than)( (be|a|the|to|for|called))?$")
_LEAVING = re.compile(r"\b(from|off|out of|leaves?|not (in|on|with))( the| team)?$")
_A_NOT = re.compile(r"\bnot\b(?! (mind|care|sure|fussed)\b)")
_DENIED = re.compile(r"(did|does|was|is|has) not\b|never\b")
_CORRECTING = re.compile(
    r"(?<= )(i (mean|meant)|make that|(scratch|scrap|forget) that|never mind|on second thoughts?"
    r"|no (wait|sorry|actually|you know what)|(wait|actually) no) "
)
_MAY_CORRECT = re.compile(r"(?<= )(no|sorry) ")
_BEATEN = re.compile(r"\b(before|ahead of|than)( the)?$")
_RULED_OUT = re.compile(r"\b(but|except|no|more|hate|than|(sick|tired|enough) of)( the)?$")
_ABOUT_THE_PAST = re.compile(r"(sorry )?(i|we) (just )?(was|were|went|fell|\w+[^e]ed)\b")
_STANDING_IN = re.compile(
    r"\b((his|her|\{player\} is) (place|seat|spot)|in place of|replac\w+|tak\w+ over"
    r"|(stand|fill|step)\w* in for|(play\w*|in) instead)\b"
)
PRONOUNS = frozenset({"he", "he's", "him", "his", "she", "she's", "her"})
_YES = frozenset({"yes", "yeah", "yep"})
YES_AND_NO = _YES | {"no", "nope", "nah"}
# These may stand before a request, with no word to join them to it.
OPENINGS = frozenset({*zip(YES_AND_NO), ("hang", "on"), ("hold", "on"), ("wait",)})
DAY = re.compile(
    r"\b(?:(?:the )?day before yesterday|yesterday|\w+ days ago"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
)
_SHORTEST_PLURAL = 4
# "One" is more often a pronoun, and a team is addressed as a player is.
_PLACEHOLDERS = dict.fromkeys(BELOW_A_HUNDRED[2:], "{number}") | {"{team}": "{player}"}
GAME_TITLES = ("mystify", "word scout wiz", "word scout", "wiz")
_TITLES = re.compile(rf"\b({'|'.join(GAME_TITLES)})\b")


def plain(words: Words) -> Words:
    """Writes contractions in full, so that `what's` and `what is` are the same."""
    return tuple(part for word in words for part in _in_full(word))


@lru_cache(maxsize=4096)
def _in_full(word: str) -> Words:
    word = _UNMARKED.get(word, word)
    if word in _IN_FULL:
        return tuple(_IN_FULL[word].split())
    if len(word.removesuffix("'s")) == 1:  # "two E's"
        return (word[0],)
    ending = next((each for each in _ENDINGS if word.endswith(each)), "")
    return (word.removesuffix(ending), _ENDINGS[ending]) if ending else (word,)


def stem(word: str) -> str:
    if len(word) < _SHORTEST_PLURAL or word.endswith("ss"):
        return word
    return word.removesuffix("s")


def for_the_classifier(words: Words) -> Words:
    """Writes words in full, with a placeholder for each number, letter and game's title."""
    marked = [_PLACEHOLDERS.get(word) or _placeholder(word) for word in plain(words)]
    said = _TITLES.sub("{game}", " ".join(marked))
    return tuple(re.sub(r"(\{number\} )+(?=\{number\})", "", said).split())


def _placeholder(word: str) -> str:
    if word.isdigit():
        return "{number}"
    return "{letter}" if len(word) == 1 and word not in "ai" else word


def game_named(words: Words) -> str:
    """Returns the name of the last game whose title is among the words."""
    titles = _TITLES.findall(" ".join(plain(words)))
    return "".join(titles[-1:]).replace("word scout wiz", "wiz").replace("word scout", "wiz")


def correction_in(words: Words, faint: bool = False) -> slice | None:
    """Finds the last `I mean` or `no, wait` inside the sentence. A faint one is a bare `no`."""
    said = " ".join(words)
    for last in [*(_MAY_CORRECT if faint else _CORRECTING).finditer(said)][-1:]:
        return slice(*(len(said[:edge].split()) for edge in last.span()))
    return None


def is_a_description(words: Words) -> bool:
    """`The scrambled letters one` points at something, though it opens as a team's name does."""
    return "the" in words[:-2] and words[-1] in ("one", "game")


def is_a_yes(words: Words) -> bool:
    return not _YES.isdisjoint(words[:2]) and "but" not in words[:3]


def is_about_the_past(words: Words) -> bool:
    return bool(_ABOUT_THE_PAST.match(" ".join(words)))


def tells_of_a_stand_in(words: Words) -> bool:
    """`Keep his seat` and `replace the name` bring nobody in."""
    said = plain(words)
    found = _STANDING_IN.search(" ".join(said))
    return bool(found) and {"not", "keep", "save", "name"}.isdisjoint(said)


def follows_a_not(words: Words, place: int) -> bool:
    """A phrase may stand far from the word that denies it: `I don't think we should stay`."""
    return bool(_A_NOT.search(" ".join(plain(words[:place]))))


def is_left(words: Words, place: int) -> bool:
    """Tells whether the word is where somebody comes from: `out of the Tigers`."""
    return bool(_LEAVING.search(" ".join(words[:place])))


def is_beaten(words: Words, place: int) -> bool:
    """Tells whether the word is who came second: `Ann said it before Bob`."""
    return bool(_BEATEN.search(" ".join(words[:place])))


def is_ruled_out(words: Words, place: int) -> bool:
    """Tells whether a choice is named only to be turned down: `anything but numbers`."""
    return follows_a_not(words, place) or bool(_RULED_OUT.search(" ".join(words[:place])))


def is_denied(words: Words, place: int) -> bool:
    """Tells whether the sentence rejects the word: `not Kate`, or `Kate didn't say it`."""
    before, after = " ".join(plain(words[:place])), " ".join(plain(words[place + 1 :]))
    return bool(_DENYING.search(before) or _DENIED.match(after))

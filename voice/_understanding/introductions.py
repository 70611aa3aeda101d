"""Finds the names in an introduction, and tells an introduction from any other sentence.

An introduction is made of names and of linking words, which are those of the `introduction`
templates, in any order. A word or two more may be a name that was not made out. Anything else is
talk, even with a name in it, unless the classifier is sure that it is not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise

from voice._language.en import talk
from voice._language.en.family import FAMILY
from voice._language.en.naming import (
    CALLED,
    NEGATIONS,
    OPENERS_OF_TALK,
    SEPARATORS,
    TEAM_WORDS,
    TITLES,
)
from voice._language.en.sentences import is_a_description, plain
from voice._language.text import Words, printable, words
from voice._messages.listening import Command
from voice._understanding.lexicon import Lexicon

INTRODUCTION = Command("introduction")
_NAME = "{name}"
_LONGEST_NAME = 4
_MOST_STRAYS = 3
_COMMON, _RARE = 20, 50  # SCOWL's sizes. Its proper names are among the rare words.

Names = tuple[str | None, ...]


@dataclass(frozen=True)
class _Token:
    word: str
    text: str  # as it was written
    capital: bool = False  # it has a capital that the start of the sentence does not explain
    links: bool = False


@cache
def _patterns(lexicon: Lexicon) -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
    """Returns the linking words, and the pairs of words that the templates hold."""
    sentences = [plain(said) for said in lexicon.templates.sentences(INTRODUCTION, typed=True)]
    linking = {word for said in sentences for word in said} | SEPARATORS
    pairs = {pair for said in sentences for pair in pairwise(said)}
    return frozenset(linking), frozenset(pairs)


class Introductions:
    """Reads the recogniser's words or, given a `line`, what was typed or transcribed."""

    def __init__(self, lexicon: Lexicon, line: str = "", typed: bool = False) -> None:
        self._lexicon = lexicon
        self._line = printable(line).replace("\u2019", "'")
        self._typed = typed

    def names(self, said: Words) -> Names:
        """Returns the names in order, with None for one not made out, or nothing for talk."""
        called = CALLED.fullmatch(self._line.strip(".!"))
        if self._typed and called and _is_title(called[1].split()) and "," not in called[1]:
            return (called[1],)
        tokens = self._tokens(self._line, said)
        pieces = [
            list(piece)
            for separates, piece in groupby(tokens, lambda token: token.word in SEPARATORS)
            if not separates
        ]
        titled = [piece for piece in pieces if self._is_team_title(piece)]
        if self._is_talk([token for piece in pieces if piece not in titled for token in piece]):
            return ()
        names = [
            name
            for piece in pieces
            for name in ([_joined(piece)] if piece in titled else self._names_in(piece))
        ]
        if not any(names):
            return (None,) if len(names) == 1 else ()
        if None in names and self._is_said_to_someone(tokens, names):
            return ()
        if not self._line and self._is_garbled(tokens):
            return (None,)
        return (*names, None) if not self._line and self._lost_a_name(tokens) else tuple(names)

    def _lost_a_name(self, tokens: list[_Token]) -> bool:
        """Tells whether a name was heard as a linking word: Ann as "and", or Tom as "time"."""
        spoken = [token.word for token in tokens]
        last = plain(tuple(spoken[-2:]))[:2]
        odd = last[0] == "and" and tokens[-1].links and last not in _patterns(self._lexicon)[1]
        return odd or spoken[-1] == "and" or ("and", "and") in pairwise(spoken)

    def among_other_words(self, said: Words) -> Names:
        """Returns the plain names in a sentence whose meaning is an introduction."""
        lexicon = self._lexicon

        def is_plain(token: _Token) -> bool:
            listed = token.word in lexicon.common_names() or token.word in FAMILY | TITLES
            everyday = lexicon.commonness().get(token.word, _RARE) <= _COMMON
            is_name = listed or (self._is_name(token) and not everyday)
            return is_name and not (token.links or token.word in talk.SMALL_TALK)

        runs = [[*run] for _, run in groupby(self._tokens(self._line, said), is_plain)]
        names: list[str | None] = []
        for place, run in enumerate(runs):
            if is_plain(run[0]):
                names += self._read_run(run, alone=False)
            elif not (self._line or run[1:] or run[0].links) and 0 < place < len(runs) - 1:
                names.append(None)  # one odd word in a spoken list is a misheard name
        return tuple(names)

    def one_name(self, text: str, said: Words) -> str | None:
        """Reads words that should be a name and nothing more, as after "add"."""
        tokens = self._tokens(text, said, opens_line=False)
        if not tokens or self._is_team_title(tokens):
            return _joined(tokens) or None
        if any(token.links and token.word not in TEAM_WORDS for token in tokens):
            return None
        names = [] if self._is_talk(tokens) else self._names_in(tokens)
        return names[0] if len(names) == 1 else None

    def _tokens(self, line: str, said: Words, opens_line: bool = True) -> list[_Token]:
        chunks = re.sub(r"[,;&+/]", " , ", line).split() if line else list(said)
        tokens: list[_Token] = []
        for chunk in chunks:
            text = chunk if self._typed and len(chunk) == 2 else chunk.strip('.!?:"')
            word = chunk if chunk == "," else "".join(words(text))
            listed = word.endswith("s") and chunks[1:2] in ([","], ["and"], ["versus"])
            explained = line.isupper() or (opens_line and not tokens and not listed)
            token = _Token(word, text.strip("!?"), text[:1].isupper() and not explained)
            owner = replace(token, word=word.removesuffix("'s"), text=text.removesuffix("'s"))
            if owner != token and self._is_name(owner) and chunk is not chunks[-1]:
                tokens += [owner, _Token("is", "is")]
            elif word:
                tokens.append(token)
        return [replace(each, links=self._links(tokens, at)) for at, each in enumerate(tokens)]

    def _links(self, tokens: list[_Token], place: int) -> bool:
        linking, pairs = _patterns(self._lexicon)
        token, before, after = tokens[place], tokens[:place][-1:], tokens[place + 1 : place + 2]
        following = plain((after[0].word,))[0] if after else ""
        if token.word in NEGATIONS or token.word == "will":
            return (plain((token.word,))[-1], following) in pairs
        if before and before[0].word in ("my", "our") and token.word in FAMILY | TITLES:
            return bool(after) and following not in FAMILY and self._is_known(after[0])
        return linking.issuperset(plain((token.word,))) or token.word.isdigit() > self._typed

    def _is_known(self, token: _Token) -> bool:
        return token.word in self._lexicon.given_names() or token.word in FAMILY

    def _is_name(self, token: _Token) -> bool:
        if self._is_known(token):
            return True
        if not self._line or token.word in talk.SMALL_TALK or token.word.endswith("'s"):
            return False
        sizes = (self._lexicon.commonness().get(word, _RARE) for word in plain((token.word,)))
        return token.capital or max(sizes) >= _RARE

    def _is_talk(self, tokens: list[_Token]) -> bool:
        strays = [token for token in tokens if not token.links and not self._is_name(token)]
        if tokens and tokens[0].word in OPENERS_OF_TALK and self._line:
            return True
        if any(token.word in talk.SMALL_TALK - {"[unk]"} for token in strays):
            # The recogniser turns a name that it lacks into any short word.
            return bool(self._line) or len(strays) > 1
        return len(strays) > _MOST_STRAYS and not self._typed

    def _is_said_to_someone(self, tokens: list[_Token], names: list[str | None]) -> bool:
        """Tells `Tom, sit down` from a list, which has an "and" or several names."""
        joined = any(token.word in SEPARATORS - {","} for token in tokens)
        return bool(self._line) and not joined and sum(map(bool, names)) == 1

    def _is_garbled(self, tokens: list[_Token]) -> bool:
        """Tells whether linking words are in no likely order, as when talk is misheard."""
        pairs = _patterns(self._lexicon)[1]
        shape = plain(tuple(token.word if token.links else _NAME for token in tokens))
        free = {"and", *(word for (word,) in talk.FILLERS)}
        odd = sum(pair not in pairs and free.isdisjoint(pair) for pair in pairwise(shape))
        return odd >= max(2, shape.count(_NAME))

    def _is_team_title(self, piece: list[_Token]) -> bool:
        """Tells whether capitals mark several typed words as one name: `Lords of the Dance`."""
        first, *rest = piece
        if not (self._typed and rest and _is_title([token.text for token in piece])):
            return False
        if first.word in TEAM_WORDS:
            return True
        if first.links:
            return first.word not in talk.SMALL_TALK and not any(map(self._is_known, rest))
        ends_well = not rest[-1].links or rest[-1].word == "team"
        return first.word not in talk.SMALL_TALK | FAMILY and ends_well and not self._is_list(piece)

    def _is_list(self, run: list[_Token]) -> bool:
        """Two typed names may be one person's, as `Mary Jane` is. Three, or `Mom Dad`, are not."""
        several = len(run) > 2 or run[-1].word in FAMILY or not self._typed
        return several and all(map(self._is_known if self._typed else self._is_name, run))

    def _names_in(self, piece: list[_Token]) -> list[str | None]:
        """Reads what stands between two commas. One doubtful word puts all of it in doubt."""
        if is_a_description(tuple(token.word for token in piece)):
            return [None]
        names = [
            name for run in _runs(piece) for name in self._read_run(run, len(run) == len(piece))
        ]
        return names if all(names) else [None]

    def _read_run(self, run: list[_Token], alone: bool) -> list[str | None]:
        if run[0].word in TITLES and len(run) > 1 and all(map(self._is_name, run[1:])):
            return [self._shown(run[:2]), *(self._shown([token]) for token in run[2:])]
        if self._is_list(run):
            return [self._shown([token]) for token in run]
        return [self._shown(run) if self._is_one_name(run, alone) else None]

    def _is_one_name(self, run: list[_Token], alone: bool) -> bool:
        own = [token for token in run if token.word not in TEAM_WORDS]
        idle = any(token.word in talk.SMALL_TALK and not self._is_known(token) for token in own)
        if len(run) > _LONGEST_NAME or idle:
            return False
        plural = own[-1].word.endswith("s") and "'" not in own[-1].word
        if len(own) < len(run):
            marked = plural or any(token.word == "team" for token in run)
            return (marked and len(own) < _MOST_STRAYS) or (self._typed and alone)
        if not self._typed:
            return False
        if all(map(self._is_name, run)):
            return True
        surname = self._lexicon.commonness().get(own[-1].word, _RARE) > _COMMON
        pair = len(run) == 2 and (plural or (self._is_name(run[0]) and surname))
        return alone and (len(run) == 1 or pair)

    def _shown(self, run: list[_Token]) -> str:
        if self._typed:
            return _joined(run)
        return " ".join(token.text[0].upper() + token.text[1:] for token in run)


def _runs(piece: list[_Token]) -> Iterator[list[_Token]]:
    """Yields the words between the linking words, each with its "the" or "team"."""
    groups = [list(group) for _, group in groupby(piece, lambda token: token.links)]
    for place, run in enumerate(groups):
        if not run[0].links:
            before = groups[place - 1][-1:] if place else []
            after = groups[place + 1][:1] if place + 1 < len(groups) else []
            yield [
                *(token for token in before if token.word in TEAM_WORDS),
                *run,
                *(token for token in after if token.word == "team"),
            ]


def _is_title(chunks: list[str]) -> bool:
    marked = (chunk[0].isupper() or chunk.isdigit() or chunk in ("of", "the") for chunk in chunks)
    return len(chunks) <= _LONGEST_NAME and all(marked) and not " ".join(chunks).isupper()


def _joined(run: list[_Token]) -> str:
    return " ".join(token.text for token in run)

"""Reads what people say at set-up: who they are, how old, how many, and in what teams."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from voice._language.en import self_descriptions as described
from voice._language.en import talk
from voice._language.en.family import FAMILY
from voice._language.en.naming import COUNTS, SEPARATORS, headcount
from voice._language.en.self_descriptions import Found
from voice._language.en.sentences import plain
from voice._language.text import Words, printable, words
from voice._messages.listening import Command, Expectation, Kind, Likelihood, Naming, Request
from voice._understanding.introductions import INTRODUCTION, Introductions, Names
from voice._understanding.letters import Speller
from voice._understanding.lexicon import Lexicon
from voice._understanding.parser import Parser, Reading
from voice._understanding.requests import RequestMatch
from voice._understanding.slots import NAME
from voice._understanding.tuning import FLUENT, Choice, choose

# These are no requests, but their templates are kept with the requests'.
CLOSING = Command("closing")
HEADCOUNT = Command("headcount")
NAMELESS = Command("nameless", tables=("nameless", "everyone"))
NOT_READY = Command("not-ready")
ABOUT_US = Command("about-us")

_DIGITS = {str(count): word for word, count in COUNTS.items()}
_AROUND = frozenset(map(plain, talk.FILLERS | talk.COURTESIES | {("today",), ("tonight",)}))
_BEFORE_SPELLING = talk.FILLERS | talk.INTRODUCTIONS | talk.LEADS
_ONLY_ABOUT_A_CROWD = frozenset({"play-as-one", "add-someone", "new-players"})
_LONGEST_TEXT = 4
_LONGEST_LEAD_IN = 4
_LONGEST_INTRODUCTION = 120
_Parse = Callable[[Words], Reading]


def as_written(line: str, name: Words) -> str | None:
    """Returns the part of the line that these words came from."""
    chunks = printable(line).split()
    runs = (
        " ".join(chunks[start : start + length])
        for length in range(1, _LONGEST_TEXT + 1)
        for start in reversed(range(len(chunks)))
    )
    found = next((run for run in runs if tuple(words(run)) == name), None)
    return found and found.strip(".,:;!?")


@cache
def _sentences(lexicon: Lexicon, command: Command) -> frozenset[Words]:
    return frozenset(map(plain, lexicon.templates.sentences(command, typed=True)))


@dataclass(frozen=True)
class _Text:
    """Words, each with how it was written, so that a part keeps its capitals and commas."""

    said: Words
    written: Words  # empty for the recogniser's words

    @classmethod
    def of(cls, said: Words, line: str) -> "_Text":
        written: list[str] = []
        for chunk in printable(line).split():
            if count := len(words(chunk)):
                written += [chunk, *[""] * (count - 1)]
            elif written:
                written[-1] += f" {chunk}"
        return cls(said, tuple(written) if len(written) == len(said) or not line else said)

    @property
    def line(self) -> str:
        return " ".join(filter(None, self.written))

    def __getitem__(self, part: slice) -> "_Text":
        return _Text(self.said[part], self.written[part])

    def without(self, spans: Sequence[Found]) -> "_Text":
        """A comma stands where each span was, to keep the names round it apart."""
        cut = {place for span in spans for place in range(span.start, span.stop)}
        kept = [place for place in range(len(self.said)) if place not in cut]

        def left(words: Words, comma: str) -> Words:
            """The `is` of `Sam's six` goes with the age."""
            return tuple(
                re.sub("['\u2019]s$", "", words[at]) + comma if at + 1 in cut else words[at]
                for at in kept
                if words
            )

        return _Text(left(self.said, ""), left(self.written, ","))


class Newcomers:
    """`line` is the text that was typed or transcribed, if the words are not the recogniser's."""

    def __init__(
        self, expectation: Expectation, lexicon: Lexicon, line: str = "", typed: bool = False
    ) -> None:
        self._expectation = expectation
        self._lexicon = lexicon
        self._line = line
        self._typed = typed

    def name(self, said: Words) -> str | None:
        """Fills a template's slot for someone new."""
        line = self._line.replace("'s", " 's")  # "Oscar's here" holds Oscar
        text = (as_written(self._line, said) or as_written(line, said)) if line else ""
        reader = Introductions(self._lexicon, self._line, self._typed)
        return None if text is None else reader.one_name(text, said)

    def read(self, said: Words, parsed: Reading, parser: Parser) -> Reading:
        """Chooses between an introduction and `parsed`, which `parser` made of the same words."""
        parse = parser.parse
        asked = self._expectation.kind is Kind.NEW_NAMES
        if not said or len(said) > _LONGEST_INTRODUCTION:
            return () if asked else parsed
        match = next((part for part in parsed if isinstance(part, RequestMatch)), None)
        answers = match is not None and (
            match.command.likelihood is Likelihood.ASKED_FOR
            or match.command.name in NAMELESS.tables
        )
        if match and match.exact and (answers or not asked):
            return parsed
        text = _Text.of(said, self._line)
        if not asked:
            return self._unasked(text, parsed, parser, answers)
        if self._expectation.spelling and (spelled := self._spelled(said)):
            return (spelled,)
        if remark := self._remark(said):
            return parsed if answers and remark.headcount <= 1 else (remark,)
        if match and match.exact and not match.request.values:
            return parsed
        if last := self._last_names(text):
            return (last,)
        is_exact = bool(match and match.exact)
        whole = self._introduction(text, (lambda rest: ()) if is_exact else parse, self._typed)
        if whole and whole.crowd:
            return _crowd(whole, parsed, answers)
        is_plain = is_exact or (whole and all(whole.names))
        if not is_plain and self._means_to_introduce(text, parser):
            wordy = self._described(text, self._typed, wordy=True)
            whole = wordy if wordy and _count(wordy) >= max(1, _count(whole)) else whole
        if whole and (all(whole.names) or (any(whole.names) and not is_exact)):
            return (whole,)
        return self._beside_a_request(text, parsed) or parsed or ((whole,) if whole else ())

    def _means_to_introduce(self, text: _Text, parser: Parser) -> bool:
        return bool(self._line or self._is_fluent(text.said)) and parser.introduces(text.said)

    def _is_fluent(self, said: Words) -> bool:
        """Listening for names, the recogniser finds some in any talk, among words in odd orders."""
        usual = self._lexicon.corpus.usage(INTRODUCTION.name)[0]
        pairs = [*pairwise(("", *(NAME if self._is_known(word) else word for word in said), ""))]
        return sum(pair in usual for pair in pairs) >= FLUENT * len(pairs)

    def _unasked(self, text: _Text, parsed: Reading, parser: Parser, answers: bool) -> Reading:
        """Any typed word can be a name, so only a known one counts here."""
        found = self._introduction(text, parser.parse, typed=False)
        if not (parsed or (found and all(found.names))) and self._means_to_introduce(text, parser):
            found = self._described(text, typed=False, wordy=True) or found
        if found and found.crowd:
            return _crowd(found, parsed, answers)
        if found and found.headcount:
            return (replace(found, names=tuple(filter(None, found.names)), introduces=True),)
        if found and found.introduces and all(found.names):
            return (found,)
        return self._beside_a_request(text, parsed) or parsed

    def _beside_a_request(self, text: _Text, parsed: Reading) -> Reading:
        """Whatever joins them, as in `evening, Ann and Bob here for a game of Mystify`."""
        requests = _sure(parsed)
        if not requests or any(each.values for each in requests) or self._expectation.players:
            return ()
        names = self._names(text, typed=False, wordy=True)
        is_one = len(names) == 1 and described.claims_a_seat(text.said)
        return (Naming(names, introduces=True, then=requests),) if names[1:] or is_one else ()

    def _names(self, text: _Text, typed: bool, wordy: bool = False) -> Names:
        reader = Introductions(self._lexicon, text.line.strip(" ,;"), typed)
        return (reader.among_other_words if wordy else reader.names)(text.said) if text.said else ()

    def _is_known(self, word: str) -> bool:
        name = word.removesuffix("'s")
        return name in self._lexicon.given_names() or name in FAMILY

    def _introduction(self, text: _Text, parse: _Parse, typed: bool) -> Naming | None:
        """A capital can make `Wiz` pass for a name, so an unknown name may be part of a request."""
        whole = self._described(text, typed)
        known = [self._is_known((name or "").lower()) for name in (whole.names if whole else ())]
        if whole and (whole.teams or (known and all(known))):
            return whole
        both = self._with_requests(text, parse)
        is_a_list = whole and whole.names and all(whole.names)
        names_more = both and any(request.values for request in both.then)
        return whole if is_a_list and names_more else both or whole

    def _described(self, text: _Text, typed: bool, wordy: bool = False) -> Naming | None:
        """Reads names, with whatever else the sentence says of these people."""
        said, counts = text.said, described.counts(text.said)
        count = described.how_many(said, counts)
        if described.is_a_crowd(said):
            return Naming((), introduces=True, crowd=True)
        given = self._lexicon.given_names()
        after, before = described.ages(said, given), described.ages_before_names(said, given)
        groups = described.team_counts(said)
        rest = text.without([*counts, *groups, *after, *before])
        names, teams = self._teams(rest, typed) or (self._names(rest, typed, wordy), ())
        if not any(names) and (count or after):
            ages = tuple(number for each in after for number in described.for_each(said, each))
            is_all = count or len(rest.said) <= _LONGEST_LEAD_IN
            return (
                Naming((), introduces=bool(count), ages=ages, headcount=count) if is_all else None
            )
        if not names:
            return None
        if groups and not teams and not len(names) % (several := groups[0].numbers[0]):
            teams = (("", len(names) // several),) * several  # in the order that they were named
        ages = tuple(_ages_of(names, said, after, before)) if after or before else ()
        introduces = bool(names[1:] or ages) or described.claims_a_seat(said)
        if count == 1 and names[1:]:  # "just me, Ann and Bob"
            count = 0
        naming = Naming(names, introduces=introduces, ages=ages, teams=teams, headcount=count)
        return replace(naming, and_me=described.lists_the_speaker(said, given))

    def _teams(self, text: _Text, typed: bool) -> tuple[Names, tuple[tuple[str, int], ...]] | None:
        """`Ann against Bob` is two players, so some team must have several names."""
        breaks, end = [*described.team_breaks(text.said)], len(text.said)
        parts = [
            (described.title_between(before, after), names)
            for before, after in pairwise([Found(0, 0), *breaks, Found(end, end)])
            if breaks and any(names := self._names(text[before.stop : after.start], typed))
        ]
        if not any(names[1:] for _, names in parts) or not (parts[1:] or parts[0][0]):
            return None
        everyone = tuple(name for _, names in parts for name in names)
        return everyone, tuple((title, len(names)) for title, names in parts)

    def _with_requests(self, text: _Text, parse: _Parse) -> Naming | None:
        """Reads `it's Ann and Bob, and we'd like Mystify`, either way round."""
        for people, rest in self._cuts(text):
            naming = self._described(people, typed=False)
            is_whole = naming and naming.introduces and all(naming.names)
            if naming and is_whole and (requests := _sure(parse(rest))):
                return replace(naming, then=requests)
        return None

    def _cuts(self, text: _Text) -> Iterator[tuple[_Text, Words]]:
        said = text.said
        known = [place for place, word in enumerate(said) if self._is_known(word)]
        spans = (*described.ages(said, self._lexicon.given_names()), *described.counts(said))
        for end in sorted(
            {*(at + 1 for at in known if "'" not in said[at]), *(each.stop for each in spans)},
            reverse=True,
        ):
            if rest := said[end + (said[end : end + 1] == ("and",)) :]:
                yield text[:end], rest
        first = min([*known, *(each.start for each in spans)], default=0)
        for start in range(max(1, first - _LONGEST_LEAD_IN), first + 1):
            yield text[start:], said[: start - (said[start - 1] in SEPARATORS)]

    def _last_names(self, text: _Text) -> Naming | None:
        """Reads `and Robert, that's everybody`."""
        closings, said = _sentences(self._lexicon, CLOSING), text.said
        end = next((at for at in range(len(said)) if plain(said[at:]) in closings), 0)
        if not end:
            return None
        # Any typed word can be a name, so `Great, that's everyone` is judged as if it were spoken.
        both = [self._described(text[:end], typed) for typed in (False, self._typed)]
        if all(each and each.names and all(each.names) for each in both):
            return both[1] and replace(both[1], last=True)
        return None

    def _remark(self, said: Words) -> Naming | None:
        """Reads an answer that gives nobody's name."""
        said = plain(tuple(_DIGITS.get(word, word) for word in said))
        for core in (said[each] for each in talk.cores(said, _AROUND, _AROUND)):
            if core in _sentences(self._lexicon, HEADCOUNT):
                return Naming((), headcount=headcount(core))
            if core in _sentences(self._lexicon, NOT_READY):
                return Naming((), not_ready=True)
            if core in _sentences(self._lexicon, NAMELESS):
                return Naming(())
        return None

    def _spelled(self, said: Words) -> Naming | None:
        """Reads letters, which may follow the name itself."""
        said = said[talk.starts(said, _BEFORE_SPELLING - {("i", "am")})[0] :]
        speller = Speller(self._lexicon.sound_keys)
        for start in range(min(len(said), 2)):
            letters, rest = speller.read(said[start:])
            if len(letters) > 1 and not rest and (not start or len(said[0]) > 1):
                return Naming((letters.capitalize(),), spelled=True)
        begun = len(said) == 1 and len(said[0]) == 1
        return Naming((None,), spelled=True) if begun else None


def _count(naming: Naming | None) -> int:
    """Counts the names, with any that was not made out, so that nobody is silently left out."""
    return len(naming.names) if naming else 0


def _crowd(crowd: Naming, parsed: Reading, answers: bool) -> Reading:
    """`Split the class into teams` says that there is a crowd, and asks for something too."""
    requests = _sure(parsed)
    more = tuple(each for each in requests if each.command not in _ONLY_ABOUT_A_CROWD)
    return parsed if answers and requests else (replace(crowd, then=more),)


def _sure(reading: Reading) -> tuple[Request, ...]:
    matches = (part for part in reading if isinstance(part, RequestMatch))
    sure = (each for each in matches if choose(each.fit, each.command.cost) is Choice.ACT)
    return tuple(each.request for each in sure)


def _ages_of(names: Names, said: Words, after: list[Found], before: list[Found]) -> list[int]:
    """`Lily and Max are six and ten` gives an age to each of the last names before it."""
    bare, places = [word.removesuffix("'s") for word in said], [0]
    for name in names:
        first = next(iter(words(name or "")), "")
        places.append(
            bare.index(first, places[-1]) + 1 if first in bare[places[-1] :] else places[-1]
        )
    ages = [0] * len(names)
    for span in (*after, *before):
        named = sum(place <= span.stop + (span in before) for place in places[1:])
        numbers = described.for_each(said, span)
        for at, age in zip(reversed(range(named)), reversed(numbers), strict=False):
            ages[at] = age
    return ages

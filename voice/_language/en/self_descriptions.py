"""Finds what people say of themselves besides their names: ages, a count, teams, or a crowd.

Each pattern runs over the words with `#` in place of every number word.
"""

import re
from collections.abc import Container, Iterator
from itertools import takewhile
from typing import NamedTuple

from voice._language.en.numbers import NUMBER_WORDS, read_number
from voice._language.text import Words

_PEOPLE = "of us|players|people|kids|children|pupils|students|adults|grown ups|boys|girls|friends"
_AGE = re.compile(
    rf"""(?:\band\ )?(?<!there\ )(?<!\bwe\ )
    (?:\b(?:(?:who|she|he|they|i)\ )?(?:is|are|am)|\b(?:who's|whose|she's|he's|i'm|they're|aged?)
        |(?<='s)(?<!there's)(?<!it's)(?<!that's))
    (?:\ (?:both|only|just|nearly|almost|aged|turning))?(?:\ turned)?
    \ \#(?:(?:\ and)?\ \#)*+(?!\ (?:team|side|{_PEOPLE.replace(" ", "[ ]")}))
    (?:\ and\ a\ half)?(?:\ years?(?:\ old)?)?""",
    re.VERBOSE,
)
_AGE_FIRST = re.compile(r"(?:\b(?:my|our) )?# years? old(?= )")
_BARE_AGE = re.compile(r"#(?: years? old)?(?! (?:of|is|are|#))")
_BARE_AGES = range(3, 18)  # "Tom 2" is a name
_COUNT = re.compile(
    rf"(?:\b(?:there are|there's|we are|we're|it's|we have|we've got) (?:just |only )?(?:the )?)?"
    rf"(?:(?<!my )(?<!our )(?<!# )#(?: #)? (?:{_PEOPLE})\b"
    r"|(?<!# )#(?: #)? (?:playing|here)\b|(?:\b(?:just|only) )?\bus #"
    r"|(?:\ba )?\b(?:family|group|party) of #(?: #)?)"
)
_ALONE = re.compile(
    r"(?:\band )?\b(?:(?:(?:i'm|i am)(?: playing)?|playing)(?: all)? (?:on my own|by myself|alone)"
    r"|(?:it's |it is )?(?:just|only) me"
    r"(?! (?:and(?! (?:i|let's|can|could)\b)|my|plus|with)\b))\b"
)
_ME_IN_A_LIST = re.compile(r"(?<!@ that's )\b(me|myself) (and|my|plus)\b|\band (me|myself|i)$")
_OWN_NAME = re.compile(r"\b(i'm|i am|name is|name's|this is|call me) @|@ (here|speaking)")
_TEAM = re.compile(
    r"(?:\band )?(?:"
    r"(?:\bon )?(?:\bthe )?(?P<name>\b(?:team \S+|\S+ team)|(?<=the )\S+s)"
    r" (?:is|are|has|will be|we have|we've got)\b"
    r"|\b(?P<number>team #)"
    r"|\b(?:are on|are in|are|on|in|as)"
    r" (?:#|a|the other|another|the first|the second)(?: team| side)?"
    r"(?: and\b)?"
    r"|\b(?:are|will be|can be)(?: on| in)? (?:the )?(?P<earlier>\S+ team\b|team \S+)(?: and\b)?"
    r"|\b(?:against|versus|vs|v|taking on|take on)\b)"
)
_EVERYONE = frozenset({"us", "players", "family", "group", "party"})
_TEAM_COUNT = re.compile(r"# (?:teams|couples|pairs)\b")
_NO_TITLE = re.compile("first|second|third|other|my|our|one|next|kids|names|players")
_CROWD = re.compile(
    r"\b(?:class|classroom|pupils|students|graders|crowd|audience|year #(?! old)"
    r"|(?:whole|entire) (?:room|school|bus|coach|group|office|club|pub))\b"
)
_CLAIM = re.compile(r"\b(?:i'm|am|names?|it's|this is|we're|called|playing|here)\b")


class Found(NamedTuple):
    start: int
    stop: int
    numbers: tuple[int, ...] = ()
    title: str = ""
    titles_earlier: bool = False  # the title is that of the names before it


def ages(said: Words, given_names: Container[str]) -> list[Found]:
    found = [*_spans(_AGE, said)]
    for bare in _spans(_BARE_AGE, said):
        follows_a_name = bare.start and said[bare.start - 1] in given_names
        if follows_a_name and bare.numbers and bare.numbers[0] in _BARE_AGES:
            found.append(bare)
    firsts = {each.stop for each in ages_before_names(said, given_names)}
    usable = (each for each in found if each.numbers and each.stop not in firsts)
    return sorted(each for each in usable if max(each.numbers) < 120)


def ages_before_names(said: Words, given_names: Container[str]) -> list[Found]:
    """Finds `seven year old Molly`, unless a name just before it still lacks an age."""
    found: list[Found] = []
    for span in _spans(_AGE_FIRST, said):
        since = said[found[-1].stop + 1 if found else 0 : span.start]
        clause = takewhile(lambda word: word not in ("and", "with"), reversed(since))
        is_free = not any(word.removesuffix("'s") in given_names for word in clause)
        if said[span.start] in ("my", "our") or (is_free and said[span.stop] in given_names):
            found.append(span)
    return found


def for_each(said: Words, age: Found) -> tuple[int, ...]:
    """`They're eight` gives one age to two people."""
    is_shared = len(age.numbers) == 1 and {"are", "they're"} & {*said[age.start : age.stop]}
    return age.numbers * (2 if is_shared else 1)


def counts(said: Words) -> list[Found]:
    alone = (each._replace(numbers=(1,)) for each in _spans(_ALONE, said))
    return [*_spans(_COUNT, said)] or [*alone][:1]


def lists_the_speaker(said: Words, given_names: Container[str]) -> bool:
    """`Me and Tom` leaves a name out, which `I'm Ann, and it's me and Tom` does not."""
    shape = " ".join("@" if word in given_names and word != "my" else word for word in said)
    return bool(_ME_IN_A_LIST.search(shape)) and not _OWN_NAME.search(shape)


def how_many(said: Words, counts: list[Found]) -> int:
    """`Four of us` counts everyone, and `two adults and two kids` has to be added up."""
    totals = (each for each in counts if not _EVERYONE.isdisjoint(said[each.start : each.stop]))
    return sum(number for each in [*totals][:1] or counts for number in each.numbers)


def team_counts(said: Words) -> list[Found]:
    return [*_spans(_TEAM_COUNT, said)]


def team_breaks(said: Words) -> Iterator[Found]:
    """Yields the words that part one team from the next, with either one's name if given."""
    for match, found in _matches(_TEAM, said):
        group = match.lastgroup
        named = said[_word_at(match, match.start(group)) :] if group else ()
        title = named[: len(match[group].split())] if group else ()
        is_a_name = title and (title[0] == "team" or not _NO_TITLE.fullmatch(title[0]))
        shown = " ".join(title).title() if is_a_name else ""
        yield found._replace(title=shown, titles_earlier=group == "earlier")


def title_between(before: Found, after: Found) -> str:
    """Returns the name of the team that stands between two breaks."""
    if after.titles_earlier:
        return after.title
    return "" if before.titles_earlier else before.title


def is_a_crowd(said: Words) -> bool:
    return any(_spans(_CROWD, said))


def claims_a_seat(said: Words) -> bool:
    return any(_spans(_CLAIM, said))


def _spans(pattern: re.Pattern[str], said: Words) -> Iterator[Found]:
    return (found for _, found in _matches(pattern, said))


def _matches(pattern: re.Pattern[str], said: Words) -> Iterator[tuple[re.Match[str], Found]]:
    shape = " ".join("#" if _is_number(word) else word for word in said)
    for match in pattern.finditer(shape):
        start = _word_at(match, match.start() + match[0].startswith(" "))
        stop = _word_at(match, match.end()) + 1
        yield match, Found(start, stop, _numbers(said[start:stop]))


def _word_at(match: re.Match[str], offset: int) -> int:
    return match.string.count(" ", 0, offset)


def _is_number(word: str) -> bool:
    return (word in NUMBER_WORDS or word.isdigit()) and 0 < int(_digits((word,))[:4]) < 1000


def _digits(said: Words) -> str:
    return read_number(said) or "0"


def _numbers(said: Words) -> tuple[int, ...]:
    """`Twenty eight` is one number, and `six ten` is two."""
    numbers: list[int] = []
    for before, word in zip(("", *said), said, strict=False):
        if _is_number(word):
            number = int(_digits((word,)))
            if before.endswith("ty") and _is_number(before) and number < 10:
                number += numbers.pop()
            numbers.append(number)
    return tuple(numbers)

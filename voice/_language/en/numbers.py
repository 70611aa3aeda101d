"""Reads and writes numbers as people say them: digit by digit, in pairs, as years or whole."""

import re
from collections.abc import Sequence
from itertools import groupby

from text_to_num.lang.english import English
from text_to_num.transforms import alpha2digit

from voice._language.en.number_words import UNITS, cardinal
from voice._language.en.quantities import AMOUNT_WORDS
from voice._language.text import words as split

_ZEROS = ("oh", "o", "nought")
_SCALES = ("billion", "million", "thousand", "hundred")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
DIGIT_WORDS = UNITS[:10]
BELOW_A_HUNDRED = (*UNITS, *English.MTENS)
NUMBER_WORDS = (*BELOW_A_HUNDRED, *_ZEROS, *_SCALES, *_REPEATS)

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
POSITIONS = (
    {word: str(place) for place, word in enumerate(_ORDINALS.split(), 1)}
    | dict.fromkeys(("starting", "opening"), "1")
    | dict.fromkeys(("last", "final", "end"), "-1")
    | dict.fromkeys(("second last", "second to last", "next to last"), "-2")
)
_ORDINAL = re.compile("([1-9][0-9]?)(?:st|nd|rd|th)")

_SHARES_OF_AN_HOUR = {"half": 30, "quarter": 15, "three quarters": 45}
_HOURS = re.compile(
    rf"\b(?:({'|'.join(_SHARES_OF_AN_HOUR)}) (?:of )?)?(\w+ )??hours?\b( and a half)?"
)

_COUNT = rf"(?:\d{{1,4}}|{'|'.join(BELOW_A_HUNDRED)}|hundred)"
_LENGTH = re.compile(
    rf"\b(half a|a(?: full| whole)?|(?:a hundred (?:and )?)?{_COUNT}(?: {_COUNT})*)( and a half)?"
    r" (minute|second)s?\b( and a half)?"
)
# These make a length a step or a complaint: "add ten seconds", "a minute is too long".
_BEFORE_NO_LENGTH = re.compile(r"\b(add|another|extra|by|from|than|of|not|only (get|have|got)) $")
_AFTER_NO_LENGTH = re.compile(
    r" (more|less|extra|longer|shorter|off)\b"
    r"|( (a|per|for each) \w+| each)? (is|was) (not|too|nothing)"
)

_SCALE = "|".join(_SCALES)
_A_SCALE = re.compile(rf"\ba (?=({_SCALE})\b)")
_SCALE_AND = re.compile(rf"\b({_SCALE}) and ")
_REPEATED = re.compile(rf"\b({'|'.join(_REPEATS)}) ({'|'.join(DIGIT_WORDS)})\b")


def read_number(words: Sequence[str]) -> str | None:
    """Returns the digits, if every word belongs to a number: `nineteen oh five` is 1905."""
    said = " ".join("zero" if word in _ZEROS else word for word in words)
    said = _SCALE_AND.sub(r"\1 ", _A_SCALE.sub("one ", said))
    said = _REPEATED.sub(lambda match: _in_digits(match[2]) * _REPEATS[match[1]], said)
    if not all(word in NUMBER_WORDS or word.isdigit() for word in said.split()):
        return None
    digits = re.sub("[a-z][a-z ]*", lambda run: _in_digits(run[0]), said).replace(" ", "")
    return digits if digits.isascii() and digits.isdigit() else None


def read_amount(words: Sequence[str]) -> str | None:
    """Returns the digits alone: `minus twenty point five` is 205."""
    runs = [[*run] for skipped, run in groupby(words, AMOUNT_WORDS.__contains__) if not skipped]
    numbers = [read_number(run[run[0] == "and" :]) for run in runs]
    return "".join(filter(None, numbers)) if all(numbers) else None


def read_minutes(words: Sequence[str]) -> str | None:
    """Returns the minutes in a time that is given in hours, such as `half an hour`."""
    said = " ".join(words)
    if not (found := _HOURS.search(said)):
        return None
    share, count, and_a_half = found.groups()
    hours = int(read_number((count or "").split()) or 1) + 0.5 * bool(and_a_half)
    return str(round(hours * _SHARES_OF_AN_HOUR.get(share, 60)))


def read_seconds(words: Sequence[str]) -> str | None:
    """Returns the seconds in the last length of time that the sentence asks for."""
    said = " ".join(words)
    for found in [*_LENGTH.finditer(said)][::-1]:
        before, after = said[: found.start()], said[found.end() :]
        if not (_BEFORE_NO_LENGTH.search(before) or _AFTER_NO_LENGTH.match(after)):
            count = 0.5 if found[1] == "half a" else int((read_number(found[1].split()) or "1")[:4])
            count += 0.5 * bool(found[2] or found[4])
            return str(round(count * (60 if found[3] == "minute" else 1)))
    return None


def read_position(words: Sequence[str]) -> str | None:
    """Returns a place that counts from 1, or back from -1 for the last."""
    said = " ".join(words)
    return POSITIONS.get(said) or (found[1] if (found := _ORDINAL.fullmatch(said)) else None)


def ways_to_say(digits: str) -> list[str]:
    """Lists the usual ways, for a grammar to favour."""
    pairs = [digits[max(end - 2, 0) : end] for end in range(len(digits), 0, -2)][::-1]
    one_by_one = " ".join(map(_whole, digits))
    ways = [
        one_by_one,
        one_by_one.replace("zero", "oh"),
        " ".join(map(_pair, pairs)),
        _whole(digits),
        _whole(digits, with_and=True),
    ]
    return [way for way in ways if read_number(way.split()) == digits]


def _in_digits(said: str) -> str:
    return alpha2digit(said, "en", signed=False)


def _pair(digits: str) -> str:
    if digits == "00":
        return "hundred"
    return ("oh " if len(digits) > 1 and digits[0] == "0" else "") + _whole(digits)


def _whole(digits: str, with_and: bool = False) -> str:
    return " ".join(split(cardinal(int(digits), with_and)))

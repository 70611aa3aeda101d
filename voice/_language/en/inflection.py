"""Words a value as a line's format asks: `{titles:or}`, `{left:#second}`, `{answer:capital}`."""

import re
from collections.abc import Sequence
from datetime import date

from voice._language.en.number_words import UNITS

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
STRANGER = "Friend"  # the seat of someone who has not been asked their name


class TeamName(str):
    """`Tigers` take a plural verb, and `James` does not."""


class NoName(str):
    """Stands for a stranger who plays alone, and whom the host addresses by no name."""


def in_second_person(template: str) -> str:
    """Rewords a line about `{player}` for a listener who has no name."""
    for pattern, becomes in (
        (r", {player}(?=[.,:!?])", ""),
        (r"{player}, (.)", lambda match: match[1].upper()),
        (r"{player:'s}", "your"),
        (r"{player:[^|]*\|([^}]*)}", r"you \1"),
        (r"{player}", "you"),
        (r"(^|[.!?] )you", r"\1You"),
    ):
        template = re.sub(pattern, becomes, template)
    return template


def inflected(value: object, form: str = "") -> str:
    """lines.toml lists the forms."""
    if "|" in form or form == "'s":
        *others, last = value if isinstance(value, list | tuple) else [value]
        is_plural = isinstance(last, TeamName) and last.endswith("s")
        if form == "'s":
            return inflected(value) + ("'" if is_plural else form)
        return f"{inflected(value)} {form.split('|')[is_plural or bool(others)]}"
    if isinstance(value, list | tuple):
        return ", ".join(value) if form == "commas" else _listed(value, form or "and")
    if isinstance(value, date) and form == "weekday":
        return WEEKDAYS[value.weekday()]
    if isinstance(value, date):
        return f"{MONTHS[value.month - 1]} {value.day}"
    if isinstance(value, int | float):
        return _counted(value, *form.partition("#")[::2])
    text = str(value)
    if form == "capital":
        return text[:1].upper() + text[1:]
    if form == "sentence" and not text.rstrip("\"'\u201d\u2019").endswith((".", "!", "?")):
        return f"{text}."
    return text


def _listed(items: Sequence[str], last_word: str) -> str:
    *others, last = items or [""]
    return f"{', '.join(others)} {last_word} {last}" if others else last


def _counted(count: float, form: str, noun: str) -> str:
    number = UNITS[int(count)] if form == "words" and count < 10 else f"{count:.10g}"
    return f"{number} {noun}{'s' * (count != 1)}" if noun else number

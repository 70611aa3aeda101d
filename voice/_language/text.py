"""Reduces what people write to what the games compare and show."""

import unicodedata

# Letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "\u0131": "i"}
)
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc`", "'"))


def _unaccented(text: str) -> str:
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(char for char in folded if not unicodedata.combining(char))


def tiles(text: str) -> str:
    """The letters and digits alone, in capitals: `Zoë` is ZOE and `New York` is NEWYORK."""
    return "".join(filter(str.isalnum, _unaccented(text))).upper()


def words(text: str) -> list[str]:
    """Lower-case words as a recogniser writes them: no accents, and no marks but apostrophes."""
    plain = _unaccented(text.translate(_APOSTROPHES))
    spaced = "".join(char if char.isalnum() or char == "'" else " " for char in plain)
    return [word for chunk in spaced.split() if (word := chunk.strip("'"))]


def printable(text: str) -> str:
    """One line with no control characters, so that users' text cannot drive a terminal."""
    visible = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(visible.split())

"""The one place where the bytes of a user's file become text."""

import re

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac_roman", "cp850")  # Excel's other kinds of CSV


def decode(data: bytes) -> tuple[str, str]:
    """Returns the text, with line feeds for line ends, and the name of its encoding.

    Bytes that mean nothing in that encoding become U+FFFD.
    """
    # Ctrl-Z or zeros at the end make a short file look binary. In UTF-16, zeros are text.
    if b"\0" not in (bare := data.rstrip(b"\x1a\0")):
        data = bare
    encoding = "utf-8" if data.isascii() and b"\0" not in data else _detected(data)
    return re.sub("\r\n?", "\n", data.decode(encoding, errors="replace")), encoding


def _detected(data: bytes) -> str:
    import chardet  # it is slow to load, and the greeting should not wait for it

    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return detected["encoding"] or "utf-8"

"""Copies a model's language graph with a table of words that takes 25 MB less once it is loaded.

OpenFst stores the table twice, for the graph's input and output, and Vosk reads only the second.
And unless the words come in the order of their numbers, OpenFst keeps a tree to find them by.
"""

import mmap
import struct
from pathlib import Path

_HEADER = b"\xd6\xfd\xb2\x7e\x05\0\0\0ngram\x08\0\0\0standard\x04\0\0\0"
_BOTH_TABLES, _OUTPUT_TABLE = b"\x03\0\0\0", b"\x02\0\0\0"
_TABLE = b"\x74\xfb\xb2\x7e"  # no word holds these bytes, which are not UTF-8
_LENGTH, _NUMBER = struct.Struct("<i"), struct.Struct("<q")


def copy_compactly(graph: Path, copy: Path) -> bool:
    """Returns False, and writes nothing, if the graph is of another kind or is damaged."""
    with graph.open("rb") as file:
        if file.read(len(_HEADER + _BOTH_TABLES)) != _HEADER + _BOTH_TABLES:
            return False
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as stored:
            first = stored.find(_TABLE)
            try:
                table, end = _in_order(stored, stored.find(_TABLE, first + 1))
            except (struct.error, IndexError):
                return False
            sizes = stored[file.tell() : first]
            with copy.open("wb") as written:
                written.writelines([_HEADER, _OUTPUT_TABLE, sizes, table, stored[end:]])
    return True


def _in_order(stored: mmap.mmap, start: int) -> tuple[bytes, int]:
    """Returns the table that begins there, with its words in order, and where it ends."""
    length_at, number_at = _LENGTH.unpack_from, _NUMBER.unpack_from
    name = start + len(_TABLE)
    place = name + _LENGTH.size + length_at(stored, name)[0] + 2 * _NUMBER.size
    opening, count = stored[start:place], number_at(stored, place - _NUMBER.size)[0]
    entries = [b""] * min(count, len(stored))
    for _ in entries:
        number = place + 4 + length_at(stored, place)[0]
        entries[number_at(stored, number)[0]] += stored[place : number + 8]  # a few share one
        place = number + 8
    return opening + b"".join(entries), place

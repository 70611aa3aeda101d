"""Gives a Vosk model our own language model, in OpenFst's formats."""

import struct

import numpy as np

from voice._hearing.language_model import FINAL, sentence_graph
from voice._hearing.ngrams import Arcs
from voice._hearing.vosk_decoder import SETTINGS
from voice._understanding import tuning
from voice._understanding.lexicon import Lexicon

GRAPH, WORDS, CONFIGURATION = "graph/Gr.fst", "graph/words.txt", "conf/model.conf"
CHANGED = (GRAPH, WORDS, CONFIGURATION)

_HEADER = b"\xd6\xfd\xb2\x7e\x05\0\0\0const\x08\0\0\0standard\x02\0\0\0\0\0\0\0"
_EXPANDED_SORTED_ACCEPTOR = 0x5001_0001
_TABLE = b"\x74\xfb\xb2\x7e"  # no word holds these bytes, which are not UTF-8
_LENGTH, _NUMBER = struct.Struct("<i"), struct.Struct("<q")


def change(files: dict[str, bytes], lexicon: Lexicon) -> None:
    """Replaces the CHANGED ones among a model's files. Damage raises ValueError."""
    try:
        labels = _labels(files.pop(GRAPH), files.get(WORDS, b""))
        files[CONFIGURATION] += SETTINGS.encode()
    except (KeyError, struct.error) as error:
        raise ValueError("a file is missing or damaged") from error
    # Unless the words come in the order of their labels, OpenFst keeps a tree to find them by.
    in_order = sorted(labels, key=labels.__getitem__)
    files[WORDS] = "".join(f"{word} {labels[word]}\n" for word in in_order).encode()
    files[GRAPH] = _stored(*sentence_graph(lexicon, labels))


def _labels(graph: bytes, words: bytes) -> dict[str, int]:
    """Reads the table of words as Vosk does: the graph's last, or else the file's."""
    first = graph.find(_TABLE, 0, 200)
    if first < 0:
        listed = words.decode().split()
        return dict(zip(listed[::2], map(int, listed[1::2]), strict=True))
    length_at, number_at = _LENGTH.unpack_from, _NUMBER.unpack_from
    name = max(first, graph.find(_TABLE, first + 1)) + len(_TABLE)
    place = name + _LENGTH.size + length_at(graph, name)[0] + 2 * _NUMBER.size
    labels = {}
    for _ in range(number_at(graph, place - _NUMBER.size)[0]):
        end = place + 4 + length_at(graph, place)[0]
        labels[graph[place + 4 : end].decode()] = number_at(graph, end)[0]
        place = end + 8
    return labels


def _stored(arcs: Arcs, start: int) -> bytes:
    costs = -tuning.WORDING * np.log(arcs.chances)
    states = np.zeros(arcs.sources.max() + 1, "<f4,<u4,<u4,<u4,<u4")
    final = arcs.words == FINAL
    states["f0"] = np.inf
    states["f0"][arcs.sources[final]] = costs[final]
    order = np.lexsort((arcs.words, arcs.sources, ~final))[np.count_nonzero(final) :]
    sources, labels = arcs.sources[order], arcs.words[order]
    states["f2"] = counts = np.bincount(sources, minlength=len(states))
    states["f1"] = np.cumsum(counts) - counts
    states["f3"] = states["f4"] = np.bincount(sources[labels == 0], minlength=len(states))
    columns: list[np.ndarray] = [labels, labels, costs[order], arcs.targets[order]]
    rows = np.rec.fromarrays(columns, formats="<i4,<i4,<f4,<i4")
    sizes = struct.pack("<Qqqq", _EXPANDED_SORTED_ACCEPTOR, start, len(states), len(rows))
    return b"".join([_HEADER, sizes, states.data, rows.data])

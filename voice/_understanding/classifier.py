"""Gives the chance that a sentence asks for each action, or is talk.

It is a neural network with one hidden layer, whose inputs are words and pairs of words, and naive
Bayes on the words. scripts/train_classifier.py trains both. They run in plain Python, since numpy
is slow to load.
"""

import math
from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from operator import add

import msgspec

from voice._language.en.sentences import CONTRASTS
from voice._language.text import Words

UNKNOWN = "{unknown}"
_DENIED = 4
ZERO = 128  # a weight is stored as one byte, with this added


class Layer(msgspec.Struct):
    rows: bytes  # a row for each input, with a byte for each output
    steps: list[float]  # what 1 is worth in each output's byte
    biases: list[float]


class Network(msgspec.Struct):
    inputs: list[str]
    labels: list[str]
    hidden: Layer
    output: Layer
    bayes: Layer  # it has rows for only the first inputs, which are the usual words


def pairs(words: Words) -> list[str]:
    """Pairs each word with the next, and a denial with the few after: `not want to quit`."""
    neighbours = [f"{first} {second}" for first, second in pairwise(("^", *words, "$"))]
    denials = (place + 2 for place, word in enumerate(words) if word in CONTRASTS)
    return neighbours + [f"not ... {word}" for at in denials for word in words[at : at + _DENIED]]


class Classifier:
    def __init__(self, stored: bytes) -> None:
        network = msgspec.msgpack.decode(stored, type=Network)
        self._labels = network.labels
        self._places = {name: place for place, name in enumerate(network.inputs)}
        self._hidden, self._output = _Sums(network.hidden), _Sums(network.output)
        self._bayes = _Sums(network.bayes)
        self.chances = lru_cache(1024)(self._chances)

    def knows(self, word: str) -> bool:
        return word in self._places

    def _chances(self, words: Words) -> dict[str, float]:
        places = [self._places.get(word, self._places[UNKNOWN]) for word in words]
        places += [self._places[pair] for pair in pairs(words) if pair in self._places]
        share = 1 / math.sqrt(len(words) + 1)
        hidden = self._hidden.of((place, share) for place in places)
        scores = self._output.of((place, value) for place, value in enumerate(hidden) if value > 0)
        usual = ((place, 1.0) for place in {*places} if place < self._bayes.inputs)
        scores = list(map(add, scores, self._bayes.of(usual)))
        best = max(scores)
        odds = [math.exp(score - best) for score in scores]
        total = sum(odds)
        return {label: each / total for label, each in zip(self._labels, odds, strict=True)}


class _Sums:
    """Works out a layer. A row is one long integer, 64 bits a column, so one `+` adds it all."""

    _ONE = 1 << 16  # inputs are rounded to this many parts

    def __init__(self, layer: Layer) -> None:
        self._layer = layer
        self._width = len(layer.biases)
        self.inputs = len(layer.rows) // self._width
        self._row = lru_cache(2048)(self._widened)

    def of(self, inputs: Iterable[tuple[int, float]]) -> list[float]:
        whole = [(place, round(value * self._ONE)) for place, value in inputs]
        total = sum(self._row(place) * value for place, value in whole)
        zero = ZERO * sum(value for _, value in whole)
        columns = array("Q", total.to_bytes(8 * self._width, "little"))
        return [
            (column - zero) * step / self._ONE + bias
            for column, step, bias in zip(
                columns, self._layer.steps, self._layer.biases, strict=True
            )
        ]

    def _widened(self, place: int) -> int:
        row = self._layer.rows[place * self._width : (place + 1) * self._width]
        return int.from_bytes(array("Q", list(row)), "little")

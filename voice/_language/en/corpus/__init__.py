"""Sentences that people say, by the action that each asks for, and the classifier made of them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import pairwise

from voice._language.text import Words, one_copy

TRAINING = ("training.txt", "more.txt")
WIDER = "wider.txt"  # only for the classifier and the language model
UNREAD = "unread.txt"
CLASSIFIER = "classifier.msgpack"


class Corpus:
    def __init__(self, folder: Traversable | None = None) -> None:
        self._folder = folder or files(__name__)
        self.usage = cache(self._usage)

    def read(self, *names: str) -> dict[str, list[Words]]:
        """Returns the files' sentences by label. Two requests have a label such as `skip+score`."""
        sentences = defaultdict(list)
        for label, line in self._labelled(names):
            sentences[label].append(tuple(map(one_copy, line.split())))
        return dict(sentences)

    def lines(self, *names: str) -> Iterator[str]:
        return (line for _, line in self._labelled(names))

    def _labelled(self, names: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        for name in names:
            for line in (self._folder / name).read_text("utf-8").splitlines():
                if line.startswith("["):
                    label = line.strip("[]")
                elif line and not line.startswith("#"):
                    yield label, line

    @cached_property
    def training(self) -> dict[str, list[Words]]:
        return self.read(*TRAINING)

    def classifier(self) -> bytes:
        return (self._folder / CLASSIFIER).read_bytes()

    def _usage(self, label: str) -> tuple[set[tuple[str, str]], set[str]]:
        """Returns the pairs of words in a label's sentences, with "" at each end, and the words."""
        pairs = {pair for said in self.training[label] for pair in pairwise(("", *said, ""))}
        return pairs, {word for word, _ in pairs}

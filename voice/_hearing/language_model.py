"""What people say to the host and to each other, as a graph for the recogniser to search.

It takes the place of the model's own English, which knows nothing of games. A grammar would not
do, since Vosk keeps only its pairs of words, and takes long to build a large one.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import chain, count, cycle
from string import ascii_lowercase

import numpy as np

from voice._hearing import ngrams
from voice._hearing.grammar.vocabulary import COMMONEST
from voice._hearing.ngrams import BACK_OFF, END, FIRST_WORD, NO_HISTORY, START, Arcs
from voice._language.en.corpus import TRAINING, WIDER
from voice._language.en.family import FAMILY, PARENTS
from voice._language.en.numbers import BELOW_A_HUNDRED
from voice._language.en.packs import PACKS
from voice._language.en.sentences import GAME_TITLES
from voice._understanding import tuning
from voice._understanding.lexicon import Lexicon
from voice._understanding.slots import NAME, PLAYER, SUBJECT, WORD

FINAL = -1  # the label of an arc that ends a sentence
_EPSILON, _UNHEARD = 0, -2

_Labels = Mapping[str, int]
_Weights = Mapping[str, float]


def sentence_graph(lexicon: Lexicon, labels: _Labels) -> tuple[Arcs, int]:
    """Returns arcs that have the recogniser's labels for words, and the first state."""
    numbers: dict[str, int] = defaultdict(count(FIRST_WORD).__next__, {"<s>": START, "</s>": END})
    arcs, start = ngrams.graph(_text(lexicon, numbers))
    arcs.chances[arcs.sources == NO_HISTORY] *= 1 - tuning.OTHER_WORDS
    rude = lexicon.rude_words()  # a wrong guess is repeated back
    label_of = np.full(FIRST_WORD + len(numbers), _UNHEARD, np.int32)
    for word, number in numbers.items():
        label_of[number] = _UNHEARD if word in rude else labels.get(word, _UNHEARD)
    label_of[[BACK_OFF, END]] = _EPSILON, FINAL
    others = {
        word: tuning.BY_COMMONNESS.get(size, tuning.RARE_WORD)
        for word, size in lexicon.commonness().items()
        if word not in numbers and word not in rude
    }
    added = [_any_of(others, labels, NO_HISTORY, NO_HISTORY, tuning.OTHER_WORDS)]
    # A placeholder leads to a state of its own, which each of its words leaves by.
    for state, (placeholder, weights) in enumerate(_classes(lexicon), arcs.sources.max() + 1):
        entering = np.flatnonzero(arcs.words == numbers[placeholder])
        added.append(_any_of(weights, labels, state, arcs.targets[entering[0]]))
        arcs.targets[entering], label_of[numbers[placeholder]] = state, _EPSILON
    arcs.words[:] = label_of[arcs.words]
    return ngrams.joined(Arcs(*(its[arcs.words != _UNHEARD] for its in arcs)), *added), start


def _text(lexicon: Lexicon, numbers: dict[str, int]) -> ngrams.Numbers:
    """Numbers the corpus's words. Where a placeholder is no class, its fillings take turns."""
    fillings = {
        PLAYER: [NAME],
        "{team}": [NAME],
        "{game}": GAME_TITLES,
        SUBJECT: [way for pack in PACKS.values() for way in pack.spoken],
        WORD: [word for word, size in lexicon.commonness().items() if size == COMMONEST],
    }
    turns = {placeholder: cycle(its) for placeholder, its in fillings.items()}
    placeholders = re.compile("|".join(turns))
    lines = (
        placeholders.sub(lambda found: next(turns[found[0]]), f"<s> {line} </s>").split()
        for line in lexicon.corpus.lines(*TRAINING, WIDER)
    )
    return np.fromiter(map(numbers.__getitem__, chain.from_iterable(lines)), np.int64)


def _classes(lexicon: Lexicon) -> list[tuple[str, _Weights]]:
    names = dict.fromkeys(sorted(lexicon.given_names()), tuning.RARE_NAME)
    names |= dict.fromkeys(sorted(lexicon.common_names() | FAMILY), 1.0)
    names |= dict.fromkeys(sorted(PARENTS), tuning.PARENT / tuning.COMMON_NEWCOMER)
    return [
        (NAME, names),
        (f"{NAME}'s", {f"{name}'s": weight for name, weight in names.items()}),
        ("{number}", dict.fromkeys(BELOW_A_HUNDRED[1:], 1.0)),
        ("{letter}", dict.fromkeys(ascii_lowercase, 1.0)),
    ]


def _any_of(weights: _Weights, labels: _Labels, source: int, target: int, share: float = 1) -> Arcs:
    heard = [word for word in weights if word in labels]
    words = np.array([labels[word] for word in heard], np.int32)
    chances = np.array([weights[word] for word in heard], np.float32)
    chances *= share / chances.sum()
    return Arcs(np.full_like(words, source), words, chances, np.full_like(words, target))

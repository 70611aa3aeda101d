"""What people say in whole sentences: a grammar of all the corpus, and trigrams to rank by.

A round's grammar is made for guesses and short commands, and mishears twice as many words.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count

import numpy as np

from voice._hearing.grammar.names import newcomer_phrases
from voice._hearing.grammar.vocabulary import COMMONEST, EVERYDAY, Vocabulary
from voice._hearing.ngrams import END, Bigrams, Chances, Text, Trigrams
from voice._language.en.corpus import TRAINING, WIDER
from voice._language.en.family import FAMILY
from voice._language.en.naming import ways_to_call
from voice._language.en.numbers import BELOW_A_HUNDRED
from voice._language.en.packs import PACKS
from voice._language.en.sentences import GAME_TITLES
from voice._understanding import tuning
from voice._understanding.introductions import INTRODUCTION
from voice._understanding.slots import NAME, PLAYER, SUBJECT, WORD
from voice._understanding.weighing import Alternative

_STOP = "."
_LETTER = "{letter}"

_Fillings = dict[str, list[str]]  # what may be said for each placeholder


class Sentences:
    """The corpus, as an array with a number for each word."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._numbers: dict[str, int] = defaultdict(count(END + 1).__next__, {_STOP: END})

    def numbered(self, sentences: Iterable[str]) -> Text:
        words = chain.from_iterable(f"{each} {_STOP}".split() for each in sentences)
        return np.fromiter(map(self._numbers.__getitem__, words), np.uint16)

    @cached_property
    def text(self) -> Text:
        return self._read()

    @cached_property
    def trigrams(self) -> Trigrams:
        return Trigrams(self.text)

    @cached_property
    def introductions(self) -> Trigrams:
        return Trigrams(self._read(INTRODUCTION.name))

    def _read(self, label: str = "") -> Text:
        lines = self.vocabulary.lexicon.corpus.lines(*TRAINING, WIDER, label=label)
        return self.numbered(line.replace("{team}", PLAYER) for line in lines)

    def filled(self, fillings: _Fillings) -> list[str]:
        """Returns the sentences in the recogniser's words, with each filling in its turn."""
        text, vocabulary = self.text, self.vocabulary
        heard = {_STOP, *vocabulary.polite(filter(vocabulary.has_word, list(self._numbers)))}
        listed = [word if word in heard else "" for word in list(self._numbers)]
        words = np.array(listed, object)[text]
        for placeholder, its in fillings.items():
            places = np.flatnonzero(text == self._numbers[placeholder])
            words[places] = np.resize(np.array(its or [""], object), len(places))
        return [*filter(None, map(str.strip, " ".join(filter(None, words)).split(_STOP)))]


class SentenceModel:
    """Decodes and ranks sentences about these players or, with none, about newcomers."""

    def __init__(self, sentences: Sentences, players: tuple[str, ...]) -> None:
        vocabulary, self._sentences = sentences.vocabulary, sentences
        self._of_newcomers = not players
        fillings = _fillings(vocabulary, players)
        grammar = [*sentences.filled(fillings), *vocabulary.common_words(COMMONEST)]
        if not players:
            for text, weight in newcomer_phrases(vocabulary):
                grammar += filter(None, [vocabulary.hearable(text)] * weight)
        self._bigrams = Bigrams(sentences.numbered(grammar))
        self.decoder = vocabulary.decoder(grammar)
        # The trigrams know a name only as a placeholder, of which it has a share.
        self._placeholders: dict[str, tuple[str, float]] = {}
        for placeholder, its in fillings.items():
            if placeholder not in (WORD, SUBJECT) and (players or PLAYER not in placeholder):
                self._placeholders |= {word: (placeholder, 1 / len(its)) for word in its}
        rare = sorted(vocabulary.lexicon.given_names() - {*self._placeholders})
        self._placeholders |= dict.fromkeys(rare, (NAME, tuning.RARE_NAMES / len(rare)))

    def ranked(self, alternatives: Sequence[Alternative]) -> list[Alternative]:
        """Weighs them by the trigrams in place of the grammar, and puts the likeliest first."""
        said = self._sentences.numbered(" ".join(each.words) for each in alternatives)
        starts = np.cumsum([0, *(len(each.words) + 1 for each in alternatives[:-1])])
        by_sound = np.log([each.weight for each in alternatives])
        by_sound -= np.add.reduceat(np.log(self._bigrams.chances(said)), starts)
        # "Mark" and "two" may stand for a placeholder, or be only themselves.
        either = [np.add.reduceat(self._wording(alternatives, way), starts) for way in self._ways]
        scores = by_sound + tuning.WORDING * np.max(either, axis=0)
        weights = np.exp(scores - scores.max()).tolist()
        return [replace(alternatives[at], weight=weights[at]) for at in np.argsort(-scores)]

    def is_fluent(self, heard: Alternative) -> bool:
        """Talk on other subjects is forced into the corpus's words, but in no usual order."""
        whole = ({word: (its[0], 1.0) for word, its in way.items()} for way in self._ways)
        return any(self._wording([heard], way).mean() >= tuning.LEAST_FLUENT for way in whole)

    @cached_property
    def _ways(self) -> list[dict[str, tuple[str, float]]]:
        sizes = self._sentences.vocabulary.lexicon.commonness()
        plain = {
            word: its
            for word, its in self._placeholders.items()
            if its[0] == PLAYER or (sizes.get(word, EVERYDAY) >= EVERYDAY and its[0] != _LETTER)
        }
        return [self._placeholders, plain]

    def _wording(
        self, alternatives: Sequence[Alternative], placeholders: dict[str, tuple[str, float]]
    ) -> Chances:
        """Returns the log chance of each word, and of each alternative's end."""
        marked = [[placeholders.get(w, (w, 1.0)) for w in each.words] for each in alternatives]
        text = self._sentences.numbered(" ".join(word for word, _ in each) for each in marked)
        shares = [share for each in marked for _, share in (*each, (_STOP, 1.0))]
        chances = self._sentences.trigrams.chances(text)
        if self._of_newcomers:
            introducing = self._sentences.introductions.chances(text)
            chances += tuning.INTRODUCING * (introducing - chances)
        return np.log(chances * shares)


def _fillings(vocabulary: Vocabulary, players: tuple[str, ...]) -> _Fillings:
    names = sorted(vocabulary.lexicon.common_names() | FAMILY)
    people = {NAME: names, PLAYER: [way for each in players for way in ways_to_call(each)] or names}
    fillings = {
        "{number}": BELOW_A_HUNDRED[2:],
        _LETTER: "bcdefghjklmnopqrstuvwxyz",
        "{game}": GAME_TITLES,
        SUBJECT: [way for pack in PACKS.values() for way in pack.spoken],
        WORD: vocabulary.common_words(COMMONEST)[::4],
        **people,
    }
    heard = {each: [*filter(None, map(vocabulary.hearable, its))] for each, its in fillings.items()}
    owners = {f"{each}'s": [f"{name}'s" for name in heard[each]] for each in people}
    return heard | {each: [*filter(vocabulary.knows, its)] for each, its in owners.items()}

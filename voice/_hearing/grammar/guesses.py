"""The phrases of a guess: the targets, their rivals and their spellings."""

from itertools import chain, product
from string import digits

from voice._hearing.grammar.vocabulary import EVERYDAY, Vocabulary, Weighted, each, joined
from voice._language.en import talk
from voice._language.en.numbers import DIGIT_WORDS, NUMBER_WORDS, ways_to_say
from voice._language.en.sayable import ways_to_answer
from voice._language.en.spelling import LETTER_NAMES, NATO, spelling_letters
from voice._language.text import tiles
from voice._messages.listening import Expectation, Kind
from voice._understanding import tuning

DIGIT_PAIRS = [" ".join(pair) for pair in product(DIGIT_WORDS, repeat=2)]


def guess_phrases(expectation: Expectation, vocabulary: Vocabulary) -> Weighted:
    yield from each(joined(talk.LEADS | talk.TAILS), tuning.WRAPPER)
    if expectation.kind is Kind.NUMBER:
        yield from _numbers(expectation)
    else:
        yield from _words(expectation, vocabulary)


def _numbers(expectation: Expectation) -> Weighted:
    yield from each(NUMBER_WORDS, tuning.DIGIT)
    # Without these, any word would be as likely after a digit as another digit is.
    yield from each(DIGIT_PAIRS, tuning.DIGIT_PAIR)
    # A guess is made of the tiles. Every order of them is favoured alike, so that sound decides.
    in_play = [DIGIT_WORDS[int(tile)] for tile in sorted({*expectation.scramble} & {*digits})]
    yield " ".join(chain.from_iterable(product(in_play, repeat=2))), tuning.TILE_PAIRS
    for target in map(tiles, expectation.targets):
        if target.isascii() and target.isdigit():
            yield from each(ways_to_say(target), tuning.WAY_TO_SAY)
    for target in expectation.targets:  # "minus eighteen"
        yield from each(ways_to_answer(target)[1:], tuning.WAY_TO_SAY)


def _words(expectation: Expectation, vocabulary: Vocabulary) -> Weighted:
    yield from each(LETTER_NAMES, tuning.LETTER)
    yield "as in", tuning.SPELLING
    yield "double", tuning.LETTER
    letters = expectation.scramble
    if not letters:
        playable = list(filter(vocabulary.knows, expectation.targets))
        most = max(1, tuning.ALL_PLAYABLE // (len(playable) + 1))
        for word in playable:
            everyday = vocabulary.lexicon.commonness().get(word.lower(), 99) <= EVERYDAY
            yield word, min(most, tuning.PLAYABLE if everyday else tuning.RARE_PLAYABLE)
        yield from each(tiles(expectation.letters), tuning.SPELLING)
        return
    rivals = vocabulary.polite(vocabulary.lexicon.anagrams(letters))
    ways = [way for target in expectation.targets for way in ways_to_answer(target)]
    yield from each([*ways, *rivals], tuning.LIKELY_GUESS * tuning.KEPT_IN_SEARCH)
    for way in ways:
        alike = vocabulary.polite(vocabulary.lexicon.sound_alikes(way, tuning.SOUND_ALIKES))
        yield from each(filter(vocabulary.has_word, alike), 1)
        nearest = vocabulary.polite(sorted(vocabulary.lexicon.neighbours(way)))
        yield from each(filter(vocabulary.has_word, nearest), tuning.KEPT_IN_SEARCH)
    for target in expectation.targets:
        if expectation.wants_spelling:
            # Favouring the right order would turn a misspelling into the answer.
            pairs = product(sorted(spelling_letters(target)), repeat=2)
            yield from each(map(" ".join, pairs), tuning.LETTER_PAIR)
            continue
        yield " ".join(tiles(target)), tuning.SPELLING
        yield " ".join(NATO.get(letter, letter) for letter in tiles(target)), tuning.LETTER
    if expectation.kind is Kind.PERSON:
        yield from each(sorted(vocabulary.lexicon.given_names()), 1)

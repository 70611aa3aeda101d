import numpy as np
import pytest

from voice._hearing.ngrams import END, Bigrams, Trigrams

WORDS = 6


def text(*words):
    return np.array(words, np.uint16)


@pytest.mark.parametrize("opening", [(), (1,), (1, 2), (5, 5), (2, END), (3, 1, 2)])
def test_the_chances_of_every_next_word_add_up_to_one(opening):
    trigrams = Trigrams(text(*np.random.default_rng(0).integers(WORDS, size=80), END))
    chances = [trigrams.chances(text(*opening, word))[-1] for word in range(WORDS)]
    assert sum(chances) == pytest.approx(1)


def test_a_word_goes_by_the_two_before_it_and_not_by_the_last_sentence():
    trigrams = Trigrams(text(*(1, 2, 3, END) * 3, *(4, 2, 5, END) * 3))
    assert trigrams.chances(text(1, 2, 3))[-1] > 3 * trigrams.chances(text(4, 2, 3))[-1]
    assert [*trigrams.chances(text(1, 2, 3, END, 4, 2))[-2:]] == [*trigrams.chances(text(4, 2))]


def test_vosks_model_takes_a_first_word_alone_and_halves_what_it_has_not_seen():
    chances = Bigrams(text(1, 2, END, 1, 3, END)).chances(text(1, 2, 3, END))
    assert [*chances] == pytest.approx([2 / 6 / 2, 1 / 2 / 2, 1 / 6 / 4, 1 / 2])

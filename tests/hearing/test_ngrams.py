import numpy as np
import pytest

from voice._hearing.ngrams import BACK_OFF, END, FIRST_WORD, START, graph

A, B, C, D, E = WORDS = range(FIRST_WORD, FIRST_WORD + 5)


def chance_of_last(sentences, said):
    arcs, state = graph(np.array([word for each in sentences for word in (START, *each, END)]))
    table = {(source, word): (chance, to) for source, word, chance, to in zip(*arcs, strict=True)}
    for word in said:
        chance = 1
        while (state, word) not in table:
            spare, state = table[state, BACK_OFF]
            chance *= spare
        its, state = table[state, word]
    return chance * its


@pytest.mark.parametrize("opening", [(), (A,), (A, B), (E, E), (C, A, B), (D, D, D, A, E)])
def test_the_chances_of_every_next_word_add_up_to_one(opening):
    rng = np.random.default_rng(0)
    sentences = [rng.choice(WORDS, length) for length in rng.integers(1, 7, 30)]
    chances = [chance_of_last(sentences, (*opening, word)) for word in (*WORDS, END)]
    assert sum(chances) == pytest.approx(1)


def test_a_word_goes_by_the_three_before_it():
    sentences = [(A, B, C, D), (E, B, C, A)] * 3
    assert chance_of_last(sentences, (A, B, C, D)) > 3 * chance_of_last(sentences, (E, B, C, D))


def test_after_an_unseen_history_a_word_counts_by_how_many_words_it_has_followed():
    sentences = [*[(A, B)] * 9, (A, C), (D, C), (B, C), (E,)]
    after_two, after_three = (chance_of_last(sentences, (E, word)) for word in (B, C))
    assert after_two / after_three == pytest.approx(2 / 3)

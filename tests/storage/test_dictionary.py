from collections import Counter
from random import Random

import pytest

from voice._rules.wiz.words import RAREST
from voice._storage.dictionary import dictionary, letter_cards
from voice._storage.lexicon import rude_words

LISTS = ["all", "noun", "verb", *sorted(set(dictionary().categories.values()))]


def found(name, words):
    return [word for word in words.split() if word.upper() in dictionary().load(name)]


def test_there_are_over_50000_words():
    assert len(dictionary().load("all").words) > 50_000


@pytest.mark.parametrize(
    ("name", "has", "lacks"),
    [
        (
            "all",
            "color colour realise realize mice ran spices mix",
            "london susan etc mph xiv dont",
        ),
        ("noun", "cat cats geese boxes idea", "eat quickly the happy"),
        ("verb", "run ran running carries stopped was", "tea quickly the"),
        ("animal", "cat mice bees trout", "table man rose"),
        ("food", "bread eggs rice pear", "chair"),
        ("plant", "oak roses fern", "dog"),
        ("person", "anna einstein baker", "paris"),
        ("place", "paris peru nile park", "einstein"),
    ],
)
def test_what_a_list_holds(name, has, lacks):
    assert found(name, has) == has.split()
    assert found(name, lacks) == []


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_and_has_no_rude_word(name):
    words = dictionary().load(name).words
    assert list(words) == sorted(set(words))
    assert found(name, " ".join(rude_words())) == []


def test_a_rare_sense_counts_but_is_not_offered():
    assert dictionary().load("animal").rarity("QUEEN") > RAREST


def test_the_search_agrees_with_counting_letters():
    listed = dictionary().load("food")
    counts = {word: Counter(word) for word in listed.words}
    for seed in range(20):
        cards = "".join(Random(seed).sample(letter_cards(), 10 + 2 * seed))
        least, most = Counter(cards[: seed % 3]), Counter(cards)
        expected = [word for word, count in counts.items() if least <= count <= most]
        assert listed.spelled_from(cards, cards[: seed % 3]) == expected

"""The packs, as the game reads them."""

import pytest

from voice._hearing.grammar import Grammars
from voice._hearing.vosk_recogniser import load_model
from voice._session.words import LEXICON
from voice._storage.decks import DeckError, read_deck
from voice._storage.packs import FOLDER, LITTLE_ONES, PACKS, pack_entries


def test_every_file_is_a_pack_and_every_pack_is_big_enough_with_no_card_twice():
    assert {file.stem for file in FOLDER.glob("*.csv")} == set(PACKS)
    least = {LITTLE_ONES: 200, "australian": 90}
    for name in PACKS:
        answers = [entry.answer for entry in pack_entries(name)]
        assert len(answers) == len(set(answers)) >= least.get(name, 100), name


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_begins_with_its_file_as_the_reader_of_own_decks_sees_it(name):
    deck = read_deck(FOLDER / f"{name}.csv")
    assert (deck.entries, deck.problems) == (pack_entries(name)[: len(deck.entries)], ())


def test_a_card_may_be_in_several_packs_and_in_the_box():
    (koala,) = (entry for entry in pack_entries("animals") if entry.answer == "koala")
    assert koala.fact
    assert koala in pack_entries("australian")


@pytest.mark.parametrize("name", ["dragons", "", "../mystify"])
def test_an_unknown_pack_gets_the_list_of_packs(name):
    with pytest.raises(DeckError, match=", ".join(PACKS)):
        pack_entries(name)


def test_each_spoken_name_belongs_to_one_pack_and_is_known_to_the_model(model_folder):
    spoken = [name for pack in PACKS.values() for name in pack.spoken]
    assert len(spoken) == len(set(spoken))
    grammars = Grammars(load_model(model_folder, LEXICON), LEXICON)
    assert [name for name in spoken if not grammars.knows(name)] == []

"""Mystify decks, read as people save them and written so that they read back the same."""

from voice._storage.decks.export import as_csv
from voice._storage.decks.problems import DeckError, Problem
from voice._storage.decks.reader import Deck, read_deck
from voice._storage.places import DECKS

__all__ = ["BUILT_IN", "Deck", "DeckError", "Problem", "as_csv", "read_deck"]

BUILT_IN = DECKS / "mystify.csv"

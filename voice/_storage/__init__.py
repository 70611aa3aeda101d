"""What lives on disk: decks, word lists, models, settings and saved games."""

import pytest


@pytest.fixture
def deck(tmp_path):
    """Makes the options for a deck of these rows. With one category, no six is ever rolled."""

    def deck(*rows):
        path = tmp_path / "deck.csv"
        rows = rows or ("lemon,A sour fruit",)
        path.write_text("category,answer,clue\n" + "".join(f"etcetera,{row}\n" for row in rows))
        return ("--deck", path, "--seed", 1)

    return deck

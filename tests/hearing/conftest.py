import pytest

from voice._hearing.vosk_recogniser import load_model
from voice._session.words import LEXICON


@pytest.fixture(scope="session")
def model(model_folder):
    return load_model(model_folder, LEXICON)

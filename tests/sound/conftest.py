import time
from contextlib import ExitStack, closing

import pytest
import vosk

from tests.sound.room import host_talk
from tests.sound_card import virtual_card
from tests.speaking.conftest import in_children, piper_folder
from tests.voices import say
from voice._sound.card import SoundCard
from voice._speaking.speaker import Speaker

__all__ = ["in_children", "piper_folder"]

WORDS = ("stop", "lemon", "window", "garden", "seven", "repeat")


@pytest.fixture(scope="session")
def model(model_folder):
    return vosk.Model(str(model_folder))


@pytest.fixture(scope="session")
def talk(piper_folder):
    """A quarter of a minute of the host, in each voice."""
    found = {}
    for voice, folder in (("system", None), ("piper", piper_folder)):
        with closing(Speaker(folder, None)) as speaker:
            found[voice] = host_talk(speaker)
    return found


@pytest.fixture(scope="session")
def words():
    """What a player says, ready for the microphone."""
    return {word: say(f"{word}.").astype(float) for word in WORDS}


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def plug_in(stack, monkeypatch):
    def plug_in(echo_ms=None):
        virtual = stack.enter_context(virtual_card(echo_ms))
        for name, value in virtual.variables.items():
            monkeypatch.setenv(name, value)
        return virtual

    return plug_in


@pytest.fixture
def open_card(stack):
    def open_card(mic=None, speaker=None):
        return stack.enter_context(closing(SoundCard(mic, speaker, time.monotonic)))

    return open_card

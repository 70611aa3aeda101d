"""What the host asks people to say can be heard, and what it says is short enough."""

from contextlib import closing

import pytest

from tests.evening import mystify
from tests.host.wiz_evening import wiz
from voice._hearing.grammar import Grammars
from voice._hearing.vosk_recogniser import load_model
from voice._language import en
from voice._language.text import tiles
from voice._messages import lines
from voice._messages.audio import SPEECH_RATE
from voice._messages.listening import Command
from voice._messages.speech import Delivery
from voice._rules.cards import Category
from voice._session.words import LEXICON
from voice._speaking.speaker import Speaker
from voice._storage.models import find_piper
from voice._storage.packs import LITTLE_ONES, by_answer, pack_entries

NICKNAMES = en.listing("players.nicknames")
# These answer a question, and are no actions.
ANSWERS = {
    Command(name)
    for name in (
        *(
            "yes",
            "no",
            "yes-leave",
            "no-stay",
            "me",
            "continue",
            "older-game",
            "play-again",
            "resume",
        ),
        *("host-chooses", "names", "nobody", "start", "a-variant", "reveal-hand"),
        *(f"category-{category}" for category in Category),
    )
}


def commands_of(*evenings):
    return {action.command for evening in evenings for action in evening.host.router.declared()}


@pytest.fixture(scope="module")
def model(model_folder):
    return load_model(model_folder, LEXICON)


def test_the_model_knows_every_spoken_command(model):
    spoken = [
        " ".join(said).format(
            player="Ann", name="Ann", letter="A", number="one", position="last", text="cat"
        )
        for command in commands_of(mystify("Ann"), wiz("Ann")) | ANSWERS
        for said in LEXICON.templates.sentences(command, typed=False)
    ]
    assert len(spoken) > 200
    grammars = Grammars(model, LEXICON)
    assert [phrase for phrase in spoken if not grammars.knows(phrase)] == []


def test_there_is_a_distinct_nickname_that_the_model_knows_for_each_of_forty_players(model):
    assert len({LEXICON.sound_keys(name) for name in NICKNAMES}) == 40
    assert [name for name in NICKNAMES if not Grammars(model, LEXICON).knows(name)] == []


def test_no_built_in_answer_is_a_command():
    taken = {
        tiles("".join(said))
        for command in commands_of(mystify("Ann"))
        for said in LEXICON.templates.sentences(command, typed=True)
    }
    entries = (*by_answer().values(), *pack_entries(LITTLE_ONES))
    assert [entry.answer for entry in entries if tiles(entry.answer) in taken] == []


@pytest.mark.parametrize("rules", ["mystify.rules", "wiz.rules"])
def test_the_rules_take_under_thirty_seconds_to_say(rules):
    with closing(Speaker(find_piper(), None)) as speaker:
        for voice in (0, 1):
            samples = speaker.render(lines.line(rules, {}), Delivery(voice=voice))
            assert 5 < len(samples) / SPEECH_RATE < 30

import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

import voice
from tests.evening import mystify
from voice._language import en
from voice._language.en.inflection import NoName
from voice._messages import lines
from voice._messages.lines import Tiles, message
from voice._messages.speech import Letters
from voice._rules.cards import Category, Entry
from voice._rules.mystify.events import Reason
from voice._rules.mystify.state import Mode
from voice._rules.wiz.events import Reason as WizReason

TEMPLATES = ("say", "typed", "does")
IDS = [
    f"{table}.{key}"
    for table, keys in en.entries().items()
    for key in keys
    if table != "shared" and key not in TEMPLATES
]


def test_every_refusal_category_and_mode_has_wording():
    needed = [f"refused.{reason.name.lower().replace('_', '-')}" for reason in Reason]
    needed += [f"wiz-refused.{reason}" for reason in WizReason]
    needed += [f"{category}.title" for category in Category]
    needed += [f"mode-{mode}.{key}" for mode in Mode for key in ("opening", "rule", "refusal")]
    assert set(needed) <= set(IDS)


def test_every_message_that_the_source_names_is_in_the_language_folder():
    tables = "|".join(map(re.escape, en.entries()))
    source = "".join(path.read_text("utf-8") for path in Path(voice.__file__).parent.rglob("*.py"))
    named = set(
        re.findall(rf'"((?:{tables})\.(?!json|toml|py|js|html|txt|csv|css|intent)[a-z-]+)"', source)
    )
    assert len(named) > 300
    assert named - set(IDS) == set()


@pytest.mark.parametrize(
    ("id", "written"),
    [
        ("screen.scores", "You score 5"),
        ("whose-turn.one", "It's your turn."),
        ("round.choose-briefly", "Free choice! Pick a category."),
        ("daily.score", "5 out of 25."),
    ],
)
def test_a_lone_stranger_is_called_you(id, written):
    values = {"player": NoName("Friend"), "gain": 5, "score": 5, "most": 25}
    assert lines.line(id, values).text == written


def test_no_line_begins_with_a_letter_which_bluetooth_would_clip():
    ways = [way for id in IDS for way in message(id).ways if way]
    assert len(ways) > 500
    for way in ways:
        literal, field, _, _ = next(Formatter().parse(way))
        assert literal or field not in ("tiles", "letter", "letters", "hand", "held"), way


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1066", "10 66"),
        ("1905", "19 oh 5"),
        ("1900", "19 hundred"),
        ("2001", "2001"),
        ("1000", "1000"),
        ("5280", "5280"),
        ("11969", "11969"),
    ],
)
def test_years_are_spoken_in_pairs(written, spoken):
    line = lines.line("series.unsolved", {"answer": written})
    assert (line.text, line.speech) == (f"It was {written}.", (f"It was {spoken}.",))


@pytest.mark.parametrize("size", range(2, 16))
def test_no_group_of_letters_is_long_or_lone(size):
    line = lines.line("round.again", {"tiles": Tiles("A" * size)})
    sizes = [len(piece.tiles) for piece in line.speech if isinstance(piece, Letters)]
    assert sum(sizes) == size
    assert set(sizes) <= {2, 3}


def test_a_clue_stays_text():
    evening = mystify("Ann", [Entry(Category.ETCETERA, "lemon", "{player} [sour] \x1b[2J")])
    assert "{player} [sour]" in evening.transcript
    assert "\x1b" not in evening.transcript


def test_importing_the_host_loads_no_audio_library():
    code = "import sys, voice._host.host, voice._host.mystify.game; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "voice._rules.mystify.state" in loaded
    assert not {"numpy", "vosk", "sounddevice", "pyttsx3"} & set(loaded)

"""The spelling test, and the report of it."""

import csv
import subprocess
import sys
from datetime import timedelta

import pytest

from tests.evening import DAY, Evening
from voice._rules.cards import Category, Entry
from voice._session.options import MystifyOptions, Options
from voice._storage.json_store import JsonStore
from voice._storage.memory_store import MemoryStore

THEIR = Entry(Category.ETCETERA, "their", fact="Their dog has lost their ball.")
OCEAN = Entry(Category.ETCETERA, "ocean", "The ship crossed the _____.")


def dictation(*players, words=(THEIR,), store=None, later=0):
    options = Options(
        players=players, drawn_seed=1, mystify=MystifyOptions(cards=words, dictate=True)
    )
    return Evening(options, store=store, today=lambda: DAY + timedelta(later))


@pytest.mark.parametrize("entry", [THEIR, OCEAN])
def test_the_word_is_said_with_its_sentence_and_nothing_shows_its_letters(entry):
    evening = dictation("Ann", words=(entry,))
    spoken = " ".join(evening.lines[-2].speech).lower()
    assert spoken.count(entry.answer) >= 3
    for words in ("hint", "spell it out", "shuffle", "what's the first letter", "clue", "repeat"):
        evening.say(words)
    evening.say(entry.answer)
    evening.wait(100)
    assert entry.answer not in f"{evening.host.view()}".lower()
    assert not any("tiles" in line.values or "letter" in line.values for line in evening.lines)
    assert entry.answer not in evening.transcript.lower()
    evening.say(" ".join(entry.answer))
    assert evening.guesses == [("Ann", entry.answer, True)]


def test_practice_becomes_a_test_on_request():
    options = Options(players=("Ann",), mystify=MystifyOptions(cards=(THEIR,), practice=True))
    assert "dictate.with-sentence" in Evening(options).say("spelling test").ids


def test_pupils_take_turns_or_share_the_list():
    words = (THEIR, OCEAN, Entry(Category.ETCETERA, "island"))
    evening = dictation("Ann", "Bob", words=words)
    evening.type("skip")
    evening.say("race mode")
    evening.state.check_resumable()
    evening.type("skip")
    assert [each["solvers"] for each in evening.events("round")] == [
        ["Ann"],
        ["Bob"],
        ["Ann", "Bob"],
    ]


def test_a_missed_word_comes_back_until_it_is_right_on_two_later_days():
    dictation("Ann", store=(store := MemoryStore())).type("there")
    lists = []
    for later in range(4):
        evening = dictation("Ann", words=(OCEAN,), store=store, later=later)
        lists.append([card.entry.answer for card in evening.state.series.cards])
        for word in lists[-1]:
            evening.type(word)
    assert lists == [["ocean"], ["their", "ocean"], ["their", "ocean"], ["ocean"]]


def test_the_report_is_safe_to_open_in_a_spreadsheet(home):
    evening = dictation("=Zoë", store=JsonStore(home))
    evening.type("thier")
    done = subprocess.run(
        [sys.executable, "-m", "voice", "report"], capture_output=True, check=True
    )
    assert list(csv.reader(done.stdout.decode("utf-8-sig").splitlines())) == [
        ["pupil", "word", "right", "wrong", "last_day", "last_try", "known"],
        ["'=Zoë", "their", "0", "1", DAY.isoformat(), "thier", "no"],
    ]


def test_each_pupil_hears_how_many_they_got():
    evening = dictation("Ann", "Bob", words=(THEIR, OCEAN))
    first = evening.state.round.owner
    evening.type(evening.state.round.entry.answer)
    scores = evening.type("skip").of("practice.each")["scores"]
    assert scores == [f"{first} 1", f"{({'Ann', 'Bob'} - {first}).pop()} 0"]


@pytest.mark.parametrize("pupils", [("Ann", "Bob"), ("Bob", "Ann")])
def test_a_missed_word_comes_back_to_the_pupil_who_missed_it(pupils):
    store = MemoryStore()
    dictation("Ann", store=store).type("skip")
    evening = dictation(*pupils, words=(OCEAN,), store=store, later=1)
    assert (evening.state.round.entry.answer, evening.state.round.owner) == ("their", "Ann")


def test_pupils_hear_the_words_that_they_missed_but_none_that_is_to_come():
    evening = dictation("Ann", "Bob", words=(THEIR, OCEAN))
    assert "missed-words.none" in evening.say("which words did I miss").ids
    missed = {}
    for _ in range(2):
        missed[evening.state.round.owner] = evening.state.round.entry.answer
        evening.type("skip")
    for question, pupils in (("what did Bob get wrong", ["Bob"]), ("tell us our mistakes", missed)):
        lines = (each for each in evening.say(question).lines if each.id == "missed-words.word")
        assert {dict(each.values)["answer"] for each in lines} == {missed[each] for each in pupils}
    evening.say("yes")
    assert "missed-words.none" in evening.say("which words did I miss").ids


def test_a_pupil_can_ask_how_many_words_are_left():
    evening = dictation("Ann", words=(THEIR, OCEAN))
    assert evening.say("how many words to go").of("series.progress")["left"] == 2

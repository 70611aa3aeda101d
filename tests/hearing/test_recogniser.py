import errno
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from voice._hearing.grammar import Grammars
from voice._hearing.language_model import sentence_graph
from voice._hearing.vosk_graph import CONFIGURATION, GRAPH, WORDS, change
from voice._hearing.vosk_import import vosk
from voice._hearing.vosk_recogniser import ModelError, load_model
from voice._session.words import LEXICON

_LOAD = """
import pathlib, sys
from voice._hearing.vosk_recogniser import ModelError, load_model
from voice._session.words import LEXICON
try:
    load_model(pathlib.Path(sys.argv[1]), LEXICON)
except ModelError as error:
    print(error)
"""


def test_knows_a_text_only_if_it_knows_every_word(model):
    grammars = Grammars(model, LEXICON)
    assert grammars.knows("Mary Jane")
    assert grammars.knows("Team 2")
    assert not grammars.knows("Mary Oluwaseun")
    assert not grammars.knows("?")


@pytest.mark.parametrize("damaged", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
def test_a_damaged_model_gives_cause_and_remedy_and_no_noise(model_folder, tmp_path, damaged):
    copy = shutil.copytree(model_folder, tmp_path / "model")
    (copy / damaged).write_bytes((model_folder / damaged).read_bytes()[:100_000])
    done = subprocess.run([sys.executable, "-c", _LOAD, copy], capture_output=True, text=True)
    assert "damaged" in done.stdout
    assert "python -m voice setup" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_loads_through_paths_that_are_not_ascii(model_folder, tmp_path, monkeypatch):
    user = tmp_path / "Zoë"
    copy = shutil.copytree(model_folder, user / "model")
    monkeypatch.setattr("tempfile.tempdir", str(user))
    before = Path.cwd()
    assert load_model(copy, LEXICON).has_word("lemon")
    assert Path.cwd() == before
    assert list(user.iterdir()) == [copy]
    assert (copy / "conf/model.conf").read_text() == (model_folder / "conf/model.conf").read_text()


def test_our_graph_numbers_every_word_as_the_original_does(model, model_folder):
    original = vosk.Model(str(model_folder))
    words = [*LEXICON.commonness(), "[unk]", "<eps>", "oluwaseun"]
    assert list(map(model._model.vosk_model_find_word, words)) == list(
        map(original.vosk_model_find_word, words)
    )


def test_a_model_whose_words_are_in_a_file_of_their_own_is_changed_alike(model_folder):
    files = {name: (model_folder / name).read_bytes() for name in (GRAPH, CONFIGURATION)}
    change(files, LEXICON)
    again = dict(files)
    change(again, LEXICON)
    assert (again[GRAPH], again[WORDS]) == (files[GRAPH], files[WORDS])


def test_the_language_model_hears_no_rude_word_and_leaves_no_state_without_a_way_on():
    labels = {word: at for at, word in enumerate([*LEXICON.rude_words(), *LEXICON.commonness()], 1)}
    labels |= {"ann's": len(labels) + 1000}
    arcs, start = sentence_graph(LEXICON, labels)
    assert labels["lemon"] in arcs.words
    assert not np.isin([labels[word] for word in LEXICON.rude_words()], arcs.words).any()
    assert np.isin([start, *arcs.targets], arcs.sources).all()


def test_a_full_disk_is_not_blamed_on_the_model(model_folder, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(ModelError, match=r"No space left on device\)\. Make room"):
        load_model(model_folder, LEXICON)

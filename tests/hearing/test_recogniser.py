import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from voice._hearing.grammar import Grammars
from voice._hearing.vosk_graph import copy_compactly
from voice._hearing.vosk_import import vosk
from voice._hearing.vosk_recogniser import load_model
from voice._session.words import LEXICON

_LOAD = """
import pathlib, sys
from voice._hearing.vosk_recogniser import ModelError, load_model
try:
    load_model(pathlib.Path(sys.argv[1]))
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
    assert load_model(copy).has_word("lemon")
    assert Path.cwd() == before
    assert list(user.iterdir()) == [copy]
    assert (copy / "conf/model.conf").read_text() == (model_folder / "conf/model.conf").read_text()


def test_the_compact_graph_numbers_every_word_as_the_original_does(model, model_folder):
    original = vosk.Model(str(model_folder))
    words = [*LEXICON.commonness(), "[unk]", "<eps>", "oluwaseun"]
    assert list(map(model._model.vosk_model_find_word, words)) == list(
        map(original.vosk_model_find_word, words)
    )


def test_a_graph_of_another_kind_is_left_as_it_is(model_folder, tmp_path):
    assert not copy_compactly(model_folder / "graph/HCLr.fst", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()

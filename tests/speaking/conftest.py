import os
from pathlib import Path

import pytest

from voice._speaking.speaker import Speaker


@pytest.fixture(scope="session")
def piper_folder():
    folder = os.environ.get("MYSTIFY_PIPER", "")
    if not folder or not any(Path(folder).glob("*.onnx")):
        pytest.fail("MYSTIFY_PIPER names no Piper voice. Run the tests with scripts/test.")
    return Path(folder)


@pytest.fixture(scope="module", params=["system", "piper"])
def speaker(request, piper_folder):
    speaker = Speaker(piper_folder if request.param == "piper" else None, None)
    yield speaker
    speaker.close()
    assert speaker.problems() == []


@pytest.fixture
def start():
    """Makes speakers, and closes them afterwards."""
    started = []

    def start(piper_folder=None, cache_folder=None):
        started.append(Speaker(piper_folder, cache_folder))
        return started[-1]

    yield start
    for speaker in started:
        speaker.close()


@pytest.fixture
def in_children(tmp_path, monkeypatch):
    """Runs some code first in every worker process that starts from now on."""

    def install(code):
        (tmp_path / "sitecustomize.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)

    return install

import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the settings and saves of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MYSTIFY_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def model_folder():
    folder = os.environ.get("MYSTIFY_MODEL", "")
    if not folder or not Path(folder).is_dir():
        pytest.fail("MYSTIFY_MODEL names no Vosk model. Run the tests with scripts/test.")
    return Path(folder)

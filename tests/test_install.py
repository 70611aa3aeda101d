"""The game as it is installed, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from voice._storage.decks import BUILT_IN, as_csv, read_deck

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the built wheel unpacked in it, which is all that installing it does."""
    folder = tmp_path_factory.mktemp("site packages")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def python(site, tmp_path):
    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)},
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return python


def test_the_wheel_uses_its_own_copy_of_the_data(python, site):
    where = "from voice._storage.places import *; print(DECKS, MODELS, sep='\\n')"
    decks, models = map(Path, python("-c", where).splitlines())
    assert decks.is_relative_to(site)
    assert [path.name for path in models.iterdir()] == ["models.toml"]
    assert python("-m", "voice", "deck", "export") == as_csv(read_deck(BUILT_IN).entries)


def test_the_wheel_has_all_that_the_language_model_is_made_of(python, model_folder):
    load = "from voice._cli.devices import *; import sys; print(open_model(Path(sys.argv[1])))"
    assert "VoskRecogniser" in python("-c", load, model_folder)


def test_the_wheel_starts_a_game(python, tmp_path):
    python("-m", "voice.mystify", "--text", "--players", "Ann", "--seed", "1", "--events", "log")
    assert re.search(r'"event": ?"(round|choose)"', (tmp_path / "log").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("version", "system", "machine", "has_wheel"),
    [
        ("3.11", "linux", "aarch64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.14", "win32", "AMD64", True),
        ("3.14", "win32", "ARM64", False),
        ("3.15", "linux", "x86_64", False),
    ],
)
def test_the_echo_canceller_is_required_only_with_a_wheel(version, system, machine, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (canceller,) = (Requirement(each) for each in project["dependencies"] if "webrtc" in each)
    there = {"python_version": version, "sys_platform": system, "platform_machine": machine}
    assert canceller.marker.evaluate(there) == has_wheel


@pytest.mark.skipif(sys.platform == "win32", reason="scripts/play is not for Windows")
@pytest.mark.parametrize(
    ("installed", "chosen"),
    [
        ({"python3": 12, "python3.14": 14}, "python3"),
        ({"python3": 15, "python3.13": 13}, "python3.13"),
        ({"python3": 9, "python3.11": 11}, "python3.11"),
        ({"python3": 15}, "python3"),
        ({"python3": 10}, ""),
    ],
)
def test_the_scripts_choose_a_python_that_has_every_wheel(tmp_path, installed, chosen):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    for name, minor in installed.items():
        posing = f"import sys; sys.version_info = (3, {minor}, 0); $2"
        (tmp_path / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -Sc "{posing}"\n')
        (tmp_path / name).chmod(0o755)
    command = [shutil.which("bash"), "-c", "source scripts/environment.sh; find_python"]
    done = subprocess.run(
        command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.stdout.strip() == chosen
    assert ("3.11 to 3.14" in done.stderr) == (installed.get(chosen) not in range(11, 15))


def test_the_lock_file_pins_every_dependency_and_names_no_address():
    lock = (ROOT / "requirements.lock").read_text()
    pins = re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = settings["project"]["optional-dependencies"]
    wanted = settings["project"]["dependencies"] + settings["dependency-groups"]["dev"]
    for requirement in map(Requirement, wanted + extras["piper"] + extras.get("party", [])):
        name = canonicalize_name(requirement.name)
        versions = [version for pinned, version in pins if pinned == name]
        assert any(requirement.specifier.filter(versions)), f"{name}: run scripts/lock"
    assert "://" not in lock

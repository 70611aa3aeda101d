"""The site's files for Python: Pyodide, the libraries and the game, with their bytecode."""

import re
import tempfile
import zipfile
from pathlib import Path

from voice._frontends.phone_app.site.bundles import Files, bundle, read_folder, write_folder
from voice._frontends.phone_app.site.packages import node_tool, run
from voice._language.en.corpus import UNREAD, WIDER
from voice._storage import places

_VOICE = Path(__file__).parents[3]
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_TIGHT = 7  # the level of gzip for the first download, which a player waits for
_UNUSED = re.compile(
    r"\.dist-info/(?!METADATA)|/tests/|-linux-gnu\.so$|\.libs/|\.(pyi|pxd|h|a)$"
    r"|^numpy/(f2py|random|testing)/"
)
_IN_PYODIDE = """
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.mountNodeFS("/python", process.argv[1]);
try {
  pyodide.runPython(process.argv[2]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def python_files(packages: Path) -> Files:
    pyodide = packages / "node_modules" / "pyodide"
    with tempfile.TemporaryDirectory(prefix="mystify-") as scratch:
        folder = Path(scratch)
        write_folder(folder, _libraries(packages / "wheels") | _game())
        script = Path(__file__).with_name("precompile.py").read_text(encoding="utf-8")
        node = [node_tool("node"), "--input-type=module", "--eval", _IN_PYODIDE]
        run([*node, folder, script], packages, "Use Node.js 20 or later.")
        files = read_folder(folder)
    standard = files.pop("python_stdlib.zip")
    # The game changes far more often than its libraries, and an update fetches only what changed.
    game = {name: data for name, data in files.items() if name.startswith(("voice/", "decks/"))}
    libraries = {name: data for name, data in files.items() if name not in game}
    return {
        **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in _PYODIDE},
        "pyodide/python_stdlib.zip": standard,
        **bundle("libraries", libraries, _TIGHT),
        **bundle("game", game, _TIGHT),
    }


def _libraries(wheels: Path) -> Files:
    files: Files = {}
    for wheel in sorted(wheels.glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            names = (each.filename for each in archive.infolist() if not each.is_dir())
            files |= {name: archive.read(name) for name in names if not _UNUSED.search(name)}
    return files


def _game() -> Files:
    sources = {
        f"voice/{path.relative_to(_VOICE).as_posix()}": path
        for kind in ("py", "toml", "txt", "msgpack")
        for path in _VOICE.rglob(f"*.{kind}")
        if path.name not in (UNREAD, WIDER)  # the model's graph is made of that already
    }
    decks = {f"decks/{name}": data for name, data in read_folder(places.DECKS).items()}
    return {name: path.read_bytes() for name, path in sources.items()} | decks

"""Run by the build in Pyodide, so that the phone need not compile Python each time it starts.

Each module that the game imports is replaced by its bytecode. The standard library is a zip file,
so a copy is made. It is not compressed, since it packs smaller as a whole.
"""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# All but the first are imported only once play has begun.
_MODULES = ("voice._cli.phone_worker", "hassil.sample", "numpy.fft")
_NEEDLESS = ("_pyrepl/", "unittest/", "doctest.py", "pdb.py", "pydoc.py")  # for programmers
_FOLDER = Path("/python")


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(_FOLDER))
    for module in _MODULES:
        importlib.import_module(module)
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for path in list(_FOLDER.rglob("*.py")):
        if str(path) in used:
            path.with_suffix(".pyc").write_bytes(_compiled(path.read_bytes(), str(path)))
            path.unlink()
    standard = next(path for path in sys.path if path.endswith(".zip"))
    with (
        zipfile.ZipFile(standard) as old,
        zipfile.ZipFile(_FOLDER / "python_stdlib.zip", "w") as new,
    ):
        for entry in old.infolist():
            source, name = old.read(entry), f"{standard}/{entry.filename}"
            if name in used:
                new.writestr(zipfile.ZipInfo(f"{entry.filename}c"), _compiled(source, name))
            elif not entry.filename.startswith(_NEEDLESS):
                new.writestr(zipfile.ZipInfo(entry.filename), source)


def _compiled(source: bytes, name: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", name, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


if __name__ == "__main__":
    main()

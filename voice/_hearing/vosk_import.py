"""Imports Vosk without the libraries with which it fetches models, since they take 15 MB."""

import builtins
import sys
from importlib import import_module, util
from typing import TYPE_CHECKING, Any

__all__ = ["vosk"]

_SELDOM_NEEDED = frozenset({"requests", "srt", "tqdm", "urllib.request"})


class _Deferred:
    """Stands for a module, and imports it when one of its functions is called."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return lambda *args, **named: getattr(import_module(self._module), name)(*args, **named)


def _import(name: str, *details: Any) -> Any:
    return _Deferred(name) if name in _SELDOM_NEEDED else builtins.__import__(name, *details)


def _load() -> Any:
    spec = None if "vosk" in sys.modules else util.find_spec("vosk")
    if spec and spec.loader:
        module = sys.modules["vosk"] = util.module_from_spec(spec)
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules["vosk"]
            raise
    return import_module("vosk")


if TYPE_CHECKING:
    import vosk
else:
    vosk = _load()

"""Passes the host's outputs to whatever acts on them."""

from collections.abc import Callable, Sequence
from typing import Protocol

from voice._host.host import Host
from voice._host.outputs import Output
from voice._language.speech import Line

Clock = Callable[[], float]


class Watcher(Protocol):
    def show(self, output: Output) -> None: ...


def flush(host: Host, watchers: Sequence[Watcher], now: float, aloud: bool = False) -> None:
    """Each watcher gets a whole batch before the next, so a move is saved before it is shown.

    A line that is not said aloud is finished as soon as it has been shown.
    """
    while outputs := host.outputs():
        for watcher in watchers:
            for output in outputs:
                watcher.show(output)
        if not aloud and any(isinstance(output, Line) for output in outputs):
            host.line_finished(now)

"""Starts the program."""

import gc
from collections.abc import Sequence


def main(words: Sequence[str]) -> int:
    # Modules are never garbage, and searching them for some would slow the launch and play.
    gc.disable()
    try:
        from voice._cli.commands import run_command

        gc.freeze()
    finally:
        gc.enable()
    return run_command(words)

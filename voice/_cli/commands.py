"""Finds the game or tool that a command line asks for, and runs it."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from voice._cli import play
from voice._cli.arguments import UsageError
from voice._messages.lines import text
from voice._session.games import GAMES
from voice._session.options import OptionsError

# Each is a module here with `add_arguments` and `run`, imported only when it is asked for.
_TOOLS = {
    "deck": "export a deck, or check one",
    "demo": "hear a game between synthesised players",
    "doctor": "test the speaker, the microphone and the model",
    "phone": "build the phone app, and try it on this computer",
    "replay": "play recorded rounds or scenes as a live game would",
    "report": "print each pupil's spelling results as CSV",
    "setup": "fetch the models",
}
_INTERRUPTED = 130


def run_command(words: Sequence[str]) -> int:
    command = words[0] if words and not words[0].startswith("-") else None
    parser = argparse.ArgumentParser(
        prog=f"python -m voice {command or '[COMMAND]'}",
        epilog=None if command else _commands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or every new option would break somebody's abbreviation
    )
    if command is None or command in GAMES:
        play.add_arguments(parser, command)
        run = play.run
    elif command in _TOOLS:
        tool = import_module(f"voice._cli.{command}")
        tool.add_arguments(parser)
        run = tool.run
    else:
        print(f"There is no command called {command!r}.\n\n{_commands()}", file=sys.stderr)
        return 2
    try:
        return run(parser.parse_args(words[1:] if command else words))
    except (UsageError, OptionsError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED


def _commands() -> str:
    summaries = {name: f"play {text(f'{name}.title')}" for name in GAMES} | _TOOLS
    rows = (f"  {name:9}{summary}" for name, summary in summaries.items())
    return "\n".join(("commands (with none, the host asks which game):", *rows))

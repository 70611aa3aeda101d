"""The games that can be played. Each module has `add_arguments`, `offer` and `settings`."""

from voice._tools import mystify, wiz

GAMES = {"mystify": mystify, "wiz": wiz}

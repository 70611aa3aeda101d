"""Writes down what the host wants kept."""

from typing import Any, TypeVar

from voice._host.outputs import Opened, Output, Remember, Save, Seen
from voice._storage import preferences
from voice._storage.saves import Saves
from voice._storage.versioned import Shelf

_State = TypeVar("_State")


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.has_saved_game = False
        self._saves: dict[str, Saves[Any]] = {}

    def unfinished(self, game: str, state_type: type[_State]) -> list[_State]:
        """A game asks for its saves before it writes any."""
        self._saves[game] = Saves(self.shelf, game, state_type)
        return self._saves[game].unfinished()

    def show(self, output: Output) -> None:
        match output:
            case Opened(game, continues):
                self._saves[game].open(continues)
            case Save(game, state, over):
                self._saves[game].write(state, over)
                self.has_saved_game = not over and self.shelf.can_write
            case Remember(changes):
                preferences.change_settings(self.shelf, changes)
            case Seen(scrambles):
                preferences.write_history(self.shelf, scrambles)

"""Starting a match, and going back in one."""

from dataclasses import replace

from escoba.game.game import Game
from escoba.storage.saves import Saves


def _is_untouched(game: Game) -> bool:
    # Practice tells of plays that were undone or restarted, or of a deal that was brought here on purpose.
    return not (game.has_begun or game.is_finished or game.practice or game.rival)


def start(saves: Saves, game: Game) -> None:
    """Makes a new match the current one. The old one is kept, unless nothing was ever done with it."""
    previous_key, previous = saves.current_key, saves.current
    saves.open(saves.add(game))
    if previous_key and previous and _is_untouched(previous):
        saves.delete(previous_key)
    saves.store.check_room()


def go_back(saves: Saves, earlier: Game, now: str) -> None:
    """Puts an earlier position of the current match on the table, for Undo or Restart."""
    if saves.current and saves.current.is_finished:
        # The result stands; the second attempt is a match of its own.
        saves.open(saves.add(replace(earlier, date=now, replies=())))
    else:
        saves.update(earlier)

"""Starting a match, and starting one again."""

from dataclasses import replace

from escoba.game.game import Game
from escoba.storage.saves import Saves


def start(saves: Saves, game: Game) -> None:
    """Makes a new match the current one. The old one is kept, unless nobody had played a card in it."""
    previous_key, previous = saves.current_key, saves.current
    saves.open(saves.add(game))
    if previous_key and previous and not (previous.has_begun or previous.is_finished):
        saves.delete(previous_key)
    saves.store.check_room()


def restart(saves: Saves, game: Game, now: str) -> None:
    if game.is_finished:
        # The result stands; the second attempt is a match of its own.
        saves.open(saves.add(replace(game.restarted(), date=now)))
    else:
        saves.update(game.restarted())

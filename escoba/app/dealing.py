"""Starting a match, and starting one again."""

from dataclasses import replace

from escoba.app.game import Game
from escoba.app.library import Library


def start(library: Library, game: Game) -> None:
    """Makes a new match the current one. The old one is kept, unless nobody had played a card in it."""
    previous_key, previous = library.current_key, library.current
    library.open(library.add(game))
    if previous_key and previous and not (previous.has_begun or previous.is_finished):
        library.delete(previous_key)
    library.store.check_room()


def restart(library: Library, game: Game, now: str) -> None:
    if game.is_finished:
        # The result stands; the second attempt is a match of its own.
        library.open(library.add(replace(game.restarted(), date=now)))
    else:
        library.update(game.restarted())

"""Every computer player. The page, the commands and the rooms all find them here."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from escoba._language import N_
from escoba.bots import easy, medium
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.slices import Search

_Think = Callable[[View, int], Search[Move]]


class Bot(NamedTuple):
    name: str  # as records, rooms and commands write it
    version: int  # rises whenever any of its moves changes, so that old records are not called false
    title: str  # as players read it
    rating: int  # as the arena measured it
    think: _Think


def at_once(choose: Callable[[View, int], Move]) -> _Think:
    """For a bot that is too quick to need slices."""

    def think(view: View, seed: int) -> Search[Move]:
        yield from ()
        return choose(view, seed)

    return think


def _late(module: str) -> _Think:
    """A module's `choose`, imported only when used, to cost start-up nothing. It may be a search."""

    def think(view: View, seed: int) -> Search[Move]:
        choose = import_module(f"escoba.bots.{module}").choose
        yield
        chosen: Move | Search[Move] = choose(view, seed)
        return chosen if isinstance(chosen, Move) else (yield from chosen)

    return think


# From the weakest to the strongest.
BOTS = {
    bot.name: bot
    for bot in (
        Bot("beginner", 1, N_("Beginner"), 830, _late("styles.beginner")),
        Bot("sweeper", 1, N_("Very easy"), 940, _late("styles.sweeper")),
        Bot("easy", 1, N_("Easy"), 1000, at_once(easy.choose)),
        Bot("hoarder", 1, N_("Fairly easy"), 1060, _late("styles.hoarder")),
        Bot("medium", 1, N_("Medium"), 1120, at_once(medium.choose)),
        Bot("sevens", 1, N_("Hard"), 1180, _late("styles.sevens")),
        Bot("counter", 1, N_("Expert"), 1250, _late("styles.counter")),
        Bot("master", 1, N_("Master"), 1290, _late("master.choice")),
    )
}

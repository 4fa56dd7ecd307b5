"""Every computer player. The page, the commands and the rooms all find them here."""

from collections.abc import Callable
from typing import NamedTuple

from escoba._language import N_
from escoba.bots import easy, medium
from escoba.bots.search import Search
from escoba.engine.moves import Move
from escoba.engine.view import View

_Think = Callable[[View, int], Search[Move]]


class Bot(NamedTuple):
    name: str  # as records, rooms and commands write it
    version: int  # rises whenever any of its moves changes, so that old records are not called false
    title: str  # as players read it
    think: _Think


def at_once(choose: Callable[[View, int], Move]) -> _Think:
    """For a bot that is too quick to need slices."""

    def think(view: View, seed: int) -> Search[Move]:
        yield from ()
        return choose(view, seed)

    return think


def _master(view: View, seed: int) -> Search[Move]:
    from escoba.bots.master import choice  # only when used, to cost start-up nothing

    yield
    return (yield from choice.choose(view, seed))


# From the weakest to the strongest.
BOTS = {
    bot.name: bot
    for bot in (
        Bot("easy", 1, N_("Easy"), at_once(easy.choose)),
        Bot("medium", 1, N_("Medium"), at_once(medium.choose)),
        Bot("master", 1, N_("Master"), _master),
    )
}

"""Finished matches with a chosen winner."""

from itertools import count

from escoba.engine.rules import CLASSIC
from escoba.game.players import against
from tests.support.histories import played

ONE_ROUND = CLASSIC._replace(target=1)


def won_by(side, players, rules=ONE_ROUND, after=0):
    """The first such match, of those numbered above `after`. A higher number is a later date."""
    games = (played(number, rules, players) for number in count(after + 1))
    return next(game for game in games if game.winner == side)


def duels(*results):
    """In order of date. Each is a level and whether the player beat it."""
    return [
        won_by(0 if is_won else 1, against(level, 2), after=100 * number)
        for number, (level, is_won) in enumerate(results)
    ]


def before_the_last_play(game):
    return game.rewound(len(game.match.rounds) - 1, len(game.match.round.moves) - 1)

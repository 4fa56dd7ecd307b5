"""Finished one-round matches against the regulars."""

from dataclasses import replace
from itertools import count

from escoba.engine.rules import CLASSIC
from escoba.game.players import against
from tests.support.histories import date_of_match, played

ONE_ROUND = CLASSIC._replace(target=1)


def decided(number, players, *, is_won):
    """Its date follows its number."""
    games = (played(seed, ONE_ROUND, players) for seed in count(100 * number))
    game = next(game for game in games if (game.winner == players.sides[0]) == is_won)
    return replace(game, date=date_of_match(number))


def climbed(results):
    """`"+easy -master"` is a win over Paco, and then a loss to Rosa."""
    return [
        decided(number, against(result[1:], 2), is_won=result[0] == "+")
        for number, result in enumerate(results.split())
    ]

"""Finished matches against the regulars, and what a player has earned."""

from dataclasses import replace
from functools import cache
from itertools import count

from escoba.bots.levels import choose
from escoba.engine.fields import to_text
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.ladder.honours import Honours
from escoba.game.ladder.stars import STARS, star_name
from escoba.game.players import against
from escoba.game.regulars import REGULARS
from escoba.storage.schema import HONOURS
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


def played_out(game, *levels):
    """With those levels playing its seats."""
    while not game.is_finished:
        seat = game.match.to_play
        game = (
            game.next_round() if seat is None else game.play(choose(levels[seat], game.match.view(seat), 0))
        )
    return game


@cache
def full_win(level, number, by="easy"):
    """Over that regular, whose plays are a beginner's. Its date follows its number."""
    deals = (
        new_game(CLASSIC, against(level, 2), f"{number:04x}{seed:060x}", date_of_match(number))
        for seed in count()
    )
    return next(game for game in (played_out(one, by, "beginner") for one in deals) if game.winner == 0)


def honours_with(stars, finals=(), more=()):
    """`stars` has a digit for each regular, from Nico. `finals` are outcomes, from the earliest."""
    names = [
        star_name(level, star)
        for level, count in zip(REGULARS, stars, strict=True)
        for star in STARS[: int(count)]
    ]
    played = {date_of_match(number - 50): outcome for number, outcome in enumerate(finals)}
    return Honours(finals=played).adding(dict.fromkeys([*names, *more], date_of_match(-100)))


def honours_saved(*given, **named):
    return {"escoba:honours": to_text(HONOURS.write(honours_with(*given, **named)))}

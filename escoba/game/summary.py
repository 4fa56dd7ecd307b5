"""What is listed and counted of a match."""

from typing import NamedTuple

from escoba.engine.rules import RULE_SETS, Rules
from escoba.game.game import Game
from escoba.game.names import tidy_name
from escoba.game.players import Players, Seat


class Summary(NamedTuple):
    players: Players
    date: str
    rules: Rules
    totals: tuple[int, ...]
    rounds: int  # dealt
    winner: int | None
    is_practice: bool
    resigned: int | None = None
    is_out_of_time: bool = False
    has_fouled: bool = False


def summary_of(game: Game) -> Summary:
    match, seats = game.match, tuple(Seat(level, tidy_name(name)) for level, name in game.players.seats)
    standing = match.totals, len(match.rounds), game.winner, bool(game.practice)
    ending = game.resigned, game.is_out_of_time, game.has_fouled
    return Summary(game.players._replace(seats=seats), game.date, match.rules, *standing, *ending)


def result_of(summary: Summary) -> Summary | None:
    """What outlasts a match, if it was finished on points at this device. Of the rules, only their set."""
    if summary.winner is None or summary.players.is_online:
        return None
    seats = tuple(Seat(seat.level) for seat in summary.players.seats)
    return summary._replace(
        players=summary.players._replace(seats=seats), rules=RULE_SETS[summary.rules.base]
    )


def month_of(date: str) -> str:
    return date[:7]

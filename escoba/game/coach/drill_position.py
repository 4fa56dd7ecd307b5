"""The position of one of the player's own mistakes, copied so that it outlasts its match."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_integer, as_list, as_object, required
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import format_record, parse_record
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.names import tidy_name
from escoba.game.players import Players, Seat

_HIGHEST_TOTAL = 9999


class DrillPosition(NamedTuple):
    view: View  # the player's, before the play
    played: Move
    players: Players


def copy_position(game: Game, place: int) -> Json | None:
    """Its round alone, up to the play. None if the person made no such play."""
    match, (index, play) = game.match, divmod(place, PLAYS_IN_A_ROUND)
    if index >= len(match.points) or game.players.people != [match.rounds[index].seat_of_play(play)]:
        return None
    alone = Match(match.rules, match.players, match.rounds[index].dealer, (match.rounds[index],))
    return {
        **format_record(alone.rewound(0, play + 1)),
        "totals": list(match._replace(points=match.points[:index]).totals),
        "levels": [seat.level for seat in game.players.seats],
        "names": [tidy_name(seat.name) for seat in game.players.seats],
    }


def read_position(data: object) -> DrillPosition:
    saved, match = as_object(data, "position"), parse_record(data)
    totals, levels, names = (as_list(required(saved, key), key) for key in ("totals", "levels", "names"))
    counts = len(match.rounds), len(totals), len(levels), len(names)
    if counts != (1, match.sides, match.players, match.players) or not match.round.moves:
        raise MalformedError(lazy("it is not the position of a play"))
    play = len(match.round.moves) - 1
    view = match.rewound(0, play).view(match.round.seat_of_play(play))
    view = view._replace(totals=tuple(as_integer(total, "totals", 0, _HIGHEST_TOTAL) for total in totals))
    seats = tuple(
        Seat(str(level) if level else None, tidy_name(str(name)))
        for level, name in zip(levels, names, strict=True)
    )
    return DrillPosition(view, match.round.moves[play], Players(seats, view.seat).under(match.rules))

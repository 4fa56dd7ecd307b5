"""The position of one of the player's own mistakes, copied so that it outlasts its match."""

from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.bots.levels import LEVELS
from escoba.engine.codec import decode
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import format_record, parse_record
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.names import tidy_name
from escoba.game.players import Players, Seat


class _Table(NamedTuple):
    totals: tuple[Annotated[int, range(10_000)], ...]
    levels: tuple[Annotated[str, LEVELS] | None, ...]
    names: tuple[Annotated[str, tidy_name], ...]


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
    match, (totals, levels, names) = parse_record(data), decode(_Table, data)
    counts = len(match.rounds), len(totals), len(levels), len(names)
    if counts != (1, match.sides, match.players, match.players) or not match.round.moves:
        raise MalformedError(lazy("it is not the position of a play"))
    play = len(match.round.moves) - 1
    view = match.rewound(0, play).view(match.round.seat_of_play(play))
    players = Players(tuple(map(Seat, levels, names)), view.seat).under(match.rules)
    return DrillPosition(view._replace(totals=totals), match.round.moves[play], players)

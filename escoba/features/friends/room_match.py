"""The table of a room. It follows the match a play at a time, so that each can be watched."""

from escoba.engine.moves import Move
from escoba.game.game import Game, plays_in
from escoba.online.room.room import Room
from escoba.ui.table.table import Table, laid

_FRIENDS_PLAY_MS = 60


def opened(room: Room, rounds_shown: int) -> Table[Game] | None:
    """At the latest play, unless a round's result has yet to be seen."""
    if room.progress is None or room.stage not in ("playing", "over"):
        return None
    if result := room.result:
        return Table(result)
    game = room.progress.game
    if rounds_shown >= len(game.match.rounds):
        return laid(game)
    return Table(game.rewound(rounds_shown - 1, len(game.match.rounds[rounds_shown - 1].moves)))


def next_move(room: Room, table: Table[Game]) -> Move | None:
    """The play that the table has yet to show. Between rounds it waits for the player."""
    assert room.progress is not None
    moves = room.progress.moves[plays_in(table.game.match) :]
    return moves[0] if moves and table.game.match.to_play is not None and not table.game.is_finished else None


def wait_ms(room: Room, table: Table[Game]) -> int | None:
    if table.moments or next_move(room, table) is None:
        return table.wait_ms
    seat = table.game.match.to_play
    return (
        table.thinking_ms if seat is not None and table.game.players.seats[seat].level else _FRIENDS_PLAY_MS
    )


def advanced(room: Room, table: Table[Game]) -> Table[Game]:
    move = None if table.moments else next_move(room, table)
    return table.after(move) if move else table.advanced()

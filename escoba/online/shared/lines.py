"""Reading and writing lines, in which each person lists the plays up to their own latest."""

from collections.abc import Iterable, Sequence

from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.online.room.live_match import LiveMatch, after_move
from escoba.online.room.messages import Line


def follow(match: LiveMatch, lines: Sequence[tuple[int, Line]]) -> None:
    """Makes each play that its own seat's line gives for the position reached."""
    while any(_takes_from(match, seat, line) for seat, line in lines):
        pass


def confirms(match: LiveMatch, line: Line) -> bool:
    return _agreed(match, line) == line.end


def contradicted_play(match: LiveMatch, lines: Iterable[tuple[int, Line]]) -> int | None:
    """One for which its seat has given a second legal play, or a computer's that is not the one made here.

    What a line says of another person's play proves nothing, since that person did not sign it.
    """
    for author, line in lines:
        play = _agreed(match, line)
        is_disputed = play < min(line.end, len(match.moves))
        if is_disputed and after_move(match.game_after(play), line.moves[play - line.start]):
            seat = match.seat_of(play)
            if seat == author or match.game.players.seats[seat].level:
                return play
    return None


def lines_of(match: LiveMatch, seat: int, number: int) -> list[Line]:
    """A seat's latest line in each round."""
    own = (play for play in range(len(match.moves)) if match.seat_of(play) == seat)
    ends = {Line(number, play // PLAYS_IN_A_ROUND, ()): play + 1 for play in own}
    return [line._replace(moves=tuple(match.moves[line.start : end])) for line, end in ends.items()]


def _agreed(match: LiveMatch, line: Line) -> int:
    """The first play that the line and the match don't share."""
    pairs = enumerate(zip(line.moves, match.moves[line.start :], strict=False), line.start)
    return next((play for play, (theirs, ours) in pairs if theirs != ours), min(line.end, len(match.moves)))


def _takes_from(match: LiveMatch, seat: int, line: Line) -> bool:
    play = len(match.moves)
    is_next = seat == match.game.match.to_play and line.start <= play < line.end
    return is_next and _agreed(match, line) == play and match.play(line.moves[play - line.start])

"""A match as far as its people's lines and this device's own computers carry it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import Game
from escoba.online.room.messages import Line, Stop


def _after(game: Game, move: Move) -> Game | None:
    """With the next round dealt, if the seed is to deal one. None for a play that the engine refuses."""
    with suppress(IllegalError):
        game = game.play(move)
        is_due = game.match.to_play is None and not (game.is_finished or game.is_sealed)
        return game.next_round() if is_due and not game.is_out_of_rounds else game
    return None


class LiveMatch:
    def __init__(self, game: Game) -> None:
        self._games = [game]  # before each play, and after the last
        self.moves: list[Move] = []

    @property
    def game(self) -> Game:
        return self._games[-1]

    @property
    def awaits_computer(self) -> bool:
        seat = self.game.match.to_play
        return seat is not None and self.game.players.seats[seat].level is not None

    def game_after(self, plays: int) -> Game:
        return self._games[plays]

    def seat_of(self, play: int) -> int:
        match = self.game.match
        return (match.first_dealer + 1 + sum(divmod(play, PLAYS_IN_A_ROUND))) % match.players

    def play(self, move: Move) -> bool:
        game = _after(self.game, move)
        if game:
            self._games.append(game)
            self.moves.append(move)
        return game is not None

    def restate(self, game: Game) -> None:
        """At the same play, now that more of a sealed deck is known."""
        self._games[-1] = game

    def recall(self, moves: Sequence[Move]) -> None:
        """Plays that this device checked or worked out earlier, so that no computer need think twice."""
        if list(moves[: len(self.moves)]) == self.moves:
            for move in moves[len(self.moves) :]:
                if not self.play(move):
                    return

    def follow(self, lines: Sequence[tuple[int, Line]]) -> None:
        """Makes each play that its own seat's line gives for the position reached."""
        while any(self._takes_from(seat, line) for seat, line in lines):
            pass

    def is_in_turn(self, seat: int, line: Line) -> bool:
        return self.seat_of(line.end - 1) == seat

    def confirms(self, line: Line) -> bool:
        return self._agreed(line) == line.end

    def contradiction(self, lines: Iterable[tuple[int, Line]]) -> Stop | None:
        """A second legal play from one seat for one turn, or a computer's play that is not the one made here.

        What a line says of another person's play proves nothing, since that person did not sign it.
        """
        for author, line in lines:
            play = self._agreed(line)
            if play < min(line.end, len(self.moves)) and _after(
                self._games[play], line.moves[play - line.start]
            ):
                seat = self.seat_of(play)
                if seat == author or self.game.players.seats[seat].level:
                    return Stop("plays" if seat == author else "computer", seat)
        return None

    def lines_of(self, seat: int, match: int) -> list[Line]:
        """A seat's latest line in each round."""
        ends = {
            play // PLAYS_IN_A_ROUND: play + 1
            for play in range(len(self.moves))
            if self.seat_of(play) == seat
        }
        empty = {Line(match, index, ()): end for index, end in ends.items()}
        return [line._replace(moves=tuple(self.moves[line.start : end])) for line, end in empty.items()]

    def _agreed(self, line: Line) -> int:
        """The first play that the line and the match don't share."""
        pairs = enumerate(zip(line.moves, self.moves[line.start :], strict=False), line.start)
        return next(
            (play for play, (theirs, ours) in pairs if theirs != ours), min(line.end, len(self.moves))
        )

    def _takes_from(self, seat: int, line: Line) -> bool:
        play = len(self.moves)
        is_next = seat == self.game.match.to_play and line.start <= play < line.end
        return is_next and self._agreed(line) == play and self.play(line.moves[play - line.start])

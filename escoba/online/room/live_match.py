"""A room's match as far as it has been followed, with the game at each of its plays."""

from collections.abc import Sequence
from contextlib import suppress

from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import Game


def after_move(game: Game, move: Move) -> Game | None:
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
        game = after_move(self.game, move)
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

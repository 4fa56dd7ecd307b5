"""The source of a room's table: a place in the room's match, which moves on one play at a time."""

from collections.abc import Callable
from dataclasses import replace

from escoba.app.match.source import MatchSource
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.online.room.room import Room
from escoba.ui.table.pacing import REPLY_MS
from escoba.ui.table.source import Step, known

_FRIENDS_PAUSE_MS = 60


class RoomMatch(MatchSource):
    def __init__(self, room: Room, plays: int, rounds: int, play: Callable[[Move], None]) -> None:
        """So many plays have been shown, and so many rounds dealt. `play` makes the player's own."""
        assert room.progress is not None
        self._room, self.progress = room, room.progress
        self._plays, self.rounds, self._play = plays, rounds, play
        self.wants_next_round = False  # the player has asked for it
        self.ending: Game | None = None  # after a resignation, which shows no more plays

    @property
    def game(self) -> Game:
        game = self.ending or self.progress.game_after(self._plays)
        if self.ending or len(game.match.rounds) <= self.rounds:
            return game
        # The room deals at once, but the table waits at each result for the player.
        return replace(game, match=game.match._replace(rounds=game.match.rounds[: self.rounds]))

    @property
    def is_finished(self) -> bool:
        """Only once the room has confirmed it."""
        return self._room.result is not None and self.game.is_finished

    def view(self, seat: int) -> View:
        view = super().view(seat)
        is_current = self._room.progress is self.progress and not self.ending
        return self._room.deal.as_seen(view, self.rounds - 1) if is_current else view

    def deal(self) -> bool:
        """True if the next round was wanted and is ready. A sealed one needs the other devices."""
        if not (self.wants_next_round and len(self.progress.game.match.rounds) > self.rounds):
            return False
        self.rounds, self.wants_next_round = self.rounds + 1, False
        return True

    def submit(self, move: Move) -> None:
        if self._plays == len(self.progress.moves):
            self._play(move)
        self._plays = min(self._plays + 1, len(self.progress.moves))

    def next_step(self) -> Step | None:
        game = self.game
        seat = game.match.to_play
        if seat is None or game.is_finished or self._plays == len(self.progress.moves):
            return None
        pause_ms = REPLY_MS if game.players.seats[seat].level else _FRIENDS_PAUSE_MS
        return Step(pause_ms, lambda: known(self.progress.moves[self._plays]))

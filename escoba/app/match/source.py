"""The sources of a match's plays."""

from abc import ABC, abstractmethod

from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.players import Players
from escoba.ui.table.pacing import REPLY_MS
from escoba.ui.table.source import Step


class MatchSource(ABC):
    """A `MoveSource` that has a whole match, for the score sheet and the deck's fingerprint."""

    is_retry = False  # played on from the board

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    def key(self) -> str | None:
        """Under which the match is saved, if it is this device's to share."""
        return None

    @property
    def players(self) -> Players:
        return self.game.players

    @property
    def is_finished(self) -> bool:
        return self.game.is_finished

    def view(self, seat: int) -> View:
        return self.game.match.view(seat)


class LocalMatch(MatchSource):
    """Played wholly on this device, by its people and its computers."""

    def __init__(self, game: Game, *, is_retry: bool = False) -> None:
        self._game, self.is_retry = game, is_retry
        self.latest_play: tuple[View, Move] | None = None  # a person's, until anything else changes the match

    @property
    def game(self) -> Game:
        return self._game

    def change(self, game: Game) -> None:
        self._game, self.latest_play = game, None

    def submit(self, move: Move) -> None:
        before = self._game.match
        self.change(self._game.play(move))
        if (seat := before.to_play) is not None and seat in self.players.people:
            self.latest_play = before.view(seat), move

    def next_step(self) -> Step | None:
        game, seat = self._game, self._game.match.to_play
        # An imported online match has no computer to play for the friends in it.
        if seat is None or seat in game.players.people or game.players.is_online or game.is_finished:
            return None
        return Step(REPLY_MS, game.think)

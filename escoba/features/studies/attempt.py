"""One try at a study, against the best defence."""

from collections.abc import Iterable
from typing import NamedTuple

from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.scoring import points_of, whole_margin
from escoba.features.studies.catalogue import Study
from escoba.game.analysis import margins
from escoba.game.players import PLAYER


class Attempt(NamedTuple):
    study: Study
    match: Match

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.match.round.moves[len(self.study.start.round.moves) :]

    @property
    def has_begun(self) -> bool:
        return bool(self.moves)

    @property
    def margin(self) -> int:
        """How the round ends for the player, with best play from here."""
        if self.match.round.is_over:
            return whole_margin(points_of(self.match.round.score()), PLAYER)
        best = max(margins(self.match).values())
        return best if self.match.to_play == PLAYER else -best

    @property
    def is_lost(self) -> bool:
        return self.margin < self.study.target

    @property
    def is_solved(self) -> bool:
        return self.match.round.is_over and not self.is_lost

    def play(self, move: Move) -> "Attempt":
        return self._replace(match=self.match.play(move))

    def undone(self) -> "Attempt":
        # The player leads, so their plays are the even ones.
        return attempt_after(self.study, self.moves[: (len(self.moves) - 1) // 2 * 2])

    def slip(self) -> tuple[Match, Move] | None:
        """The play that lost the target, and the position before it."""
        before = Attempt(self.study, self.study.start)
        for move in self.moves:
            after = before.play(move)
            if after.is_lost:
                return before.match, move
            before = after
        return None


def attempt_after(study: Study, moves: Iterable[Move]) -> Attempt:
    attempt = Attempt(study, study.start)
    for move in moves:
        attempt = attempt.play(move)
    return attempt

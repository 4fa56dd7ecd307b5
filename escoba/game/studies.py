"""What the player has done in a study, and the studies that they kept from their own matches."""

from datetime import date
from hashlib import sha256
from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import to_text
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import format_record

HINTS = 2
MOST_SLIPS = 999
_Hints = Annotated[int, range(HINTS + 1)]
_Slips = Annotated[int, range(MOST_SLIPS + 1)]


class Solved(NamedTuple):
    """The first success, and what it took."""

    on: date
    hints: _Hints
    slips: _Slips


class StudyProgress(NamedTuple):
    moves: tuple[Move, ...] = ()  # both sides', in the latest attempt
    hints: _Hints = 0  # spent
    slips: _Slips = 0  # plays that threw the target away
    solved: Solved | None = None

    def yielding_to(self, own: "StudyProgress") -> "StudyProgress":
        return self._replace(moves=own.moves or self.moves)


def merge_studies(one: StudyProgress, other: StudyProgress) -> StudyProgress:
    """The attempt that is further on, every hint and slip, and the first success."""
    moves = max(one.moves, other.moves, key=lambda line: (len(line), line))
    solved = min(filter(None, (one.solved, other.solved)), default=None)
    return StudyProgress(moves, max(one.hints, other.hints), max(one.slips, other.slips), solved)


class StudyNotes(NamedTuple):
    hinted: frozenset[tuple[Move, ...]] = frozenset()  # the way to each position in which a hint was spent
    solution: tuple[Move, ...] = ()  # of a daily study, once a new attempt has taken its place


class OwnStudy(NamedTuple):
    name: str  # of its progress, and its route
    record: Match  # one round, with seat 0 to play
    on: date  # when it was played

    def checked(self) -> "OwnStudy":
        if self.record.players != 2 or self.record.to_play != 0 or self.record.round.stock_size:
            raise MalformedError(
                lazy("a personal study must be a last hand of two players, with seat 0 to play")
            )
        return self


def own_name(record: object) -> str:
    return "own/" + sha256(to_text(record).encode()).hexdigest()[:8]


def own_study(match: Match, played_on: date) -> OwnStudy:
    """The current round alone, with the seats turned so that the one to play is seat 0."""
    position, seat = match.round, match.to_play or 0
    start = Match(match.rules, match.players, (position.dealer - seat) % match.players).deal(position.deck)
    for move in position.moves:
        start = start.play(move)
    # The number is fixed, so that a position keeps its name when records get a new format.
    return OwnStudy(own_name(format_record(start) | {"format": 1}), start, played_on)

"""The two messages of a sealed round: a pass over its deck, and a seat's sheet of plays and keys."""

from base64 import b64decode, b64encode
from typing import Annotated, NamedTuple

from escoba.engine.cards import DECK_SIZE
from escoba.engine.codec import SpacedMoves
from escoba.engine.errors import MalformedError
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.online.nostr.events import HexOrEmpty

PASSES = 4
MOST_MATCHES = 10_000
_POINT_SIZE, _KEY_SIZE = 33, 32
MatchNumber = Annotated[int, range(MOST_MATCHES + 1)]
RoundNumber = Annotated[int, range(MOST_ROUNDS)]


def _chunks(text: str, size: int) -> list[bytes]:
    data = b64decode(text, validate=True)
    if len(data) % size:
        raise MalformedError
    return [data[start : start + size] for start in range(0, len(data), size)]


def _parse_keys(text: str) -> tuple[tuple[int, int], ...]:
    keys = {chunk[0]: int.from_bytes(chunk[1:], "big") for chunk in _chunks(text, 1 + _KEY_SIZE)}
    return tuple(sorted(keys.items()))


def _format_keys(keys: tuple[tuple[int, int], ...]) -> str:
    return b64encode(
        b"".join(bytes([place]) + key.to_bytes(_KEY_SIZE, "big") for place, key in keys)
    ).decode()


_Keys = Annotated[tuple[tuple[int, int], ...], _parse_keys, _format_keys]
_Points = Annotated[
    tuple[str, ...],
    lambda text: tuple(point.hex() for point in _chunks(text, _POINT_SIZE)),
    lambda points: b64encode(bytes.fromhex("".join(points))).decode(),
]


class Pass(NamedTuple):
    """The deck as its author leaves it. The host makes steps 0 and 2, and the guest 1 and 3."""

    match: MatchNumber
    round: RoundNumber
    step: Annotated[int, range(PASSES)]
    points: _Points

    @property
    def slot(self) -> str:
        """One is enough, since each pass answers the other seat's last."""
        return "pass"

    def checked(self) -> "Pass":
        if len(self.points) != DECK_SIZE:
            raise MalformedError
        return self


class Sheet(NamedTuple):
    """All that a seat has played and unlocked in a round."""

    match: MatchNumber
    round: RoundNumber
    moves: SpacedMoves = ()  # the author's own
    places: tuple[Annotated[int, range(DECK_SIZE)], ...] = ()  # in the deck, of each of those cards
    keys: _Keys = ()  # the author's, each after its place
    secret: HexOrEmpty = ""  # from which all its keys were made. It comes with the last play

    @property
    def slot(self) -> str:
        return f"sheet/{self.round % 2}"

    def extends(self, other: "Sheet") -> bool:
        plays = len(other.moves)
        return (
            (self.match, self.round) == (other.match, other.round)
            and (self.moves[:plays], self.places[:plays]) == (other.moves, other.places)
            and set(self.keys) >= set(other.keys)
            and other.secret in ("", self.secret)
        )

    def checked(self) -> "Sheet":
        is_in_deck = all(place < DECK_SIZE for place, _key in self.keys)
        if not (is_in_deck and len(self.places) == len(self.moves) <= PLAYS_IN_A_ROUND // 2):
            raise MalformedError
        return self

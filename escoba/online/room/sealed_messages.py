"""The messages of a sealed deal: a pass over a deck, a person's sheet, and the rounds they have checked."""

from base64 import b64decode, b64encode
from typing import Annotated, NamedTuple, TypeVar

from escoba.engine.cards import DECK_SIZE, Card
from escoba.engine.codec import SpacedMoves
from escoba.engine.errors import MalformedError
from escoba.engine.notation import format_deck, parse_deck
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.online.nostr.events import HexOrEmpty, as_text

_MOST_PASSES = 8
ROUNDS_IN_A_LEDGER = 6
MOST_MATCHES = 10_000
_POINT_SIZE, _KEY_SIZE = 33, 32
MatchNumber = Annotated[int, range(MOST_MATCHES + 1)]
RoundNumber = Annotated[int, range(MOST_ROUNDS)]
_Digest = Annotated[str, lambda text: as_text(text, "([0-9a-f]{32})?")]
_Item = TypeVar("_Item")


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
    """The deck as its author leaves it. The people take turns, and go round twice."""

    match: MatchNumber
    round: RoundNumber
    step: Annotated[int, range(_MOST_PASSES)]
    points: _Points
    after: _Digest = ""  # the pass that it answers, so that nobody is blamed for another's second version
    shuffles: bool | None = None  # it is its author's first of the two. A saved room of two may not say

    @property
    def slot(self) -> str:
        """A relay keeps a deck's passes until it is checked, for a seat that is restored from a backup."""
        return f"pass/{self.match % 2}/{self.round % 2}/{self.step}"

    def contradicts(self, other: "Pass") -> bool:
        is_same_turn = self._replace(points=(), after="") == other._replace(points=(), after="")
        return is_same_turn and self.points != other.points and len({self.after, other.after} - {""}) < 2

    def checked(self) -> "Pass":
        if len(self.points) != DECK_SIZE:
            raise MalformedError
        return self._replace(shuffles=self.step < 2) if self.shuffles is None else self


def begin_alike(one: tuple[_Item, ...], other: tuple[_Item, ...]) -> bool:
    return one[: len(other)] == other[: len(one)]


class Sheet(NamedTuple):
    """All that a device has played and unlocked in a round. The host's plays for the computers too."""

    match: MatchNumber
    round: RoundNumber
    moves: SpacedMoves = ()
    places: tuple[Annotated[int, range(DECK_SIZE)], ...] = ()  # in the deck, of each of those cards
    keys: _Keys = ()  # the author's, each after its place
    secret: HexOrEmpty = ""  # from which all its keys were made. It comes with the last play
    # These two bind the plays to their position.
    deck: _Digest = ""  # the last pass, and the seats
    others: SpacedMoves = ()  # the other devices' plays before its latest
    bots: int = 0  # the sum of the versions of the table's computers, when it gave its first keys

    @property
    def slot(self) -> str:
        return f"sheet/{self.round % 2}"

    def contradicts(self, other: "Sheet") -> bool:
        lists = (self.moves, other.moves), (self.places, other.places), (self.others, other.others)
        keys = {*self.keys, *other.keys}
        return (self.match, self.round) == (other.match, other.round) and not (
            all(begin_alike(one, two) for one, two in lists)
            and len(dict(keys)) == len(keys)
            and len({self.secret, other.secret} - {""}) < 2
            and len({self.deck, other.deck} - {""}) < 2
        )

    def joined(self, other: "Sheet") -> "Sheet":
        """All that two say, where they do not contradict each other."""
        return max(self, other, key=lambda sheet: len(sheet.moves))._replace(
            keys=tuple(sorted({*self.keys, *other.keys})),
            secret=self.secret or other.secret,
            deck=self.deck or other.deck,
            others=max(self.others, other.others, key=len),
            bots=min(filter(None, (self.bots, other.bots)), default=0),
        )

    def extends(self, other: "Sheet") -> bool:
        is_same_round = (self.match, self.round) == (other.match, other.round)
        return is_same_round and not self.contradicts(other) and self.joined(other) == self

    def checked(self) -> "Sheet":
        is_in_deck = all(place < DECK_SIZE for place, _key in self.keys)
        if not (is_in_deck and len(self.places) == len(self.moves) <= PLAYS_IN_A_ROUND - len(self.others)):
            raise MalformedError
        return self


class CheckedRound(NamedTuple):
    cards: Annotated[tuple[Card, ...], parse_deck, format_deck]  # by place
    moves: SpacedMoves


class Ledger(NamedTuple):
    """Only its author reads it: relays keep no other trace of these rounds for a seat that is restored."""

    match: MatchNumber
    round: RoundNumber  # the first of them
    rounds: tuple[Annotated[CheckedRound, tuple], ...]

    @property
    def slot(self) -> str:
        return f"ledger/{self.match}/{self.round}"

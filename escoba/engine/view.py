"""What one seat can know. It is all that a bot is given."""

from typing import NamedTuple

from escoba.engine.cards import ALL_CARDS, Card, CardSet
from escoba.engine.moves import Move, legal_moves
from escoba.engine.rules import Rules
from escoba.engine.scoring import Category, score


class View(NamedTuple):
    rules: Rules
    players: int
    dealer: int
    seat: int
    hand: CardSet
    hand_sizes: tuple[int, ...]  # by seat
    stock_size: int
    table: CardSet
    piles: tuple[CardSet, ...]  # by side; every capture is made in the open
    sweep_cards: tuple[tuple[Card, ...], ...]  # by side
    last_capturer: int | None
    opening: tuple[Card, ...]
    moves: tuple[Move, ...]
    totals: tuple[int, ...]  # by side, finished rounds only

    @property
    def unseen(self) -> CardSet:
        """The cards in the other hands and the stock."""
        return ALL_CARDS ^ self.hand ^ self.table ^ sum(self.piles)

    @property
    def to_play(self) -> int | None:
        return self.seat_of_play(len(self.moves)) if any(self.hand_sizes) else None

    def seat_of_play(self, index: int) -> int:
        return (self.dealer + 1 + index) % self.players

    @property
    def side(self) -> int:
        return self.side_of(self.seat)

    def side_of(self, seat: int) -> int:
        return seat % len(self.piles)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.hand, self.table)

    def score(self) -> tuple[Category, ...]:
        """The points that the piles make as they stand."""
        return score(self.rules, self.piles, [len(cards) for cards in self.sweep_cards])

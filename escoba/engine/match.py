"""A match: its rounds, totals and winner."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.cards import Card
from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.round import Round, deal
from escoba.engine.rules import Rules
from escoba.engine.scoring import points_of, winner_of
from escoba.engine.seats import side_count
from escoba.engine.view import View


class Match(NamedTuple):
    rules: Rules
    players: int
    first_dealer: int
    rounds: tuple[Round, ...] = ()
    points: tuple[tuple[int, ...], ...] = ()  # by finished round, then side

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def to_play(self) -> int | None:
        return self.round.to_play if self.rounds else None

    @property
    def sides(self) -> int:
        return side_count(self.players, self.rules)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[side] for row in self.points) for side in range(self.sides))

    @property
    def winner(self) -> int | None:
        return winner_of(self.rules, self.totals)

    def deal(self, deck: tuple[Card, ...]) -> "Match":
        if self.to_play is not None:
            raise IllegalError(lazy("round {number} is not finished", number=len(self.rounds)))
        if self.winner is not None:
            raise IllegalError(lazy("the match is already won"))
        dealer = (self.first_dealer + len(self.rounds)) % self.players
        return self._replace(rounds=(*self.rounds, deal(self.rules, self.players, dealer, deck)))

    def play(self, move: Move) -> "Match":
        if not self.rounds:
            raise IllegalError(lazy("no round has been dealt"))
        after = self.round.play(move)
        points = (*self.points, points_of(after.score())) if after.is_over else self.points
        return self._replace(rounds=(*self.rounds[:-1], after), points=points)

    def rewound(self, round_index: int, plays: int) -> "Match":
        """The match as it stood after that many plays of that round."""
        source = self.rounds[round_index]
        match = self._replace(rounds=self.rounds[:round_index], points=self.points[:round_index])
        match = match.deal(source.deck)
        for move in source.moves[:plays]:
            match = match.play(move)
        return match

    def view(self, seat: int) -> View:
        position = self.round
        return View(
            rules=self.rules,
            players=self.players,
            dealer=position.dealer,
            seat=seat,
            hand=position.hands[seat],
            hand_sizes=tuple(hand.bit_count() for hand in position.hands),
            stock_size=position.stock_size,
            table=position.table,
            piles=position.piles,
            sweep_cards=position.sweep_cards,
            last_capturer=position.last_capturer,
            opening=position.opening,
            moves=position.moves,
            totals=self.totals,
        )

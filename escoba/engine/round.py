"""One round's true state, from the deal to the leftovers."""

from typing import NamedTuple, TypeVar

from escoba._language import lazy
from escoba.engine.cards import DECK_SIZE, Card, CardSet, holds, set_of, total_of, value_of
from escoba.engine.errors import IllegalError
from escoba.engine.moves import FIFTEEN, Move, can_capture, can_total, is_sweep, legal_moves
from escoba.engine.notation import format_card, format_cards
from escoba.engine.rules import Rules
from escoba.engine.scoring import Category, score
from escoba.engine.seats import HAND_SIZE, side_count

PLAYS_IN_A_ROUND = 36
OPENING_SIZE = 4
_Item = TypeVar("_Item")


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Round(NamedTuple):
    rules: Rules
    players: int
    dealer: int
    deck: tuple[Card, ...]
    stock_size: int
    hands: tuple[CardSet, ...]  # by seat
    table: CardSet
    piles: tuple[CardSet, ...]  # by side
    sweep_cards: tuple[tuple[Card, ...], ...]  # by side: the card turned face up for each sweep
    last_capturer: int | None = None  # a side
    moves: tuple[Move, ...] = ()
    leftovers: CardSet = 0  # what the last capturer was given when the round ended

    @property
    def is_over(self) -> bool:
        return len(self.moves) == PLAYS_IN_A_ROUND

    @property
    def to_play(self) -> int | None:
        return None if self.is_over else self.seat_of_play(len(self.moves))

    @property
    def opening(self) -> tuple[Card, ...]:
        """The four cards that were dealt face up."""
        start = HAND_SIZE * self.players
        return self.deck[start : start + OPENING_SIZE]

    @property
    def sweeps(self) -> tuple[int, ...]:
        return tuple(map(len, self.sweep_cards))

    def seat_of_play(self, index: int) -> int:
        return (self.dealer + 1 + index) % self.players

    def side_of(self, seat: int) -> int:
        return seat % len(self.piles)

    def legal_moves(self) -> list[Move]:
        seat = self.to_play
        return [] if seat is None else legal_moves(self.hands[seat], self.table)

    def score(self) -> tuple[Category, ...]:
        """The points that the piles make as they stand."""
        return score(self.rules, self.piles, self.sweeps)

    def play(self, move: Move) -> "Round":
        seat = self.to_play
        if seat is None:
            raise IllegalError(lazy("the round is over"))
        check_legal(move, seat, self.hands[seat], self.table)
        played = 1 << move.card
        after = _with_play(self, move)._replace(hands=_with(self.hands, seat, self.hands[seat] ^ played))
        if after.is_over:
            return after._replace(leftovers=self.table ^ (move.taken or played))
        return after if any(after.hands) else _deal_hands(after)


def deal(rules: Rules, players: int, dealer: int, deck: tuple[Card, ...]) -> Round:
    sides = side_count(players, rules)
    dealt = _deal_hands(Round(rules, players, dealer, deck, DECK_SIZE, (), 0, (0,) * sides, ((),) * sides))
    dealt = dealt._replace(table=set_of(dealt.opening), stock_size=dealt.stock_size - OPENING_SIZE)
    return _swept_opening(dealt)


def _swept_opening(position: Round) -> Round:
    """The dealer takes the opening cards, if they make a sweep."""
    if sweeps := opening_sweeps(position.rules, position.opening):
        return _capture(
            position, position.side_of(position.dealer), position.table, position.opening[:sweeps]
        )
    return position


def _with_play(position: Round, move: Move) -> Round:
    """The table and the piles after a legal play. The hands are left as they were."""
    played, side = 1 << move.card, position.side_of(position.seat_of_play(len(position.moves)))
    after = position._replace(table=position.table | played, moves=(*position.moves, move))
    if move.taken:
        after = _capture(
            after, side, played | move.taken, (move.card,) if is_sweep(move, position.table) else ()
        )
    if len(after.moves) < PLAYS_IN_A_ROUND:
        return after
    # Someone has always captured: a table of 39 cards makes 15 with any card.
    assert after.last_capturer is not None
    return _capture(after, after.last_capturer, after.table, ())


def opening_sweeps(rules: Rules, opening: tuple[Card, ...]) -> int:
    cards, rule = set_of(opening), rules.opening
    total = total_of(cards)
    if total == 2 * FIFTEEN and (rule == "total" or (rule == "pairs" and can_total(cards, FIFTEEN))):
        return 2
    return int(total == FIFTEEN and rule != "none")


def _deal_hands(position: Round) -> Round:
    players = position.players
    cards = position.deck[DECK_SIZE - position.stock_size :][: HAND_SIZE * players]
    hands = tuple(set_of(cards[(seat - position.dealer - 1) % players :: players]) for seat in range(players))
    return position._replace(hands=hands, stock_size=position.stock_size - len(cards))


def _capture(position: Round, side: int, cards: CardSet, face_up: tuple[Card, ...]) -> Round:
    return position._replace(
        table=position.table ^ cards,
        piles=_with(position.piles, side, position.piles[side] | cards),
        sweep_cards=_with(position.sweep_cards, side, position.sweep_cards[side] + face_up),
        last_capturer=side,
    )


def check_legal(move: Move, seat: int, hand: CardSet, table: CardSet) -> None:
    if not holds(hand, move.card):
        raise IllegalError(
            lazy("{card} is not in the hand of seat {seat}", card=format_card(move.card), seat=seat)
        )
    if absent := move.taken & ~table:
        codes = format_cards(absent)
        if len(codes) == 1:
            raise IllegalError(lazy("{card} is not on the table", card=codes[0]))
        raise IllegalError(lazy("{cards} are not on the table", cards=", ".join(codes)))
    if move.taken:
        total = value_of(move.card) + total_of(move.taken)
        if total != FIFTEEN:
            raise IllegalError(lazy("the cards total {total}, not 15", total=total))
    elif can_capture(move.card, table):
        raise IllegalError(lazy("{card} can make 15, so it must capture", card=format_card(move.card)))

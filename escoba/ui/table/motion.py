"""What moves and sounds between two views of the table. It knows only what the player can see."""

from typing import NamedTuple

from escoba.engine.cards import Card, cards_in, holds, value_of
from escoba.engine.notation import format_card
from escoba.engine.view import View

STOCK = "stock"


class Motion(NamedTuple):
    """Cards go by their codes, and places are `stock`, `hand-SEAT` and `pile-SIDE`.

    A card that is on show in both views needs no entry: it slides from where it was.
    """

    arrivals: list[tuple[str, str]]  # a card, and the place that it comes from
    departures: list[tuple[str, str]]  # a card, and the place that it goes to
    dealt_to: list[str]  # the hands that get cards face down
    sound: str  # "deal", "play", "capture", "sweep", or none


def _pile_of(card: Card, view: View) -> str | None:
    return next((f"pile-{side}" for side, pile in enumerate(view.piles) if holds(pile, card)), None)


def _deal(after: View, cards: list[Card]) -> Motion:
    hand = sorted(cards_in(after.hand), key=value_of)
    others = [f"hand-{seat}" for seat in range(after.players) if seat != after.seat]
    return Motion([(format_card(card), STOCK) for card in (*hand, *cards)], [], others, "deal")


def motion(before: View | None, after: View) -> Motion | None:
    """`before` is None when no table was on show."""
    if before is None or (before.opening, before.dealer) != (after.opening, after.dealer):
        is_fresh = not after.moves
        return (
            _deal(after, [card for card in after.opening if holds(after.table, card)]) if is_fresh else None
        )
    if (before.table, before.hand_sizes) == (after.table, after.hand_sizes):
        return None
    shown_before, shown_after = before.hand | before.table, after.hand | after.table
    arrivals = [
        (format_card(card), pile)
        for card in cards_in(shown_after & ~shown_before)
        if (pile := _pile_of(card, before))
    ]
    departures = [
        (format_card(card), pile)
        for card in cards_in(shown_before & ~shown_after)
        if (pile := _pile_of(card, after))
    ]
    has_played = len(after.moves) > len(before.moves)
    if has_played and holds(after.table & ~shown_before, card := after.moves[-1].card):
        arrivals.append((format_card(card), f"hand-{(after.dealer + len(after.moves)) % after.players}"))
    moved = _deal(after, []) if after.stock_size < before.stock_size else Motion([], [], [], "")
    sound = "sweep" if has_played and is_being_swept(after) else "capture" if departures else "play"
    return Motion([*arrivals, *moved.arrivals], departures, moved.dealt_to, moved.sound or sound)


def is_being_swept(view: View) -> bool:
    """Whether the table holds just the cards of a sweep, on show before they are collected."""
    if not view.moves:
        return any(holds(view.table, card) for cards in view.sweep_cards for card in cards)
    move = view.moves[-1]
    return bool(move.taken) and view.table == move.taken | 1 << move.card

"""What a play may lead to, worked out from the cards that the seat has not seen."""

from math import comb

from escoba.bots.master.odds import CERTAIN
from escoba.bots.master.policy import sweepers
from escoba.bots.medium import next_hand_size
from escoba.bots.worth import SWEEP_WORTH, cards_worth
from escoba.engine.cards import DECK_SIZE, CardSet, all_of_value, cards_in, total_of, value_of
from escoba.engine.moves import FIFTEEN, Move, can_total
from escoba.engine.view import View
from escoba.slices import Search

_VALUES = range(1, 11)
# A good card in the hand may make a capture later, so playing it costs a little.
_PERCENT_FOR_KEEPING = 20


def left_by(move: Move, table: CardSet) -> CardSet:
    return table ^ (move.taken or 1 << move.card)


def sweep_hope(view: View, move: Move) -> int:
    """How many of the unseen cards, if played next, would leave a table that the rest of the hand sweeps."""
    table, hand, unseen = left_by(move, view.table), view.hand ^ 1 << move.card, view.unseen
    total, count = total_of(table), 0
    for value in _VALUES:
        after = total + value - FIFTEEN * can_total(table, FIFTEEN - value)
        if hand & sweepers(after):
            count += (unseen & all_of_value(value)).bit_count()
    return count


def _best_reply(view: View, table: CardSet, worths: list[int]) -> int:
    """The worth of the next seat's best capture, averaged over all its possible hands, times CERTAIN."""
    size = next_hand_size(view)
    if not size:
        return 0
    richest = {0: 0}  # by total
    for card in cards_in(table):
        for total, worth in list(richest.items()):
            total += value_of(card)
            if total < FIFTEEN:
                richest[total] = max(richest.get(total, 0), worth + worths[card])
    whole, gains = total_of(table), []
    for card in cards_in(view.unseen):
        wanted = FIFTEEN - value_of(card)
        if wanted in richest:
            gains.append(richest[wanted] + worths[card] + SWEEP_WORTH * (wanted == whole))
    unseen, ranked = view.unseen.bit_count(), enumerate(sorted(gains, reverse=True), 1)
    # A card is a hand's best if the hand's other cards all rank below it.
    summed = sum(gain * comb(unseen - rank, size - 1) for rank, gain in ranked)
    return CERTAIN * summed // comb(unseen, size)


def prospects(view: View, moves: list[Move], worths: list[int]) -> Search[dict[Move, int]]:
    """Each play's gain, less the next seat's likely reply, plus the hope of a sweep. `worths` go by card."""
    rated = {}
    for move in moves:
        gain = 0
        if move.taken:
            gain = sum(worths[card] for card in cards_in(1 << move.card | move.taken))
            gain += SWEEP_WORTH * (move.taken == view.table)
        rated[move] = (
            CERTAIN * gain
            - CERTAIN * worths[move.card] * _PERCENT_FOR_KEEPING // 100
            - _best_reply(view, left_by(move, view.table), worths)
            + CERTAIN * SWEEP_WORTH * sweep_hope(view, move) // (view.unseen.bit_count() or 1)
        )
        yield
    return rated


def card_worths(view: View) -> list[int]:
    return [cards_worth(1 << card, view.rules) for card in range(DECK_SIZE)]

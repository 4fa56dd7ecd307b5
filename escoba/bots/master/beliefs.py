"""What the other hands may hold, judged by the unseen cards and by the plays that their owners chose."""

from bisect import bisect
from collections import Counter
from itertools import accumulate

from escoba.bots.master.odds import CERTAIN, Dice, chance
from escoba.bots.master.policy import OTHERS_CAUTION, Policy
from escoba.engine.cards import Card, CardSet, cards_in, total_of, value_of
from escoba.engine.moves import Untold
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.slices import Search

# Anyone may hold a card back, so a declined capture makes it unlikely and never impossible.
_LEAST_LIKELIHOOD = 800
_TOLERATED_REGRET = 5
_STEPS_PER_REGRET = 8
_CARDS_DRAWN_IN_A_SLICE = 60


def _likelihood(regret: int) -> int:
    """That a player kept a card whose play rates this much above the one made."""
    plausible = chance((_TOLERATED_REGRET - regret) * _STEPS_PER_REGRET)
    return _LEAST_LIKELIHOOD + (CERTAIN - _LEAST_LIKELIHOOD) * plausible // CERTAIN


def card_weights(view: View, policy: Policy) -> Search[dict[int, dict[Card, int]]]:
    """By each other seat that holds cards, how likely it is to hold each unseen card."""
    cards = sorted(cards_in(view.unseen), key=value_of)
    seats = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    weights = {seat: dict.fromkeys(cards, CERTAIN) for seat in seats}
    table, unplayed, seat = view.table, view.unseen | view.hand, view.seat
    # Backwards through this hand's plays. Earlier hands say nothing: all their cards have been seen.
    plays = view.moves[len(view.moves) - len(view.moves) % (HAND_SIZE * view.players) :]
    for index, move in reversed(list(enumerate(plays))):
        if isinstance(move, Untold):
            break
        seat = (seat - 1) % view.players
        table ^= move.taken or 1 << move.card
        if seat in weights:
            next_hand = HAND_SIZE - (index + 1) // view.players
            spot = (table, total_of(table), unplayed, next_hand, OTHERS_CAUTION)
            made = policy.best(1 << move.card, *spot)[0]
            for card in cards:
                regret = policy.best(1 << card, *spot)[0] - made
                weights[seat][card] = weights[seat][card] * _likelihood(regret) // CERTAIN
            yield
        unplayed |= 1 << move.card
    return weights


def sample_hands(view: View, policy: Policy, dice: Dice, count: int) -> Search[Counter[tuple[CardSet, ...]]]:
    """Deals of the unseen cards to the other seats, each with how often it came up."""
    weights = yield from card_weights(view, policy)
    # The seats that have played most, and so told most, draw first.
    seats = sorted(weights, key=lambda seat: view.hand_sizes[seat])
    deals: Counter[tuple[CardSet, ...]] = Counter()
    drawn = 0
    for number in range(count):
        hands = [view.hand if seat == view.seat else 0 for seat in range(view.players)]
        dealt: list[int] = []
        for seat in seats:
            cards, left = list(weights[seat]), list(weights[seat].values())
            for place in dealt:
                left[place] = 0
            for _ in range(view.hand_sizes[seat]):
                bounds = list(accumulate(left))
                roll = dice.below(bounds[-1])
                # The first card is spread evenly over the deals, which steadies the average.
                place = bisect(bounds, roll if dealt else (number * bounds[-1] + roll) // count)
                hands[seat] |= 1 << cards[place]
                left[place] = 0
                dealt.append(place)
                drawn += 1
                if drawn % _CARDS_DRAWN_IN_A_SLICE == 0:
                    yield
        deals[tuple(hands)] += 1
    return deals

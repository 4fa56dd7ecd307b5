"""Whole rounds that fit a setup, with whatever it leaves out drawn at random."""

from collections.abc import Iterator

from escoba._language import lazy
from escoba.bots.master.odds import Dice
from escoba.engine.cards import ALL_CARDS, Card, CardSet, all_of_value, cards_in, set_of, total_of
from escoba.engine.errors import IllegalError
from escoba.engine.match import Match
from escoba.engine.moves import FIFTEEN, Untold
from escoba.engine.round import OPENING_SIZE, Round, opening_sweeps
from escoba.engine.seats import HAND_SIZE
from escoba.game.setups.setup import (
    Setup,
    cards_held,
    fault_as_it_stands,
    most_captures,
    piles_fault,
    possible_plays,
)

_TRIES = 1000
_TRIES_IN_A_SLICE = 20
# After so many failures the likeliest sizes of pile are given up, and any will do.
_TRIES_AT_LIKELY_SIZES = 40
_CAPTURE_SIZES = (2, 2, 3, 3, 3, 4)


def _drawn(cards: CardSet, count: int, dice: Dice) -> list[Card]:
    left = cards_in(cards)
    return [left.pop(dice.below(len(left))) for _card in range(count)]


def _likely_shares(setup: Setup, missing: int, takers: list[int], dice: Dice) -> list[int]:
    """How many more cards each pile gets, if captures fall to the sides by chance."""
    shares = [-pile.bit_count() for pile in setup.piles]
    while sum(shares) < missing:
        shares[takers[dice.below(len(takers))]] += _CAPTURE_SIZES[dice.below(len(_CAPTURE_SIZES))]
    shares = [max(share, 0) for share in shares]
    while sum(shares) > missing:
        shares[shares.index(max(shares))] -= 1
    return shares


def _any_shares(setup: Setup, missing: int, takers: list[int], dice: Dice) -> list[int]:
    """A side that gets a card is the likelier to get the next, which makes every split as likely."""
    drawn = list(takers)
    for _card in range(missing):
        drawn.append(drawn[dice.below(len(drawn))])
    return [drawn[len(takers) :].count(side) for side in range(setup.sides)]


def _filled(setup: Setup, shares: list[int], dice: Dice) -> tuple[CardSet, ...] | None:
    """Each pile's last card is one that brings it to a multiple of 15. None if there is no such card."""
    free, piles = ALL_CARDS ^ setup.placed, list(setup.piles)
    for side, share in enumerate(shares):
        if share:
            piles[side] |= set_of(_drawn(free, share - 1, dice))
            fitting = free & ~piles[side] & all_of_value(-total_of(piles[side]) % FIFTEEN)
            if not fitting:
                return None
            piles[side] |= set_of(_drawn(fitting, 1, dice))
            free &= ~piles[side]
    return tuple(piles)


def _tries_at_piles(setup: Setup, play: int, dice: Dice) -> Iterator[tuple[CardSet, ...] | None]:
    missing = play - setup.plays_shown
    takers = [side for side, most in enumerate(most_captures(setup, play)) if most]
    for attempt in range(_TRIES if takers or not missing else 0):
        if attempt < _TRIES_AT_LIKELY_SIZES and takers:
            shares = _likely_shares(setup, missing, takers, dice)
        else:
            shares = _any_shares(setup, missing, takers, dice)
        piles = _filled(setup, shares, dice)
        yield piles if piles and not piles_fault(setup, play, piles) else None


def possible_capturers(setup: Setup, piles: tuple[CardSet, ...]) -> list[int | None]:
    if setup.last_capturer is not None:
        return [setup.last_capturer]
    if not setup.table:
        return [setup.previous_side]
    return [side for side, pile in enumerate(piles) if pile] or [None]


def _sweeps(setup: Setup, play: int, gone: list[Card]) -> tuple[int, ...]:
    """If they were left out, the sides are level but for a sweep that an empty table shows.

    Any other number would move every play's margin alike.
    """
    shown = 0 if setup.table else 1 if play else opening_sweeps(setup.rules, tuple(gone))
    return setup.sweeps or tuple(shown * (side == setup.previous_side) for side in range(setup.sides))


def _laid_out(setup: Setup, play: int, piles: tuple[CardSet, ...], dice: Dice) -> Match:
    players, dealer = setup.players, setup.dealer_at(play)
    gone = [*cards_in(sum(piles)), *cards_in(setup.table)]
    unseen = ALL_CARDS ^ setup.hand ^ set_of(gone)
    stock, hands = _drawn(unseen, unseen.bit_count(), dice), [setup.hand]
    for seat in range(1, players):
        count = cards_held(play, players) - (seat > dealer)
        hands.append(set_of(stock.pop() for _card in range(count)))
    opening, played = gone[:OPENING_SIZE], gone[OPENING_SIZE:]
    dealt, first_deal = [*played, *cards_in(sum(hands))], HAND_SIZE * players
    deck = (*dealt[:first_deal], *opening, *dealt[first_deal:], *stock)
    swept = zip(piles, _sweeps(setup, play, gone), strict=True)
    capturers = possible_capturers(setup, piles)
    position = Round(
        setup.rules,
        players,
        dealer,
        deck,
        len(stock),
        tuple(hands),
        setup.table,
        piles,
        tuple(tuple(cards_in(pile)[:count]) for pile, count in swept),
        capturers[dice.below(len(capturers))],
        tuple(map(Untold, played)),
    )
    earlier = (setup.totals,) if setup.totals and any(setup.totals) else ()
    return Match(setup.rules, players, dealer, (position,), earlier)


def imagined(setup: Setup, seed: int = 0) -> Iterator[Match | None]:
    """Without end, going through the possible stages in turn. None is a pause in the search for one."""
    dice, plays = Dice(seed, 0), possible_plays(setup)
    # The middle of a round is the most typical, so a first few say most about the whole.
    middle = plays[len(plays) // 2]
    plays.sort(key=lambda play: abs(play - middle))
    # A stage that is hard to fill may have to use its piles again.
    latest: dict[int, tuple[CardSet, ...]] = {}
    while plays:
        play = plays.pop(0)
        for attempt, piles in enumerate(_tries_at_piles(setup, play, dice), 1):
            if piles:
                latest[play] = piles
                break
            if attempt % _TRIES_IN_A_SLICE == 0:
                yield None
        if play in latest:
            plays.append(play)
            yield _laid_out(setup, play, latest[play], dice)
    cause = lazy("at that stage, the cards that are left cannot have made up the captures")
    raise IllegalError(fault_as_it_stands(setup) or cause)

"""The keepsakes that only a match's plays can show."""

from collections.abc import Iterator
from itertools import accumulate

from escoba.engine.cards import COINS, SEVEN_OF_COINS, SEVENS, holds
from escoba.engine.round import Round
from escoba.game.game import Game

MANY_SWEEPS = 3
BIG_CAPTURE = 6  # cards, with the one that is played
FAR_BEHIND = 6  # points


def _in_round(position: Round, points: tuple[int, ...], seat: int) -> Iterator[tuple[str, bool]]:
    side = position.side_of(seat)
    pile = position.piles[side]
    yield "three-sweeps", position.sweeps[side] >= MANY_SWEEPS
    yield "four-sevens", pile & SEVENS == SEVENS
    yield "all-coins", pile & COINS == COINS
    yield "clean-round", points[side] == sum(points) > 0
    for number, (card, taken) in enumerate(position.moves):
        if position.seat_of_play(number) == seat:
            cards = taken | 1 << card
            yield "big-capture", cards.bit_count() >= BIG_CAPTURE
            yield "golden-sweep", card in position.sweep_cards[side] and holds(cards, SEVEN_OF_COINS)


def feats_in(game: Game) -> set[str]:
    """Of the person at this device, in a match that counts for progress. A pair shares its pile's feats."""
    match, seat = game.match, game.players.people[0]
    side, feats = match.side_of(seat), set()
    for position, points in zip(match.rounds, match.points, strict=False):
        feats |= {name for name, is_done in _in_round(position, points, seat) if is_done}
    scores = zip(*map(accumulate, zip(*match.points, strict=True)), strict=True)
    if match.winner == side and any(max(totals) - totals[side] >= FAR_BEHIND for totals in scores):
        feats.add("comeback")
    return feats

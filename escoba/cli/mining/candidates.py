"""Plays rounds between two bots, and keeps the last-hand positions that are puzzles."""

from collections.abc import Iterator
from typing import NamedTuple

from escoba.bots import easy, medium
from escoba.cli.mining.themes import themes_of
from escoba.engine.cards import CardSet, cards_in, value_of
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.rules import CLASSIC
from escoba.engine.seeds import round_deck
from escoba.game.analysis import choices, margins
from escoba.game.players import COMPUTER, PLAYER

# Few enough to lie large on a small phone, under a second open hand.
MOST_TABLE_CARDS = 6
_MOST_SOLUTIONS = 2


class Candidate(NamedTuple):
    start: Match
    target: int
    themes: tuple[str, ...]
    # These two count plays once if they differ only in suits and end alike.
    solutions: int  # first plays that keep the target
    pitfalls: tuple[int, ...]  # plays that lose it, at each of the player's turns in the main line
    greedy_fails: bool

    @property
    def cards(self) -> int:
        return self.start.round.hands[PLAYER].bit_count()

    @property
    def shape(self) -> tuple[tuple[int, ...], ...]:
        """The values in each hand and on the table. Positions with suits swapped have one shape."""
        position = self.start.round
        return tuple(map(_values, (*position.hands, position.table)))


def _values(cards: CardSet) -> tuple[int, ...]:
    return tuple(sorted(map(value_of, cards_in(cards))))


def last_hand_turns(seed: str, round_index: int) -> Iterator[Match]:
    """The player's three turns in the last hand of one round of `medium` against itself."""
    match = Match(CLASSIC, 2, COMPUTER).deal(round_deck(seed, round_index))
    while (seat := match.to_play) is not None:
        if seat == PLAYER and not match.round.stock_size:
            yield match
        match = match.play(medium.choose(match.view(seat), 0))


def _distinct_margins(found: dict[Move, int]) -> list[int]:
    plays = {(value_of(move.card), _values(move.taken), margin) for move, margin in found.items()}
    return [margin for _, _, margin in plays]


def _pitfalls(match: Match, line: tuple[Move, ...], target: int) -> Iterator[int]:
    for move in line:
        if match.to_play == PLAYER:
            yield sum(margin < target for margin in _distinct_margins(margins(match)))
        match = match.play(move)


def appraise(start: Match) -> Candidate | None:
    """None unless the best margin is not negative, and one clear idea reaches it while others fail."""
    position = start.round
    if position.table.bit_count() > MOST_TABLE_CARDS or len(position.legal_moves()) < 2:
        return None
    found = margins(start)
    target = max(found.values())
    if target < 0 or list(found.values()).count(target) > min(_MOST_SOLUTIONS, len(found) // 2):
        return None
    compared = choices(start)
    themes = themes_of(position, compared)
    if not themes:
        return None
    pitfalls = tuple(_pitfalls(start, compared[0].end.moves[len(position.moves) :], target))
    greedy_fails = found[easy.choose(start.view(PLAYER), 0)] < target
    return Candidate(start, target, themes, _distinct_margins(found).count(target), pitfalls, greedy_fails)


def mine_round(seed: str, round_index: int) -> list[Candidate]:
    return [found for start in last_hand_turns(seed, round_index) if (found := appraise(start))]

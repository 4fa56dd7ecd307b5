"""Measures how often the third star is earned, to check the bars in game/ladder/stars.py.

It plays 300 Classic matches against each regular with their own level, and 300 with the level two rungs
weaker. Below the lowest level, that is random play. It fails unless the first earns at least one star in
five, and the second at most one in ten. Check a bar on other deals than those that it was chosen on.

Some bars stand above the regular's rating, because a weaker player's wins are often their best-played
matches.

Run: python -m escoba.cli.rate_stars [LEVEL ...] [--matches N] [--rules NAME] [--seed TEXT]
"""

import argparse
import sys
from collections.abc import Sequence
from hashlib import sha256
from random import Random

from escoba.bots.levels import LEVELS
from escoba.engine.rules import RULE_SETS, Rules
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import seat_at
from escoba.game.coach.rating import rating_from
from escoba.game.game import new_game, plays_in
from escoba.game.ladder.stars import BARS
from escoba.game.players import Players, Seat
from escoba.slices import finish

_RANDOM = "random"  # any legal play. It stands in below the two lowest rungs
_LEAST_FOR_AN_EQUAL, _MOST_FOR_THE_WEAKER = 1 / 5, 1 / 10


def winning_rating(player: str, regular: str, rules: Rules, seed: str, number: int) -> int:
    """What the coach makes of the player's plays in a match against the regular, or 0 if it was lost."""
    deals = sha256(f"stars/{seed}/{number}".encode()).hexdigest()
    seats = Seat(None if player == _RANDOM else player), Seat(regular)
    game, chance = new_game(rules, Players(seats), deals, "2027-01-01T00:00:00Z", number), Random(deals)
    while not game.is_finished:
        if game.match.to_play is None:
            game = game.next_round()
        is_random = player == _RANDOM and game.match.to_play == 0
        game = game.play(chance.choice(game.match.round.legal_moves()) if is_random else finish(game.think()))
    if game.winner != 0:
        return 0
    own = (place for place in range(plays_in(game.match)) if seat_at(game.match, place) == 0)
    lost = sum(finish(mark_play(game.match, place)).lost for place in own)
    return rating_from(lost, len(game.match.rounds))


def _share(ratings: Sequence[int], bar: int) -> float:
    return sum(rating >= bar for rating in ratings) / len(ratings)


def fair_bars(equal: Sequence[int], weaker: Sequence[int]) -> list[int]:
    """Those that the regular's own level passes often enough, and the weaker one seldom enough."""
    return [
        bar
        for bar in range(100, 1300, 10)
        if _share(equal, bar) >= _LEAST_FOR_AN_EQUAL and _share(weaker, bar) <= _MOST_FOR_THE_WEAKER
    ]


def report(level: str, rules: Rules, seed: str, matches: int) -> bool:
    """Prints a row of the table in the figures. True if the level's bar is fair."""
    below = (_RANDOM, _RANDOM, *LEVELS)[LEVELS.index(level)]
    equal, weaker = (
        [winning_rating(player, level, rules, seed, number) for number in range(matches)]
        for player in (level, below)
    )
    bar, fair = BARS[level], fair_bars(equal, weaker)
    span = f"{fair[0]} to {fair[-1]}" if fair else "none"
    print(
        f"| `{level}` | {bar} | {_share(equal, bar):.0%} | {_share(weaker, bar):.0%} | {span} |", flush=True
    )
    return bar in fair


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Measures how often the third star is earned.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="default: all")
    parser.add_argument("--matches", type=int, default=300, help="for each player; default: 300")
    parser.add_argument("--rules", choices=RULE_SETS, default="classic")
    parser.add_argument("--seed", default="0")
    given = parser.parse_args(arguments)
    if given.matches < 1 or not set(given.levels) <= set(LEVELS):
        parser.error(f"it needs at least one match, and levels among {', '.join(LEVELS)}")
    print("| Regular | Bar | Their own level earns it | Two rungs weaker earns it | Fair bars |")
    rules = RULE_SETS[given.rules]
    are_fair = [report(level, rules, given.seed, given.matches) for level in given.levels or LEVELS]
    return 0 if all(are_fair) else 1


if __name__ == "__main__":
    sys.exit(main())

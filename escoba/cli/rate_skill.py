"""Measures how near each level comes to its arena rating when it is rated as the page rates a player.

Each is rated from 200 rounds of its own plays in Classic, against every level in turn. The command fails
unless each lands between its neighbours' arena ratings.

Run: python -m escoba.cli.rate_skill [LEVEL ...] [--rounds N] [--table 2|3|4|4-sides] [--seed TEXT]
"""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count

from escoba.bots.levels import LEVELS
from escoba.bots.registry import BOTS
from escoba.cli.rungs import padded_rungs
from escoba.engine.rules import CLASSIC
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Mark
from escoba.game.coach.rating import estimate, nearest_level
from escoba.game.coach.skill import MatchSkill, skill_of
from escoba.game.game import new_game
from escoba.game.players import Players, Seat
from escoba.slices import finish

TABLES = {"2": (2, True), "3": (3, True), "4": (4, True), "4-sides": (4, False)}  # players, and partners
_DATE = "2027-01-01T00:00:00Z"
_UNJUDGED = Mark("forced", False, 0, 0, "cards")


def judged_match(level: str, table: str, seed: str, number: int, most_rounds: int) -> MatchSkill:
    """The level has seat 0, and meets each level in turn. Only its own plays count towards its rating."""
    players, partners = TABLES[table]
    seats = Seat(level), *[Seat(LEVELS[number % len(LEVELS)])] * (players - 1)
    deals = sha256(f"skill/{seed}/{number}".encode()).hexdigest()
    leader = number + number // len(LEVELS)
    game = new_game(CLASSIC._replace(partners=partners), Players(seats), deals, _DATE, leader)
    marks: list[Mark] = []
    while not game.is_finished and len(game.match.points) < most_rounds:
        if game.match.to_play is None:
            game = game.next_round()
        is_own, game = game.match.to_play == 0, game.play(finish(game.think()))
        marks.append(finish(mark_play(game.match, len(marks))) if is_own else _UNJUDGED)
    skill = skill_of(game, dict(enumerate(marks)), 0)
    assert skill is not None
    return skill


def judged_matches(level: str, table: str, seed: str, rounds: int) -> Iterator[MatchSkill]:
    """The last is cut short, to make exactly that many rounds."""
    for number in count():
        yield (skill := judged_match(level, table, seed, number, rounds))
        if not (rounds := rounds - skill.rounds):
            return


def is_within_a_rung(level: str, rating: int) -> bool:
    """Between its neighbours' arena ratings. At an end of the ladder, the one step serves both ways."""
    rungs = padded_rungs()
    return rungs[LEVELS.index(level)] <= rating <= rungs[LEVELS.index(level) + 2]


def _loss(skills: Sequence[MatchSkill]) -> float:
    """In points a round, at their own table."""
    return sum(skill.lost for skill in skills) / 10 / sum(skill.rounds for skill in skills)


def report(level: str, skills: Sequence[MatchSkill]) -> bool:
    """Prints a row of the table in the figures. True if it is within a rung."""
    found = estimate(skills)
    assert found is not None
    is_near = is_within_a_rung(level, found.rating)
    rated = f"{found.rating} ± {found.reach} | `{nearest_level(found.rating)}`"
    print(
        f"| `{level}` | {BOTS[level].rating} | {_loss(skills):.2f} | {rated} |", *[] if is_near else ["OFF"]
    )
    sys.stdout.flush()
    return is_near


def constants(by_level: Mapping[str, Sequence[MatchSkill]]) -> str:
    """What the table's factor and the spread in game/coach/rating.py come from."""
    every = [skill for skills in by_level.values() for skill in skills]
    means = {level: _loss(skills) for level, skills in by_level.items()}
    scatter = sum(
        (skill.lost / 10 - means[level] * skill.rounds) ** 2 for level in means for skill in by_level[level]
    )
    spread = scatter / (sum(skill.lost for skill in every) / 10 or 1)
    return (
        f"Together they lose {_loss(every):.3f} points a round, with a variance of {spread:.2f} times that."
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Rates each level from its own plays.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="default: all")
    parser.add_argument("--rounds", type=int, default=200, help="for each level; default: 200")
    parser.add_argument("--table", choices=TABLES, default="2")
    parser.add_argument("--seed", default="0")
    given = parser.parse_args(arguments)
    if given.rounds < 1 or not set(given.levels) <= set(LEVELS):
        parser.error(f"it needs at least one round, and levels among {', '.join(LEVELS)}")
    by_level, are_near = {}, []
    for level in given.levels or LEVELS:
        by_level[level] = list(judged_matches(level, given.table, given.seed, given.rounds))
        are_near.append(report(level, by_level[level]))
    print(constants(by_level))
    return 0 if all(are_near) else 1


if __name__ == "__main__":
    sys.exit(main())

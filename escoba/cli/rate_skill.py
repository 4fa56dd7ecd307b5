"""Rates each level from its own plays, as the page rates a player: `python -m escoba.cli.rate_skill`."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from escoba.bots.levels import LEVELS
from escoba.bots.search import finish
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.grading import judge
from escoba.game.marks import Mark, mark_of
from escoba.game.players import Players, Seat
from escoba.game.skill import MatchSkill, skill_of

TABLES = {"2": (2, True), "3": (3, True), "4": (4, True), "4-sides": (4, False)}  # players, and partners
_DATE = "2027-01-01T00:00:00Z"
_UNJUDGED = Mark("forced", False, 0, 0, "cards")


def judged_match(level: str, table: str, seed: str, number: int, most_rounds: int) -> MatchSkill:
    """The level has seat 0, and meets each level in turn. The other seats' plays are not judged."""
    players, partners = TABLES[table]
    seats = Seat(level), *[Seat(LEVELS[number % len(LEVELS)])] * (players - 1)
    deals = sha256(f"skill/{seed}/{number}".encode()).hexdigest()
    leader = number + number // len(LEVELS)
    game = new_game(CLASSIC._replace(partners=partners), Players(seats), deals, _DATE, leader)
    marks: list[Mark] = []
    while not game.is_finished and len(game.match.points) < most_rounds:
        if game.match.to_play is None:
            game = game.next_round()
        view, move = game.match.view(0), finish(game.think())
        marks.append(mark_of(view, finish(judge(view, move))) if game.match.to_play == 0 else _UNJUDGED)
        game = game.play(move)
    skill = skill_of(game, dict(enumerate(marks)), 0)
    assert skill is not None
    return skill


def judged_matches(level: str, table: str, seed: str, rounds: int) -> Iterator[MatchSkill]:
    """The last is cut short, to make exactly that many rounds."""
    for number in count():
        yield (skill := judged_match(level, table, seed, number, rounds))
        if not (rounds := rounds - skill.rounds):
            return

"""What the summaries add up to. `skills` run from the oldest."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from escoba.engine.cards import DECK_SIZE, SEVENS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.habits import HABITS
from escoba.game.coach.rating import RECENT_MATCHES, Estimate, estimate, habit_losses, points_per_tenth
from escoba.game.coach.skill import MatchSkill
from escoba.slices import Search

_MOST_STEPS = 24  # in a chart
_MATCHES_IN_A_SLICE = 250
# A trend compares the two halves of the recent matches, once each is this long.
_TREND_MATCHES, _TREND_ROUNDS = 5, 20
_LEAST_CHANGE = 0.03  # in points a round
_ERRORS = 2  # chance goes further about one time in twenty


class Habit(NamedTuple):
    name: str
    hundredths: int  # of a point, lost a round
    trend: str | None  # "better", "worse" or "steady"; None while it is too early to tell


class Recent(NamedTuple):
    estimate: Estimate
    habits: list[Habit]  # the costliest first


def _mean_and_variance(matches: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """Of the loss a round, from each match's loss and rounds."""
    rounds = sum(count for _lost, count in matches)
    mean = sum(lost for lost, _count in matches) / rounds
    scatter = sum((lost - mean * count) ** 2 for lost, count in matches)
    return mean, scatter / rounds**2 * len(matches) / (len(matches) - 1)


def _trend(skills: Sequence[MatchSkill], habit: int) -> str | None:
    matches = [(one.habits[habit] * points_per_tenth(one.players, one.sides), one.rounds) for one in skills]
    halves = matches[: len(matches) // 2], matches[len(matches) // 2 :]
    if len(halves[0]) < _TREND_MATCHES or any(sum(one[1] for one in half) < _TREND_ROUNDS for half in halves):
        return None
    (before, one_variance), (after, other_variance) = map(_mean_and_variance, halves)
    if abs(after - before) <= max(_ERRORS * sqrt(one_variance + other_variance), _LEAST_CHANGE):
        return "steady"
    return "better" if after < before else "worse"


def recent_figures(skills: Sequence[MatchSkill]) -> Recent | None:
    found, losses = estimate(skills), habit_losses(skills)
    habits = [
        Habit(name, round(100 * losses[name]), _trend(skills[-RECENT_MATCHES:], HABITS.index(name)))
        for name in sorted(HABITS, key=lambda name: -losses[name])
    ]
    return Recent(found, habits) if found else None


class Dealt(NamedTuple):
    """How often some cards came to the player's hand."""

    times: int = 0
    expected: float = 0
    variance: float = 0
    most: int = 0  # that there could have been

    def after(self, skill: MatchSkill, times: int, cards: int) -> "Dealt":
        """A hand gets its share of what is not dealt to the table, drawn without replacement."""
        share = PLAYS_IN_A_ROUND / skill.players / DECK_SIZE
        expected = skill.rounds * cards * share
        variance = expected * (1 - share) * (DECK_SIZE - cards) / (DECK_SIZE - 1)
        most = self.most + skill.rounds * cards
        return Dealt(self.times + times, self.expected + expected, self.variance + variance, most)

    @property
    def ordinary(self) -> range:
        """The counts that at least nineteen players in twenty would have."""
        reach = _ERRORS * sqrt(self.variance)
        low, high = ceil(self.expected - reach - 0.5), floor(self.expected + reach + 0.5)
        return range(max(low, 0), min(high, self.most) + 1)


class Step(NamedTuple):
    """Some matches in a row."""

    date: str  # of the last
    estimate: Estimate  # after it
    luck: int  # in tenths
    rounds: int


class Career(NamedTuple):
    began: str
    matches: int
    steps: list[Step]
    seven_of_coins: Dealt
    sevens: Dealt

    @property
    def rounds(self) -> int:
        return sum(step.rounds for step in self.steps)

    @property
    def luck(self) -> int:
        return sum(step.luck for step in self.steps)


def career_figures(skills: Sequence[MatchSkill]) -> Search[Career]:
    """Of at least one match."""
    count, steps, of_coins, sevens = min(len(skills), _MOST_STEPS), [], Dealt(), Dealt()
    for start, end in pairwise(len(skills) * step // count for step in range(count + 1)):
        luck = rounds = 0
        for number, skill in enumerate(skills[start:end]):
            if not number % _MATCHES_IN_A_SLICE:
                yield
            luck, rounds = luck + skill.account.luck, rounds + skill.rounds
            of_coins = of_coins.after(skill, skill.sevens_of_coins, 1)
            sevens = sevens.after(skill, skill.sevens, SEVENS.bit_count())
        found = estimate(skills[max(end - RECENT_MATCHES, 0) : end])
        assert found
        steps.append(Step(skills[end - 1].date, found, luck, rounds))
    return Career(skills[0].date, len(skills), steps, of_coins, sevens)

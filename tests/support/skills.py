"""Summaries of how matches were played, made up rather than judged."""

import random
from itertools import groupby

from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import MatchSkill
from escoba.game.summary import month_of
from escoba.storage.saves import Saves
from escoba.storage.schema import SKILLS
from escoba.storage.skill_lines import SkillMonth, format_line
from tests.support.devices import MemoryStorage
from tests.support.histories import date_of_match


def skill(number=0, rounds=4, lost=None, **more):
    """`lost` gives tenths by habit. Its deals are ordinary, and its margin is all the player's doing."""
    habits = tuple((lost or {}).get(habit, 0) for habit in HABITS)
    dealt = round(1.8 * rounds), round(0.45 * rounds)
    figures = 2, 2, rounds, -sum(habits), 0, 0, *dealt, habits, ()
    return MatchSkill(date_of_match(number), f"{number:04x}", *figures)._replace(**more)


def career(matches):
    """Of a player who learns not to give sweeps away, and grows careless of the last capture."""
    chance = random.Random(matches)
    for number in range(matches):
        rounds, done = chance.randint(3, 6), number / matches
        usual = zip(HABITS, (8 - 6 * done, 0.3, 1, 1.5, 1.2, 0.8, 0.2 + 1.5 * done**4), strict=True)
        lost = {habit: round(rounds * tenths * chance.expovariate(1)) for habit, tenths in usual}
        held = [chance.random() < 0.45 for _seven in range(4 * rounds)]
        luck = {"margin": 10 * round(chance.gauss(0, 6)), "others": 11 * rounds}
        yield skill(number, rounds, lost, sevens=sum(held), sevens_of_coins=sum(held[:rounds]), **luck)


def storage_with(skills):
    storage = MemoryStorage()
    saves = Saves(storage)
    for month, some in groupby(sorted(skills), lambda one: month_of(one.date)):
        saves[SKILLS].add(SkillMonth(tuple(map(format_line, some))), month)
    return storage

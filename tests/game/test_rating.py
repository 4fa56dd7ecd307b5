"""The rating, on made-up summaries. tests/cli/test_rate_skill.py rates real plays."""

import pytest

from escoba.bots.registry import BOTS
from escoba.game.coach.rating import (
    RECENT_MATCHES,
    costliest_habit,
    current_rating,
    estimate,
    habit_losses,
    nearest_level,
    rating_from,
)
from tests.support.skills import career, skill

MASTER = BOTS["master"].rating


def losing(tenths, matches, habit="cards", **more):
    return [skill(lost={habit: 4 * tenths}, **more)] * matches


def test_a_point_a_round_is_two_hundred_below_the_master():
    assert [rating_from(lost, 4) for lost in (0, 40, 80)] == [MASTER, MASTER - 200, MASTER - 400]
    assert current_rating(losing(10, 30)) == MASTER - 200
    assert [nearest_level(rating) for rating in (100, 1010, 1110)] == ["beginner", "easy", "medium"]


def test_one_dreadful_round_does_not_give_a_negative_rating():
    assert rating_from(150, 1) == 100


def test_nothing_is_said_of_no_matches():
    assert (estimate([]), current_rating([]), costliest_habit([])) == (None, None, None)
    assert costliest_habit([skill()]) is None


@pytest.mark.parametrize(("players", "sides"), [(3, 3), (4, 2), (4, 4)])
def test_a_loss_counts_for_more_where_a_seat_has_fewer_plays(players, sides):
    found = estimate(losing(5, 5, players=players, sides=sides))
    assert found.rating == rating_from(20, 4, players, sides) < rating_from(20, 4)
    assert found.reach > estimate(losing(5, 5)).reach


def test_recent_play_counts_most_and_old_play_not_at_all():
    weak, strong = losing(20, 25, "coins"), losing(5, 25, "sevens")
    # A hundred rounds halve a weight, so the later half counts double.
    assert current_rating(weak + strong) == MASTER - 200
    assert current_rating(strong + weak) == MASTER - 300
    assert estimate(weak + losing(5, RECENT_MATCHES)) == estimate(losing(5, RECENT_MATCHES))
    assert costliest_habit(losing(7, 25, "coins") + strong) == "sevens"


def test_the_interval_narrows_with_play_and_is_wide_after_one_flawless_round():
    few, some, many = (estimate(losing(10, matches)) for matches in (1, 5, 100))
    assert few.reach > 2 * some.reach > 4 * many.reach > 0
    assert (few.is_provisional, some.is_provisional) == (True, False)
    assert estimate([skill(rounds=1)]).reach > 200


def test_the_habits_add_up_to_the_rating():
    skills = [*career(60), skill(lost={"coins": 30}, players=3, sides=3)]
    assert MASTER - 200 * sum(habit_losses(skills).values()) == pytest.approx(current_rating(skills), abs=5)

"""Trends, luck and the sevens that were dealt."""

import random
from math import comb

import pytest

from escoba.engine.cards import DECK_SIZE, SEVENS, holds
from escoba.engine.match import Match
from escoba.engine.rules import CLASSIC
from escoba.features.progress.figures import Dealt, career_figures, recent_figures
from escoba.game.coach.rating import estimate
from escoba.slices import finish
from tests.support.skills import career, skill


def trends(skills):
    return {habit.name: habit.trend for habit in recent_figures(skills).habits}


def test_a_trend_needs_enough_play_and_a_change_beyond_chance():
    before = [skill(lost={"coins": lost + 20, "cards": 2, "sevens": 9 * lost}) for lost in (0, 4, 1, 3, 2)]
    after = [skill(lost={"coins": lost, "cards": 12, "sevens": 11 * lost}) for lost in (0, 4, 1, 3, 2)]
    found = trends(before + after)
    assert [found[name] for name in ("coins", "cards", "sevens", "last-capture")] == [
        *("better", "worse", "steady", "steady")
    ]
    assert set(trends(before + after[:4]).values()) == {None}
    assert set(trends([one._replace(rounds=1) for one in before + after]).values()) == {None}


def test_a_player_who_does_not_change_is_seldom_told_otherwise():
    chance = random.Random(0)
    players = [[skill(lost={"coins": round(chance.expovariate(0.1))}) for _ in range(20)] for _ in range(200)]
    assert sum(trends(skills)["coins"] != "steady" for skills in players) <= 20


@pytest.mark.parametrize("matches", [1, 7, 333])
def test_the_steps_cover_every_match_and_end_at_the_rating(matches):
    skills = list(career(matches))
    found = finish(career_figures(skills))
    assert found.luck == sum(one.margin + one.lost - one.others for one in skills)
    assert found.rounds == sum(one.rounds for one in skills)
    assert found.sevens.times == sum(one.sevens for one in skills)
    assert (len(found.steps), found.steps[-1].estimate) == (min(matches, 24), estimate(skills))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_expected_sevens_are_those_of_the_cards_that_a_seat_really_gets(players):
    match, held = Match(CLASSIC, players, 0).deal(tuple(range(DECK_SIZE))), 0
    while match.to_play is not None:
        held, match = held + (match.to_play == 0), match.play(match.round.legal_moves()[0])
    sevens = sum(holds(SEVENS, card) for card in range(DECK_SIZE))
    chances = [comb(sevens, n) * comb(DECK_SIZE - sevens, held - n) / comb(DECK_SIZE, held) for n in range(5)]
    mean = sum(n * chance for n, chance in enumerate(chances))
    variance = sum((n - mean) ** 2 * chance for n, chance in enumerate(chances))
    found = finish(career_figures([skill(rounds=10, players=players, sides=players)]))
    assert found.sevens[1:3] == pytest.approx((10 * mean, 10 * variance))
    assert found.seven_of_coins.expected == pytest.approx(10 * held / DECK_SIZE)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rounds", [1, 4, 30, 400])
def test_ordinary_chance_takes_in_nineteen_players_in_twenty_and_nothing_impossible(players, rounds):
    share, ordinary = 0.9 / players, Dealt().after(skill(rounds=rounds, players=players), 0, 1).ordinary
    assert 0 <= ordinary[0] <= ordinary[-1] <= rounds
    covered = sum(comb(rounds, n) * share**n * (1 - share) ** (rounds - n) for n in ordinary)
    assert 0.95 <= covered <= (0.97 if rounds == 400 else 1.001)

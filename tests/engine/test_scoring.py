import random

import pytest

from escoba.engine.cards import holds, set_of
from escoba.engine.match import Match
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES, SETENTA
from escoba.engine.scoring import CATEGORIES, margin, points_of, score, whole_margin
from escoba.game.players import DUEL
from escoba.ui.categories import CATEGORY_WORDS, measure_text, reason_text
from tests.support.positions import cards

POINTS = SETENTA._replace(fourth="setenta-points")


def fourth(rules, *piles):
    return score(rules, [cards(pile) for pile in piles], [0] * len(piles))[-1]


def test_each_category_is_worth_one_point_and_so_is_each_sweep():
    piles = [cards("7o 1c"), cards("1o 2o 7c 7e")]
    assert [category.points for category in score(CLASSIC, piles, [2, 0])] == [
        (2, 0),
        (1, 0),
        (0, 1),
        (0, 1),
        (0, 1),
    ]


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA, POINTS._replace(ties="all")])
def test_a_side_with_none_of_a_category_never_scores_it(rules):
    assert points_of(score(rules, [0, 0, 0], [0, 0, 0])) == (0, 0, 0)


@pytest.mark.parametrize(
    ("ties", "points", "reason"),
    [("all", (1, 1), "A tie: both score."), ("none", (0, 0), "A tie: nobody scores.")],
)
def test_the_score_panel_and_the_engine_agree_about_a_tie(ties, points, reason):
    category = fourth(CLASSIC._replace(ties=ties), "7o 7c", "7e 7b")
    assert (category.points, reason_text(category, DUEL)) == (points, reason)


def test_only_the_sides_tied_for_the_most_share_a_point():
    assert fourth(CLASSIC, "7o", "1o", "7c").points == (1, 0, 1)
    assert fourth(CLASSIC._replace(ties="none"), "7o", "7e 7b", "7c").points == (0, 1, 0)


@pytest.mark.parametrize(
    ("rules", "better", "worse"),
    [
        (SETENTA, "7o 7c 6e 1b", "7e 7b 6o 5c"),
        (SETENTA, "7e 7b 6o 5c", "7o 7c 1e 1b"),
        (SETENTA, "7o 7c 7e 10b", "7b 6o 6c 6e"),
        (POINTS, "7b 6o 6c 6e", "7o 7c 7e 10b"),
        (SETENTA, "2o 8c 8e 8b", "10o 10c 10e 10b"),
        (SETENTA, "8o 8c 8e 8b", "7o 7c 7e 6o"),
        (POINTS, "8o 8c 8e 8b", "7o 7c 7e 6o"),
    ],
)
def test_primes_rank_as_the_rules_say_and_need_every_suit(rules, better, worse):
    assert fourth(rules, better, worse).points == (1, 0)
    assert fourth(rules, worse, better).points == (0, 1)


def test_the_courts_are_equal_in_a_prime():
    assert fourth(SETENTA._replace(ties="all"), "8o 8c 8e 8b", "10o 9c 10e 9b").points == (1, 1)


def test_a_prime_takes_one_card_from_each_suit():
    pile = "7o 6o 1o 2c 10c 3e 9b"
    assert measure_text(fourth(SETENTA, pile, ""), 0, cards(pile)) == "7-3-2-9"
    assert fourth(POINTS, pile, "").measures == (21 + 12 + 13 + 10, 0)


@pytest.mark.parametrize(
    ("totals", "winner"),
    [
        ((14, 3), None),
        ((15, 14), 0),
        ((15, 16), 1),
        ((15, 15), None),
        ((40, 40), None),
        ((16, 16, 3), None),
        ((15, 15, 16), 2),
    ],
)
def test_a_match_is_won_only_by_a_lone_leader_at_the_target(totals, winner):
    assert Match(CLASSIC, len(totals), 0, points=(totals,)).winner == winner


def test_every_category_is_scored_under_some_rules_and_has_its_words():
    every = [CLASSIC._replace(fourth=fourth, bonuses=BONUSES) for fourth in OPTION_VALUES["fourth"]]
    scored = {category.rule for rules in every for category in score(rules, [0, 0], [0, 0])}
    assert (scored, CATEGORY_WORDS.keys()) == (set(CATEGORIES.values()), CATEGORIES.keys())


@pytest.mark.parametrize("rule", CATEGORIES.values(), ids=CATEGORIES)
def test_a_further_card_never_lowers_a_measure_and_only_a_deciding_one_raises_it(rule):
    chance = random.Random(0)
    for _ in range(300):
        card, *rest = chance.sample(range(40), chance.randint(1, 30))
        ours, theirs = set_of(rest[::2]), set_of(rest[1::2])
        before, after = rule.measures([ours, ours | 1 << card], [0, 0])
        assert before == after or (before < after and holds(rule.deciding_cards(ours, theirs), card))


def test_a_margin_is_the_lead_over_the_mean_of_the_others():
    assert [margin(points, 0) for points in ((4, 1), (1, 4, 1))] == [3, -1.5]
    assert [whole_margin((1, 4, 1), side) for side in range(3)] == [-1, 3, -1]

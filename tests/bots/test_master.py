import random
from functools import cache

import pytest

from escoba.bots.levels import choose, think
from escoba.bots.master.beliefs import card_weights, sample_hands
from escoba.bots.master.fitted import WEIGHTS
from escoba.bots.master.match_odds import WON, MatchOdds, category_outcomes
from escoba.bots.master.odds import CERTAIN, Dice, chance
from escoba.bots.master.outlook import POINT, Outlook
from escoba.bots.master.playouts import Playout
from escoba.bots.master.policy import Policy
from escoba.bots.worth import move_worth
from escoba.cli.fit_master import fit_table
from escoba.engine.cards import SEVEN_OF_COINS, holds, set_of, total_of
from escoba.engine.moves import Move, legal_moves
from escoba.engine.notation import format_move, parse_card
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import CLASSIC, SETENTA
from escoba.engine.scoring import margin
from escoba.game import analysis
from escoba.slices import finish
from tests.support import brute_force
from tests.support.positions import after, dealt, last_hand, record

POINTS = SETENTA._replace(fourth="setenta-points")


def move_of(match, level="master"):
    return format_move(choose(level, match.view(match.to_play), 1))


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA, POINTS._replace(ties="all")])
def test_it_is_exact_all_through_a_two_player_last_hand(rules):
    for seed in range(12):
        match = last_hand(rules, 2, seed)
        while match.to_play is not None:
            margins, move = brute_force.Game(format_record(match)).margins(), move_of(match)
            assert margins[move] == max(margins.values())
            match = after(match, move)


def test_it_is_exact_in_the_crowded_last_hand():
    match = parse_record(record("crowded-last-hand"))
    found = analysis.margins(match)
    assert found[choose("master", match.view(match.to_play), 1)] == max(found.values())


def test_past_its_budget_it_estimates_rather_than_stall():
    match = last_hand(POINTS, 2, 119, evens=20)  # beyond even the solver's full limit
    view = match.view(match.to_play)
    assert 200 < sum(1 for _ in think("master", view, 1)) < 500
    assert choose("master", view, 1) in view.legal_moves()


def test_in_the_last_hand_it_puts_the_match_before_the_margin():
    @cache
    def result(match, seat):
        if match.to_play is None:
            return 0 if match.winner is None else 1 if match.winner == seat else -1
        results = [result(match.play(move), seat) for move in match.round.legal_moves()]
        return max(results) if match.to_play == seat else min(results)

    margin_would_fail = 0
    for seed, totals in [(129, (10, 12)), (221, (12, 10)), *((seed, (13, 12)) for seed in range(20))]:
        start = last_hand(CLASSIC, 2, seed)
        close, seat = start._replace(points=(totals,)), start.to_play
        assert result(after(close, move_of(close)), seat) == result(close, seat)
        margin_would_fail += result(after(close, move_of(start)), seat) < result(close, seat)
    assert margin_would_fail


def match_worth(totals, *categories):
    view = dealt("1o 2o 3o", "1c 2c 3c", table="10o 10c 10e 10b").view(0)._replace(totals=totals)
    points = [[0, 0], *([own * POINT // 2, (2 - own) * POINT // 2] for own in categories)]
    return finish(MatchOdds(view, 0).worth((0, 0), points))


def test_near_the_end_it_shuns_risk_when_ahead_and_seeks_it_when_behind():
    # Two categories each for sure, or four even chances: the expected margin is the same.
    sure, gamble = (2, 2, 0, 0), (1, 1, 1, 1)
    assert match_worth((14, 13), *sure) == WON > match_worth((14, 13), *gamble)
    assert match_worth((13, 14), *sure) == 0
    assert match_worth((13, 14), *gamble) == WON * 5 // 16


@pytest.mark.parametrize(
    ("chances", "outcomes"),
    [
        ((7000, 5000), {(1, 0): 5000, (0, 1): 3000, (1, 1): 2000}),
        ((2000, 5000), {(1, 0): 2000, (0, 1): 5000, (0, 0): 3000}),
        ((CERTAIN, 0, CERTAIN), {(1, 0, 1): CERTAIN}),
    ],
)
def test_a_categorys_chances_give_its_ties(chances, outcomes):
    assert {scored: likelihood for likelihood, scored in category_outcomes(chances)} == outcomes


def test_a_declined_capture_makes_its_cards_unlikely_but_not_impossible():
    # An eight would have taken the seven of Coins.
    view = after(dealt("1b 2b 3b", "1c 2c 3c", table="7o 10c 10e 10b"), "1b").view(1)
    weights = finish(card_weights(view, Policy(CLASSIC)))[0]
    assert 0 < 5 * weights[parse_card("8c")] < weights[parse_card("2e")]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_sampled_hands_are_deals_of_the_unseen_cards(players):
    for match in (last_hand(CLASSIC, players, 3), last_hand(CLASSIC, players, 3).rewound(0, 14)):
        view = match.view(match.to_play)
        deals = finish(sample_hands(view, Policy(CLASSIC), Dice(1, 0), 50))
        assert deals.total() == 50
        for hands in deals:
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert sum(hands).bit_count() == sum(view.hand_sizes)
            assert (hands[view.seat], sum(hands) & ~view.unseen) == (view.hand, view.hand)


def test_the_playout_policy_finds_the_richest_legal_play():
    shuffler, policy = random.Random(1), Policy(CLASSIC)
    for _ in range(300):
        drawn = shuffler.sample(range(40), shuffler.randint(3, 13))
        hand, table = set_of(drawn[:3]), set_of(drawn[3:])
        rating, card, taken = policy.best(hand, table, total_of(table), 0, 0, 0)
        worths = {move: move_worth(move, table, CLASSIC) for move in legal_moves(hand, table)}
        assert worths[Move(card, taken)] == rating == max(worths.values())


def test_in_a_playout_a_partners_capture_is_its_own():
    match = dealt("2c 9c 9e", "9o 9b 10o", "8c 8e 8b", "2e 2b 2o", table="7o 10c 10e 10b")
    view = match.view(0)
    ending = Playout(view, Policy(CLASSIC)).ending(match.round.hands, Move(parse_card("2c")))
    assert holds(ending.piles[0], SEVEN_OF_COINS)
    _, seven_of_coins, *_ = Outlook(view).points(ending)
    assert margin(seven_of_coins, 0) == POINT


def test_its_numbers_are_fixed():
    dice = Dice(-5, 3)
    assert [dice.below(1000) for _ in range(3)] == [836, 691, 559]
    assert [chance(steps) for steps in (-9999, -64, 0, 64, 9999)] == [0, 2704, 5000, 7295, 9999]


def test_a_small_fit_comes_near_the_weights_that_ship():
    fitted = fit_table("another seed", 600, 2, 2)
    assert fitted.keys() == WEIGHTS[2, 2].keys()
    for name in ("cards", "coins", "sevens", "setenta"):
        assert fitted[name, 0][0] == pytest.approx(WEIGHTS[2, 2][name, 0][0], rel=0.25)

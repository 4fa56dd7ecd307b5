"""The bots and the solver under the options that came after the first edition."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from escoba.bots.levels import choose
from escoba.bots.master.countback import countback_chances
from escoba.bots.master.odds import CERTAIN
from escoba.bots.master.standings import Race
from escoba.bots.worth import cards_worth
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record
from escoba.engine.rules import BONUSES, CLASSIC, RULE_SETS
from escoba.game.analysis import choices, deciding_categories
from tests.support.brute_force import Game
from tests.support.positions import cards, last_hand, lopsided_last_hand, random_rules, with_piles
from tests.support.requests import ask

NO_FOURTH = CLASSIC._replace(fourth="none")
COUNTBACK = CLASSIC._replace(fourth="countback")


def move_of(view, rules, level="master"):
    return format_move(choose(level, view._replace(rules=rules._replace(partners=view.rules.partners)), 1))


def test_the_solver_agrees_with_brute_force_under_random_rules():
    decided = Counter()
    for seed in range(150):
        rules, players = random_rules(seed), 4 if seed % 10 == 0 else 2
        match = (lopsided_last_hand if seed % 3 else last_hand)(rules, players, seed)
        while len(match.round.moves) < 30:
            match = match.play(match.round.legal_moves()[0])
        decided.update(deciding_categories(choices(match)))
        while match.to_play is not None:
            found = ask(op="solve", record=format_record(match))["margins"]
            assert found == Game(format_record(match)).margins(), seed
            match = match.play(parse_move(max(found)))
    assert all(decided[name] >= 3 for name in ("countback", *BONUSES)), decided


def test_the_solver_refuses_four_sides():
    match = last_hand(CLASSIC._replace(partners=False), 4, 0)
    assert "needs two sides, and this match has 4" in ask(op="solve", record=format_record(match))["error"]


@pytest.mark.parametrize(
    ("rules", "worths"),
    [
        (NO_FOURTH, [6, 22, 6, 6, 122]),
        (COUNTBACK, [6, 22, 18, 39, 155]),
        (RULE_SETS["bonus"], [7, 24, 7, 52, 169]),
    ],
)
def test_a_cards_worth_follows_the_rules(rules, worths):
    assert [cards_worth(cards(code), rules) for code in ("2c", "2o", "6c", "7c", "7o")] == worths


# The other levels put a habit before what the rules make a card worth.
@pytest.mark.parametrize("level", ["easy", "medium", "counter", "master"])
def test_a_seven_is_an_ordinary_card_when_there_is_no_fourth(level):
    view = with_piles("8c 5c 3b", "7b 10o 10b 9e 9c", "7o 8e 7c 1o 2o 1c 2c 4b", "7e 8b 3o 4o 5o 3c 4c 1e 2e")
    assert (move_of(view, CLASSIC, level), move_of(view, NO_FOURTH, level)) == ("8c+7b", "5c+10o")


def test_with_the_sevens_level_master_plays_for_the_sixes_of_a_countback():
    view = with_piles("9c 5c 3b", "6b 10o 10b 8e 8c", "7o 7c 6c 1o 2o 1c 2c 9b", "7e 7b 6e 3o 4o 8o 3c 4c 1e")
    assert (move_of(view, CLASSIC), move_of(view, COUNTBACK)) == ("5c+10o", "9c+6b")


@pytest.mark.parametrize("is_ours", [True, False], ids=["wins it", "denies it"])
@pytest.mark.parametrize(
    ("bonus", "near", "other", "usual", "move"),
    [
        ("all-sevens", "7o 7c 7e 8e 1o 2o 1c 2c", "8b 3o 4o 5o 3c 4c 1e 2e 4b", "5c+10o", "8c+7b"),
        ("all-coins", "1o 2o 3o 4o 5o 6o 7o 8o 9o", "7c 8b 3c 4c 1e 2e 4b 1c", "8c+7b", "5c+10o"),
    ],
)
def test_master_takes_the_card_that_decides_a_bonus(bonus, near, other, usual, move, is_ours):
    view = with_piles("8c 5c 3b", "7b 10o 10b 9e 9c", *((near, other) if is_ours else (other, near)))
    assert (move_of(view, CLASSIC), move_of(view, CLASSIC._replace(bonuses=(bonus,)))) == (usual, move)


def test_master_hurries_to_ten_cards_to_deny_a_bonus():
    theirs = "2e 4o 9c 5o 10o 7c 1b 1c 8c 6b 10b 9o 8e 1e 8o 7o 2o 6o"
    view = with_piles("6e 2b 4e", "5e 5c 5b 3c", "3b 1o 10c 8b 7b 9b", theirs)
    under_ten = CLASSIC._replace(bonuses=("under-ten",))
    assert (move_of(view, CLASSIC), move_of(view, under_ten)) == ("4e", "2b+3c+5c+5e")


def test_master_goes_for_a_bonus_with_four_sides():
    view = with_piles("8c 5c 3b", "7b 10o 10b 9e 9c", "7o 7c 7e 1o", "2o 3o 8e", "4o 4c", "8b 4e")
    assert (move_of(view, CLASSIC), move_of(view, RULE_SETS["bonus"])) == ("5c+10o", "8c+7b")


@pytest.mark.parametrize("ties_score", [False, True])
def test_a_countbacks_chances_are_those_of_dealing_out_the_cards_left(ties_score):
    races = [Race((1, 1, 0), 2, 0), Race((1, 1, 1), 1, 0), Race((2, 2, 0), 0, 0), Race((1, 1, 0), 2, 0)]
    left = [rank for rank, race in enumerate(races) for _ in range(race.variance)]
    expected = [Fraction()] * 3
    for takers in product(range(3), repeat=len(left)):
        counts = [[race.measures[side] for race in races] for side in range(3)]
        for rank, side in zip(left, takers, strict=True):
            counts[side][rank] += 1
        for side in range(3):
            if counts[side] == max(counts) and (ties_score or counts.count(max(counts)) == 1):
                expected[side] += Fraction(CERTAIN, 3 ** len(left))
    found = countback_chances(races, (1, 1, 1), ties_score=ties_score)
    assert found == pytest.approx(list(map(float, expected)), abs=10)

from itertools import product
from random import Random

import pytest

from escoba.engine.cards import DECK_SIZE, SEVENS, SUITS, cards_in
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES
from escoba.engine.scoring import Bonus, points_of, score
from escoba.game.scorekeeping.counted_round import CountedRound, blank_round, leaders_of

EVERY_RULES = [
    CLASSIC._replace(fourth=fourth, ties=ties, bonuses=BONUSES)
    for fourth, ties in product(OPTION_VALUES["fourth"], OPTION_VALUES["ties"])
]


def lopsided_piles(dice, sides):
    """Fair piles would hardly ever hold a bonus, a wide tie or a missing suit."""
    weights = [dice.choice((1, 1, 1, 4, 12)) for _ in range(sides)]
    owners = dice.choices(range(sides), weights, k=DECK_SIZE)
    if dice.random() < 0.3:
        owners = [(card // 10 + card % 10 * dice.choice((0, 1, 1))) % sides for card in range(DECK_SIZE)]
    for cards in dice.sample((*SUITS, SEVENS), dice.randrange(3)):
        owner = dice.randrange(sides)
        for card in cards_in(cards):
            owners[card] = owner
    return [sum(1 << card for card, owner in enumerate(owners) if owner == side) for side in range(sides)]


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_any_sharing_of_the_deck_is_possible_and_scores_as_in_the_engine(sides):
    dice = Random(sides)
    for rules in EVERY_RULES * 150:
        lines = score(rules, lopsided_piles(dice, sides), [0] * sides)
        answers = {
            line.name: leaders_of(line.measures, rules)
            for line in lines[1:]
            if any(line.points) or not isinstance(line.rule, Bonus)
        }
        counted = CountedRound(rules, (0,) * sides, answers)
        assert (counted.settled(), counted.points) == (counted, points_of(lines))


def counted(sides, fourth="sevens", ties="all", sweeps=(), **answers):
    rules = CLASSIC._replace(fourth=fourth, ties=ties, bonuses=BONUSES)
    names = {name: "seven-of-coins" if name == "velo" else name.replace("_", "-") for name in answers}
    leaders = {names[name]: tuple(map(int, given)) for name, given in answers.items()}
    return CountedRound(rules, (*sweeps, 0, 0, 0, 0)[:sides], leaders)


IMPOSSIBLE = {
    "a tied seven of Coins": counted(2, velo="01"),
    "nobody with the most cards": counted(2, cards=""),
    "forty cards in three equal piles": counted(3, cards="012"),
    "ten Coins in three": counted(3, coins="012"),
    "ten Coins in four": counted(4, coins="0123"),
    "four sevens in three": counted(4, sevens="012"),
    "two sevens each, and a fifth": counted(3, velo="2", sevens="01"),
    "the same in a countback": counted(3, "countback", velo="2", countback="01"),
    "three of four level in a countback": counted(4, "countback", countback="012"),
    "three equal setentas": counted(3, "setenta", setenta="012"),
    "all the sevens but one": counted(2, velo="0", all_sevens="1"),
    "all the sevens, but not the most": counted(2, sevens="0", all_sevens="1"),
    "all the sevens, and a tie": counted(2, ties="none", sevens="", all_sevens="1"),
    "all the sevens, and no setenta": counted(2, "setenta-points", setenta_points="", all_sevens="1"),
    "all the Coins but the seven": counted(2, velo="0", all_coins="1"),
    "all the Coins, but not the most": counted(2, coins="01", all_coins="1"),
    "a setenta with no Coin": counted(2, "setenta", setenta="0", all_coins="1"),
    "one seven of Coins in two sets": counted(2, "none", all_coins="0", all_sevens="1"),
    "under ten, with the most cards": counted(2, cards="0", under_ten="1"),
    "under ten, and level": counted(3, ties="none", cards="", under_ten="1"),
    "under ten, with ten Coins": counted(2, all_coins="0", under_ten="1"),
    "under ten, with five sweeps": counted(2, sweeps=(5, 0), under_ten="1"),
    "under ten, with a whole suit": counted(2, "setenta", setenta="", under_ten="1"),
    "six Coins and a level countback in nine cards": counted(
        2, "countback", coins="0", countback="01", under_ten="1"
    ),
    "a countback shared without a Coin": counted(4, "countback", countback="02", all_coins="1"),
    "ten Coins beside three piles of eleven": counted(4, cards="123", all_coins="0"),
    "thirteen cards in a pile of ten": counted(4, cards="0123", all_coins="0", all_sevens="0"),
    "fifteen fifteens in a deck of 220": counted(2, sweeps=(8, 7)),
    "more sweeps than plays": counted(4, sweeps=(12,)),
    "eleven sweeps, and the fewest cards": counted(2, sweeps=(11, 0), cards="1"),
}


@pytest.mark.parametrize("name", IMPOSSIBLE)
def test_an_impossible_round_is_not_kept(name):
    entry = IMPOSSIBLE[name]
    assert not entry.is_possible or entry.settled() != entry


def test_a_bonus_answers_what_it_implies_and_gives_way_to_a_later_change():
    entry = counted(3).answered("all-coins", (1,)).answered("all-sevens", (1,))
    assert (entry.unanswered, entry.points) == (["cards"], (0, 5, 0))
    assert entry.answered("seven-of-coins", (0,)).answers.keys() == {"seven-of-coins", "coins", "sevens"}
    assert counted(2).answered("under-ten", (0,)).answers["cards"] == (0,)


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_whatever_is_chosen_a_round_can_be_finished(sides):
    dice = Random(sides)
    for rules in EVERY_RULES * 4:
        entry = blank_round(rules, sides)
        for _ in range(dice.randrange(20)):
            side = dice.choice((0, dice.randrange(sides)))
            more = entry.with_sweeps(side, entry.sweeps[side] + 1)
            entry = more if more.is_possible else entry
        for rule in dice.sample(entry.questions, 4):
            if choices := entry.choices(rule.name):
                entry = entry.answered(rule.name, dice.choice(choices))
        while entry.unanswered:
            entry = entry.answered(name := entry.unanswered[0], dice.choice(entry.choices(name)))
        assert entry.is_possible

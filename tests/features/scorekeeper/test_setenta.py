from random import Random

import pytest

from escoba.engine.cards import DECK_SIZE, set_of
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES, RULE_SETS, SETENTA
from escoba.features.scorekeeper.best_cards import BestCards, ranked
from escoba.game.scorekeeping.counted_round import blank_round
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show

POINTS = RULE_SETS["argentina"]
ALL_BONUSES = POINTS._replace(bonuses=tuple(BONUSES))
# Three sevens and a court win card by card, but 73 points lose to 75.
SPLIT = "7o 7c 7e 10b 6o 6c 6e 7b"


def asked(rules, codes, names=("Ana", "Luis")):
    tab = Scorer.seating(*names, rules=rules).press("score-round").press("setenta")
    for code in codes.split():
        tab.press("best", code)
    return tab


@pytest.mark.parametrize(
    ("rules", "codes", "texts", "answer"),
    [
        (
            SETENTA,
            SPLIT,
            {
                *("The setenta goes to Ana.", "7-7-7-10", "7-6-6-6"),
                "Compared with Luis, best card first, the first difference decides: the 7 of Cups beats the 6"
                " of Coins.",
            },
            (0,),
        ),
        (POINTS, SPLIT, {"The setenta goes to Luis.", "75 beats 73.", "21 + 21 + 21 + 10 = 73"}, (1,)),
        (POINTS, "7o 7c 7e none 2o 2c 2e 7b", {"Nobody else has all four suits.", "lacks a suit"}, (1,)),
        (POINTS, "7o none none", {"Nobody scores the setenta."}, ()),
        (SETENTA, "7o 7c 8e 6b 6o 10c 7e 7b", {"A tie between Ana and Luis.", "A tie: nobody scores."}, ()),
        (SETENTA._replace(ties="all"), "7o 7c 6e 6b 6o 6c 7e 7b", {"Each scores a point."}, (0, 1)),
    ],
)
def test_the_answer_is_explained_and_fills_in_the_round(rules, codes, texts, answer):
    tab = asked(rules, codes)
    assert texts <= on_show(tab)
    answers = tab.press("fill-in").screen.counted.answers
    assert (answers["seven-of-coins"], answers[rules.fourth]) == ((0,), answer)


def test_a_card_cannot_be_named_twice_and_can_be_changed():
    tab = asked(POINTS, "7o 7c 7e 10b")
    assert (tab.offers("best", "7o"), tab.offers("best", "6o")) == (False, True)
    assert "Ana: best card in Batons?" in on_show(tab.press("previous"))
    for code in ("10b", "6o", "6c", "6e", "6b"):
        tab.press("best", code)
    assert "Look again: somebody must have taken the 7 of Batons." in on_show(tab)
    assert "84 beats 72." in on_show(tab.press("change", "0:3").press("best", "7b"))


def test_rules_with_no_setenta_get_either_answer_and_no_point():
    tab = asked(CLASSIC, SPLIT)
    assert "The setenta goes to Ana." in on_show(tab)
    assert "The setenta goes to Luis." in on_show(tab.press("way", "setenta-points"))
    assert tab.press("fill-in").screen.counted.answers == {"seven-of-coins": (0,), "sevens": (0,)}


@pytest.mark.parametrize(
    ("codes", "decided"),
    [
        ("7o 7c 7e 7b 6o 6c 6e 6b", {"seven-of-coins": (0,), "all-sevens": (0,)}),
        ("none 7o 7c 6e 6b", {}),  # somebody must have the other sevens
        ("7o 6c 6e 6b 2o 7c 7e 7b", {"seven-of-coins": (0,), "coins": (0,)}),
        ("7o 7c 6e 6b none", {"seven-of-coins": (0,), "coins": (0,), "all-coins": (0,)}),
        (
            "8o 8c 8e 9b 7o 7c 7e 7b",
            dict.fromkeys(("seven-of-coins", "cards", "coins", "all-sevens"), (1,)),
        ),
    ],
)
def test_whatever_else_the_cards_decide_is_marked(codes, decided):
    answers = asked(ALL_BONUSES, codes).press("fill-in").screen.counted.answers
    assert answers.items() >= decided.items()
    assert not decided or answers.keys() == {"setenta-points", *decided}


def test_an_earlier_answer_stays_unless_the_cards_rule_it_out():
    tab = Scorer.seating("Ana", "Luis", rules=ALL_BONUSES).press("score-round").mark(all_sevens=0, cards=1)
    tab.press("setenta")
    for code in ("7o", "7c", "7e", "6b", "6o", "6c", "6e", "7b"):
        tab.press("best", code)
    assert "These cards also decide: Seven of Coins." in on_show(tab)
    answers = tab.press("fill-in").screen.counted.answers
    assert answers == {"seven-of-coins": (0,), "cards": (1,), "setenta-points": (0,)}


@pytest.mark.parametrize("seed", range(8))
def test_what_is_marked_is_true_of_the_piles_and_no_whole_set_of_sevens_is_missed(seed):
    dice = Random(seed)
    for _ in range(40):
        sides = dice.randint(2, 4)
        fourth, ties = (dice.choice(OPTION_VALUES[option]) for option in ("fourth", "ties"))
        rules = ALL_BONUSES._replace(fourth=fourth, ties=ties, partners=False)
        weights = [dice.choice([1, 1, 20]) for _side in range(sides)]
        owners = dice.choices(range(sides), weights, k=DECK_SIZE)
        piles = [set_of(card for card in range(DECK_SIZE) if owners[card] == side) for side in range(sides)]
        cards = BestCards(sides)
        while place := cards.next_place:
            cards.named[place] = next((card for card in ranked(place[1]) if owners[card] == place[0]), None)
        blank = blank_round(rules, sides)
        answers = cards.known.filled(blank, {}).answers
        for rule in blank.questions:
            points = rule.award(rule.measures(piles, ()), rules)
            scorers = tuple(side for side in range(sides) if points[side])
            assert answers.get(rule.name, scorers) == scorers
            if rule.name == "seven-of-coins" or (sides == 2 and rule.name in ("all-sevens", "all-coins")):
                assert answers.get(rule.name, ()) == scorers

import pytest

from escoba.engine.rules import CLASSIC, RULE_SETS, SETENTA
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show

POINTS = RULE_SETS["argentina"]
# Three sevens and a court win card by card, but 73 points lose to 75.
SPLIT = "7o 7c 7e 10b 6o 6c 6e 7b"


def asked(rules, codes, names=("Ana", "Luis")):
    tab = Scorer.seating(*names, rules=rules).press("setenta")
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
    assert tab.press("fill-in").screen.counted.answers == {"seven-of-coins": (0,), rules.fourth: answer}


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
    assert not tab.offers("fill-in")

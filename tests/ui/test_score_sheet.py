"""House rules and four sides, as the table and its score sheet tell them."""

import re

import pytest

from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.engine.scoring import score
from escoba.game.players import DUEL, against
from escoba.ui.categories import measure_text, reason_text
from tests.support.histories import history_of, played
from tests.support.positions import cards, dealt, every_bonus, played_out
from tests.support.screens import on_show
from tests.support.tabs import Tab

COUNTBACK = CLASSIC._replace(fourth="countback")
COINS = " ".join(f"{value}o" for value in range(1, 11))
BONUS_TITLES = {"All the Coins", "All the sevens", "Rivals under ten"}


def told(rules, name, *texts):
    piles = [cards(text) for text in texts]
    category = next(line for line in score(rules, piles, [0] * len(piles)) if line.name == name)
    return [measure_text(category, *side) for side in enumerate(piles)], reason_text(category, DUEL)


@pytest.mark.parametrize(
    ("piles", "measures", "reason"),
    [
        (("7o 7c 7e", "7b 6o 6c"), ["3", "1"], "3 beats 1."),
        (("7o 7c 6o 1o", "7e 7b 6c 6e 6b"), ["2-1", "2-3"], "The sixes decide, 3 to 1."),
        (("7o 1o", "7c 5o"), ["1-0-1", "1-0-0"], "The aces decide, 1 to 0."),
        (("5o", "5c 5e"), ["0-0-0-1", "0-0-0-2"], "The fives decide, 2 to 1."),
        (("7o 6o", "7c 6c"), ["1-1-0-0", "1-1-0-0"], "A tie: both score."),
        (("7o 7c", "6o 6c 6e", "7e 7b 6b", ""), ["2-0", "0-3", "2-1", "0-0"], "The sixes decide, 1 to 0."),
        (("2o", ""), ["0", "0"], "Nobody has any."),
    ],
)
def test_a_countback_is_shown_as_far_as_the_value_that_decides(piles, measures, reason):
    assert told(COUNTBACK, "countback", *piles) == (measures, reason)


@pytest.mark.parametrize(
    ("name", "piles", "reason"),
    [
        ("all-coins", (COINS, "1c"), "A bonus for all ten."),
        ("all-coins", ("1o 2o", "3o"), "Nobody has all ten."),
        ("all-sevens", ("", "7o 7c 7e 7b"), "A bonus for all four."),
        ("all-sevens", ("7o 7c", "7e 7b"), "Nobody has all four."),
        ("under-ten", (COINS, "1c"), "A bonus: nobody else has ten cards."),
        ("under-ten", (COINS, COINS.replace("o", "c")), "Only if nobody else has ten cards."),
    ],
)
def test_a_bonus_is_never_told_as_a_majority_or_a_tie(name, piles, reason):
    assert told(RULE_SETS["bonus"], name, *piles)[1] == reason


def test_a_result_has_one_row_for_the_bonuses_earned_and_score_and_cards_has_them_all():
    tab = Tab.at(every_bonus())
    assert {"Bonuses", "All the Coins. All the sevens. Rivals under ten.", "+3"} <= on_show(tab)
    assert not on_show(tab) & BONUS_TITLES
    assert on_show(tab.press("score")) >= BONUS_TITLES

    alone = Tab.at(every_bonus(rules=RULE_SETS["brazil"]._replace(partners=False)))
    assert on_show(alone) & {"Bonuses", *BONUS_TITLES} == {"All the Coins"}

    none = Tab.at(played_out(dealt("2c 3c 5c", "5o 1b 2b", table="10b 1c 9e 8e", rules=RULE_SETS["bonus"])))
    assert not on_show(none) & {"Bonuses", *BONUS_TITLES}
    assert on_show(none.press("score")) >= BONUS_TITLES


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("classic", []),
        ("bonus", ["The dealer sweeps an opening 30 only if it splits into two fifteens."]),
        ("argentina", ["The dealer sweeps an opening 15, but never a 30."]),
        ("brazil", ["There is no point for the most sevens or the setenta."]),
        ("italy", ["The opening cards always stay on the table, even if they make 15."]),
    ],
)
def test_score_and_cards_says_what_the_rules_leave_unscored(name, notes):
    tab = Tab.at(dealt("2c 3c 5c", "5o 1b 2b", table="10b 1c 9e 8e", rules=RULE_SETS[name])).press("score")
    assert [text for text in on_show(tab) if re.search("opening|no point", text)] == notes
    assert ("Most sevens" in on_show(tab)) == (RULE_SETS[name].fourth == "sevens")


@pytest.mark.parametrize(
    ("name", "table", "headlines"),
    [
        ("italy", "1o 2o 4o 8o", ["They make 15, but they stay"]),
        ("argentina", "1o 2o 4o 8o", ["15 on the table!"]),
        ("argentina", "5e 10o 7o 8o", ["They make 30, but they stay"]),
        ("bonus", "5e 10o 7o 8o", ["30 on the table!"]),
        ("bonus", "4o 7o 9o 10o", ["They make 30, but they stay"]),
        ("italy", "1o 2o 4o 9o", []),
    ],
)
def test_the_table_says_when_an_opening_fifteen_or_thirty_stays(name, table, headlines):
    tab = Tab.at(dealt("2c 3c 5c", "5o 1b 2b", table=table, rules=RULE_SETS[name]))
    assert [prompt.headline for prompt in tab.wait()] == headlines


def test_nothing_speaks_of_a_partner_among_four_sides():
    rules = CLASSIC._replace(partners=False)
    history = history_of([played(1, rules, against("easy", 4))])
    texts = on_show(history) | on_show(history.press("match-sheet"))
    tab = Tab.at(every_bonus(0))
    while tab.state != "match-over":
        texts |= on_show(tab) | on_show(tab.press("score"))
        tab.close_dialogs().take_turns(3)
    texts |= on_show(tab) | on_show(tab.press("pause"))
    assert "4, each for themselves" in texts
    assert [text for text in texts if re.search(r"(?i)partner|team|you (and|&)", text)] == []

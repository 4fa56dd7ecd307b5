"""The coach and personal studies under the options that came after the first edition."""

import json
from datetime import date

import pytest

from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record
from escoba.engine.rules import BONUSES, CLASSIC, RULE_SETS
from escoba.engine.scoring import categories_of
from escoba.game.analysis import choices, deciding_categories
from escoba.game.coach.grading import Verdict
from escoba.game.coach.weighing import Option
from escoba.game.studies import own_study
from escoba.slices import finish
from escoba.storage.schema import OWN_STUDIES
from escoba.ui.coach.reasons import reason
from tests.support.brute_force import Game
from tests.support.devices import MemoryStorage
from tests.support.faults import SPREAD
from tests.support.paths import frozen
from tests.support.positions import last_hand, lopsided_last_hand, played_out, random_rules, with_piles
from tests.support.screens import amounts_by_row, on_show
from tests.support.tabs import Tab
from tests.support.verdicts import estimate, judge

EVERYTHING = CLASSIC._replace(fourth="countback", bonuses=BONUSES)
THREE_SEVENS, NO_SEVENS = "7o 7c 7e 5e 1o 2o 1c 2c", "5b 3o 4o 5o 3c 4c 1e 2e 4b"
LEVEL_SEVENS = ("7o 7c 1o 2o 1c 2c 4b 8e", "7e 7b 3o 4o 5o 3c 4c 1e 2e")
EIGHT_CARDS = ("7o 7c 1o 2o 1c 2c 4b 8e", "7e 3o 4o 5o 3c 4c 1e 2e 8b")


def told(view, category, played, best):
    """The reason given if the whole loss lies in one category."""
    leads = tuple(float(rule.name == category) for rule in categories_of(view.rules))
    options = Option(parse_move(played), (0.0,) * len(leads)), Option(parse_move(best), leads)
    return reason(view, Verdict("mistake", False, *options))


@pytest.mark.parametrize("piles", [(THREE_SEVENS, NO_SEVENS), (NO_SEVENS, THREE_SEVENS)])
def test_a_missed_bonus_is_a_fault_and_is_named(piles):
    view = with_piles("8c 5c 3b", "7b 10c 10b 9e 9c", *piles, rules=RULE_SETS["bonus"])
    verdict = finish(estimate(view, parse_move("5c+10c")))
    assert (verdict.grade, format_move(verdict.best.move)) == ("mistake", "8c+7b")
    assert "all the sevens at stake, the better play takes the 7 of Batons." in reason(view, verdict)
    assert finish(estimate(view._replace(rules=CLASSIC), parse_move("5c+10c"))).loss < verdict.loss - 0.3


@pytest.mark.parametrize(
    ("category", "piles", "played", "best", "words"),
    [
        ("countback", LEVEL_SEVENS, "5c+10o", "9c+6b", "at stake, the better play takes the 6 of Batons"),
        ("countback", LEVEL_SEVENS, "6c+9e", "5c+10o", "the better play takes the 5 of Cups"),
        ("countback", (THREE_SEVENS, NO_SEVENS), "5c+10o", "9c+6b", SPREAD),
        ("all-sevens", (THREE_SEVENS, NO_SEVENS), "5c+10o", "9c+6b", SPREAD),
        ("all-sevens", (NO_SEVENS, THREE_SEVENS), "5c+10o", "9c+6b", SPREAD),
        (
            "under-ten",
            EIGHT_CARDS,
            "5c+10o",
            "9c+6b",
            "under ten cards at stake, this play lets the rival capture",
        ),
    ],
)
def test_a_reason_says_only_what_holds(category, piles, played, best, words):
    view = with_piles("9c 5c 6c", "6b 10o 10b 9e 9b", *piles, rules=EVERYTHING)
    assert words in told(view, category, played, best)


def test_reaching_ten_cards_is_the_reason_when_only_the_better_play_does():
    view = with_piles("9c 5c 3b", "6b 10c 10b 9e 9b", *EIGHT_CARDS, rules=EVERYTHING)
    assert "under ten cards at stake, the better play takes two cards" in told(
        view, "under-ten", "3b", "9c+6b"
    )


def test_exact_verdicts_agree_with_brute_force_and_name_only_categories_in_force():
    named = set()
    for seed in range(90):
        rules = random_rules(seed)
        match = lopsided_last_hand(rules._replace(target=99), 2, seed)
        margins = Game(format_record(match)).margins()
        verdict = finish(judge(match, parse_move(min(margins, key=margins.get))))
        assert verdict.loss == max(margins.values()) - min(margins.values())
        text = reason(match.view(match.to_play), verdict) if verdict.loss else ""
        costs = zip(categories_of(rules), verdict.best.leads, verdict.played.leads, strict=True)
        lost = {rule.name for rule, better, own in costs if better > own}
        for words, names in {
            "all the Coins": {"all-coins"},
            "all the sevens": {"all-sevens"},
            "under ten": {"under-ten"},
            "tie-break": {"countback"},
            "setenta": {"setenta", "setenta-points"},
        }.items():
            if words in text:
                assert names & lost, (seed, text)
                named.add(words)
    assert named >= {"all the sevens", "under ten"}


def test_a_round_of_four_sides_is_reviewed_against_the_mean_of_the_other_three():
    match = played_out(last_hand(EVERYTHING._replace(partners=False), 4, 1))
    tab = Tab.at(format_record(match))
    tab.press("score").press("review", f"{tab.saves.matches.current_key}/1").wait()
    (*_rows, [shown]), (own, *others) = amounts_by_row(tab), match.points[0]
    assert 10 * shown == round(10 * (own - sum(others) / 3))
    assert "Points that they gave away, on average" in on_show(tab)


@pytest.mark.parametrize(
    ("fourth", "columns"),
    [("none", {"Sevens"}), ("setenta", {"Setenta"}), ("countback", {"Sevens"})],
)
def test_a_study_that_a_bonus_decides_is_kept_and_solved(fourth, columns):
    matches = (lopsided_last_hand(EVERYTHING._replace(fourth=fourth), 2, seed) for seed in range(200))
    match = next(match for match in matches if deciding_categories(choices(match)) == ["all-sevens"])
    tab, study = Tab(route=""), own_study(match, date(2027, 1, 1))
    tab.saves[OWN_STUDIES].add(study, study.name)
    assert json.loads(tab.storage.items[f"escoba:position:{study.name}"])["record"]["format"] == 3
    tab = Tab(tab.storage, study.name)
    assert on_show(tab) & {"Setenta", "Sevens"} == columns
    tab.solve()
    assert tab.source.progress.solved
    assert any("Where it costs you: All the sevens." in text for text in on_show(tab))


def test_the_frozen_study_opens_with_its_rules():
    stored = frozen("house-rules-study-1")
    tab = Tab(MemoryStorage(stored), next(iter(stored)).removeprefix("escoba:position:"))
    assert (tab.match.rules, tab.notice) == (EVERYTHING._replace(fourth="setenta"), None)

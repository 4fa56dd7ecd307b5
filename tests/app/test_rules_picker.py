"""How do you play at home?"""

import pytest

from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES, RULE_SETS, Rules
from escoba.ui.describe import rules_text
from escoba.ui.rule_words import OPTION_WORDS
from tests.support.screens import on_show
from tests.support.tabs import Tab


def test_every_option_and_value_has_words():
    values = {**OPTION_VALUES, "bonuses": BONUSES, "partners": ("pairs", "alone")}
    assert {name: tuple(words.answers) for name, words in OPTION_WORDS.items()} == values
    assert {"base", "target", *values} == set(Rules._fields)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_named_set_is_remembered_for_the_menus_deal(name):
    tab = Tab(route="").press("settings").choose(rules=name)
    assert Tab(tab.storage, "").press("new-deal").match.rules == RULE_SETS[name]


def test_a_bonus_switches_on_and_off():
    tab = Tab(route="new").choose(bonuses="under-ten").choose(bonuses="all-coins")
    assert tab.saves.options.rules.bonuses == ("all-coins", "under-ten")
    assert tab.choose(bonuses="under-ten").saves.options.rules.bonuses == ("all-coins",)


def test_trying_a_named_set_does_not_lose_ones_own_rules():
    tab = Tab(route="new").choose(fourth="countback", target=31)
    tab.press("house-rules").press("rules", "italy").press("rules", "own")
    assert tab.saves.options.rules == CLASSIC._replace(fourth="countback", target=31)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_only_four_are_asked_about_partners(players):
    tab = Tab(route="new").choose(players=players)
    assert tab.press("house-rules").press("adjust").offers("option", "partners:alone") == (players == 4)


def test_four_sides_outlast_a_change_of_set_and_have_no_partner():
    tab = Tab(route="new").choose(players=4)
    assert "team 2" in on_show(tab)
    tab.choose(partners="alone", rules="bonus")
    assert [text for text in on_show(tab) if "team" in text] == []
    assert len(tab.press("new-deal").match.totals) == 4


def test_rules_read_as_a_phrase():
    assert rules_text(RULE_SETS["bonus"]._replace(partners=False)) == "Spanish bonus rules to 21"
    assert rules_text(RULE_SETS["argentina"]._replace(target=30)) == "Argentine rules to 30"
    assert rules_text(CLASSIC._replace(ties="none")) == "Classic to 15, with changes"


def test_settings_at_a_table_say_that_its_rules_stay_and_they_do():
    tab = Tab().reach("settings")
    assert "The match under way keeps its own rules." in on_show(tab)
    assert tab.choose(rules="italy").match.rules == CLASSIC

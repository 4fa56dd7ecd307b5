"""A newcomer who already plays."""

import json

import pytest

from escoba.engine.rules import RULE_SETS
from escoba.game.players import against
from escoba.storage.tips import gets_tips
from tests.support.climbing import decided
from tests.support.devices import FakeDevice
from tests.support.histories import backup_from
from tests.support.screens import nodes_in, on_show, text_of
from tests.support.tabs import Tab


def newcomer(language="en", region=""):
    device = FakeDevice(language=language)
    device.region = region
    return Tab(route="", device=device)


@pytest.mark.parametrize(
    ("language", "region", "deck", "rules"),
    [
        ("es", "ES", "traditional", "classic"),
        ("es", "", "traditional", "classic"),
        ("es", "US", "traditional", "classic"),
        ("en", "MX", "traditional", "classic"),
        ("es-AR", "UY", "traditional", "argentina"),
        ("es-AR", "US", "traditional", "argentina"),
        ("en", "AR", "traditional", "argentina"),
        ("en", "GB", "large", "classic"),
        ("en", "", "large", "classic"),
    ],
)
def test_yes_and_deal_give_the_regions_match_against_paco_with_no_tips(language, region, deck, rules):
    tab = newcomer(language, region).press("welcome").press("new-deal")
    assert (tab.route, tab.game.players, tab.match.rules) == ("play", against("easy", 2), RULE_SETS[rules])
    assert (tab.saves.preferences.deck, tab.saves.options.rules) == (deck, RULE_SETS[rules])
    assert (gets_tips(tab.saves), tab.saves.preferences.quick_play) == (False, False)


def test_each_picture_is_one_tap_and_the_caballo_is_drawn_in_each_deck():
    tab = newcomer("es", "ES").press("welcome")
    faces = [node for node in nodes_in(tab.session.draw().page) if "data-court" in node.attributes]
    assert [(face.attributes["data-deck"], text_of(face)[:2]) for face in faces] == [
        ("traditional", "11"),
        ("large", "9C"),
        ("french", "9C"),
    ]
    tab.press("deck", "french").press("rules", "setenta").press("way", "quick").press("new-deal")
    assert (tab.saves.preferences.deck, tab.match.rules) == ("french", RULE_SETS["setenta"])
    assert tab.scene.is_quick


def test_backing_out_saves_nothing():
    tab = newcomer("es-AR", "AR").press("welcome").press("deck", "french").press("way", "quick")
    assert (tab.press("menu").offers("welcome"), tab.storage.items) == (True, {})


def test_what_was_chosen_beforehand_comes_before_the_region():
    tab = newcomer("en", "AR").change_setting("prefer", "deck:french").change_setting("way", "select")
    tab.press("settings").choose(rules="italy").close_dialogs().press("welcome")
    assert "Yours" in on_show(tab)
    preferences = tab.press("new-deal").saves.preferences
    assert (preferences.deck, preferences.auto_select, tab.match.rules.base) == ("french", True, "italy")


def test_no_leads_to_the_tutorial_and_a_link_still_deals_at_once():
    assert newcomer().press("tutorial").route == "tutorial"
    assert Tab(route="play").scene
    assert Tab(Tab().storage, "welcome").route == ""


@pytest.mark.parametrize(("is_won", "name"), [(True, "Amparo"), (False, "Paco")])
def test_won_or_lost_nothing_sends_them_down_to_nico_even_on_another_phone(is_won, name):
    tab = newcomer().press("welcome").press("new-deal")
    tab.saves.matches.change(decided(0, against("easy", 2), is_won=is_won))
    elsewhere = Tab(route="").import_file("backup.json", backup_from(tab.navigate("")))
    for one in (tab, elsewhere):
        assert f"Play {name}" in on_show(one.navigate("").do_chores())
        assert f"Play {name}" in on_show(one.press("ladder"))


def test_a_match_that_another_tab_began_meanwhile_is_asked_about():
    tab = newcomer().press("welcome")
    Tab(tab.storage).take_turns(1)
    before = json.dumps(tab.storage.items)
    assert tab.press("new-deal").offers("confirm-new-deal")
    assert json.dumps(tab.storage.items) == before

from itertools import product

import pytest

from escoba.engine.rules import RULE_SETS
from escoba.game.players import Seat, against
from escoba.game.regulars import REGULARS
from escoba.storage.match_options import MatchOptions
from tests.support.climbing import climbed
from tests.support.devices import MemoryStorage
from tests.support.histories import played, unpacked_saves
from tests.support.screens import on_show
from tests.support.tabs import Tab


def after(results, route="ladder"):
    return Tab(MemoryStorage(unpacked_saves(climbed(results))), route).do_chores()


def rival(tab):
    return tab.game.players.seats[1].level


def test_before_a_first_win_it_counts_the_rivals_rather_than_no_wins():
    assert "8 rivals" in on_show(after("-beginner"))


def test_it_shows_everyone_the_record_and_who_is_next():
    tab = after("+beginner -sweeper -sweeper")
    names = {regular.name for regular in REGULARS.values()}
    assert {*names, "1 of 24 stars", "Play Lola", "You: 0 won, 2 lost"} <= on_show(tab)
    assert rival(tab.press("challenge")) == "sweeper"
    assert (tab.route, tab.match.rules.target, tab.saves.options) == ("play", 15, MatchOptions())


@pytest.mark.parametrize("level", REGULARS)
def test_anyone_can_be_played(level):
    assert rival(Tab(route="ladder").press("regular", level).press("challenge")) == level


def test_at_the_top_rosa_is_still_on_offer():
    tab = after(" ".join(f"+{level}" for level in REGULARS))
    assert {"8 of 24 stars", "Play Rosa"} <= on_show(tab)


def test_it_asks_before_leaving_a_match_and_leads_to_fair_play():
    tab = Tab()
    tab.take_turns(1)
    assert tab.navigate("ladder").press("fair-play").dialogs
    tab.press("close").press("one-round").press("confirm-new-deal")
    assert (rival(tab), tab.match.rules.target, len(tab.saves.matches.names())) == ("beginner", 1, 2)


def test_a_challenge_keeps_ones_name_and_house_rules_at_a_table_for_two():
    tab = Tab.dealing("easy", "person", "easy", "easy", names={1: "Ana"}, rules="bonus", partners="alone")
    tab.navigate("ladder").press("challenge")
    assert tab.game.players.seats == (Seat(name="Ana"), Seat("beginner"))
    assert tab.match.rules == RULE_SETS["bonus"]


@pytest.mark.parametrize("route", ["ladder", "new"])
def test_one_round_is_not_remembered(route):
    tab = Tab(route=route).press("one-round")
    assert (tab.match.rules.target, tab.saves.options) == (1, MatchOptions())
    assert "/1" not in on_show(tab)
    assert any("Classic, one round" in text for text in on_show(tab.press("pause")))


def test_a_player_whose_usual_length_is_one_round_is_still_offered_a_whole_match():
    tab = Tab(route="new").choose(target=1)
    assert tab.navigate("").press("new-deal").match.rules.target == 1
    assert tab.navigate("ladder").press("challenge").match.rules.target == 15


@pytest.mark.parametrize("name", RULE_SETS)
def test_one_round_ends_the_match_unless_it_is_level_at_the_top(name):
    for (seats, partners), seed in product([(2, True), (3, True), (4, True), (4, False)], range(8)):
        rules = RULE_SETS[name]._replace(target=1, partners=partners)
        first, *later = played(seed, rules, against("easy", seats)).match.points
        assert bool(later) == (first.count(max(first)) > 1)


def test_the_menu_takes_a_newcomer_up_the_ladder():
    tab = Tab(route="")
    assert rival(tab.press("new-deal")) == "beginner"
    tab.saves.matches.change(climbed("+beginner")[0])
    assert {"Play Lola", "1 star"} <= on_show(tab.navigate("").do_chores())
    reloaded = Tab(tab.storage, "")
    assert rival(reloaded.press("new-deal")) == tab.saves.ladder.next_match.level == "sweeper"


@pytest.mark.parametrize(
    ("results", "level"),
    [("+medium", "sevens"), ("-medium", "beginner"), (" ".join(f"+{one}" for one in REGULARS), "master")],
)
@pytest.mark.parametrize("usual", ["medium", "counter"])
def test_the_menu_leads_with_the_ladders_next_whoever_usually_plays(results, level, usual):
    tab = after(results)
    tab.saves.change_options(tab.saves.options.with_seat(1, Seat(usual)))
    label = f"Play {REGULARS[level].name}"
    assert label in on_show(tab) & on_show(tab.press("menu"))
    assert rival(tab.press("new-deal")) == level


def test_a_tables_new_deal_keeps_the_players_who_were_chosen():
    assert rival(Tab.dealing("person", "master").reach("new-deal")) == "master"
    assert rival(Tab().reach("new-deal")) == "medium"

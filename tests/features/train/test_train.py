from datetime import timedelta

import pytest

from escoba.app.training.themes import THEMES, theme_of
from escoba.game.coach.habits import HABITS
from tests.support.daily_deals import having_played
from tests.support.devices import TODAY
from tests.support.menus import solve_days
from tests.support.mistakes import bad_match, keep
from tests.support.screens import nodes_in, on_show
from tests.support.solving import answer, opened, says
from tests.support.tabs import Tab


def main_buttons(tab):
    nodes = nodes_in(tab.session.draw().page)
    return [node.action[:2] for node in nodes if node.attributes.get("data-look") == "primary"]


def test_it_has_today_and_then_the_ways_to_train_and_fetches_nothing():
    tab = Tab(route="train")
    names = [name for name, _value in reversed(tab.within_reach())]
    assert names[:2] == ["menu", "analyse"]
    assert names[2:] == ["go", "daily-deal", "drill", "studies", "puzzles", "new-run", "practice"]
    assert (tab.state, tab.device.fetches, tab.device.puzzle_fetches) == ("menu", [], [])
    assert len(answer(opened("puzzles"), is_right=False).press("back").within_reach()) == 10


def test_the_one_main_button_is_the_first_thing_left_to_do():
    assert main_buttons(Tab(route="train")) == [("go", "daily")]
    assert main_buttons(solve_days(Tab(route="train"), TODAY, 1)) == [("daily-deal", "")]
    tab = solve_days(having_played("train"), TODAY, 1)
    assert main_buttons(tab) == [("puzzles", "")]
    keep(tab.saves, *bad_match(1))
    assert main_buttons(tab) == [("drill", "")]


@pytest.mark.parametrize(
    ("route", "way_back"),
    [
        *((route, ["train"]) for route in ("puzzles", "puzzles/run", "studies", "practice", "daily")),
        ("daily-deal", ["train"]),
        ("study/1", ["studies", "train"]),
        ("practice/hold-back", ["practice", "train"]),
        ("puzzles/coins", ["practice", "train"]),
    ],
)
def test_back_leads_to_train_and_then_the_menu(route, way_back):
    tab, passed = opened(route).deliver_pool(), []
    assert tab.session.trail[-2::-1] == [*way_back, ""]
    while tab.route:
        tab.session.go_back()
        passed.append(tab.deliver_pool().route)
    assert passed == [*way_back, ""]


def test_the_one_list_of_themes_leads_to_every_study_theme_and_every_habit():
    assert sorted(habit for theme in THEMES.values() for habit in theme.habits) == sorted(HABITS)
    for name in THEMES:
        tab = Tab(route="train").press("practice").deliver_pool().press("theme", name)
        assert tab.offers("go", f"practice/{name}")
        assert tab.offers("go", f"puzzles/{name}") == (name in map(theme_of, HABITS))


def test_it_counts_the_studies_and_puzzles_solved():
    tab = Tab(route="study/1")
    tab.solve()
    answer(tab.navigate("puzzles").deliver_puzzles(), is_right=True).navigate("train")
    assert (says(tab, "1 of 20 solved"), says(tab, "1 of 1 solved")) == (True, True)


def test_left_open_past_midnight_it_shows_the_new_day():
    tab = solve_days(having_played("drill"), TODAY, 1)
    keep(tab.saves, *bad_match(1))
    answer(tab.navigate("drill"), is_right=True).wait()
    before = {"Solved", "Played", "None due"}
    assert before <= on_show(tab.navigate("train"))
    tab.device.date += timedelta(1)
    assert on_show(tab) & {*before, "To do", "1 for today"} == {"To do", "1 for today"}


@pytest.mark.parametrize(
    ("route", "meanwhile", "after"),
    [
        ("train", "Looking…", "for today"),
        ("drill", "Going over", "Play card"),
        ("practice", "theme", "weak spot"),
    ],
)
def test_just_after_a_match_its_mistakes_are_found(route, meanwhile, after):
    tab = Tab(route="")
    tab.saves.matches.add(bad_match(1)[0])
    tab.navigate(route).deliver_pool()
    assert (says(tab, meanwhile), says(tab, after), says(tab, "None due")) == (True, False, False)
    assert says(tab.do_chores(), after)
    assert Tab(tab.storage, "train").wait_ms is None

"""Where the menu leads, and what it says is waiting."""

import json
import subprocess
import sys
from datetime import timedelta

import pytest

from escoba.app.installation import Installation
from escoba.ui.nodes import actions_in
from tests.support.devices import TODAY, MemoryStorage
from tests.support.menus import LONG_NAMES, fullest, note_room, solve_days
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show
from tests.support.tabs import Tab

SCREENS = {"play", "new", "ladder", "friends", "studies", "practice", "tutorial", "scorekeeper"}
DIALOGS = {"HelpDialog", "SettingsDialog", "HistoryDialog", "InstallDialog"}
NOTES = {"Your turn", "Luis's turn", "Not sent yet", "Unfinished"}


def place_after(saves, *taps):
    tab = Tab(MemoryStorage(saves), "")
    for tap in taps:
        tab.press(*tap).deliver_pool()
    return type(tab.dialog).__name__ if tab.dialogs else tab.route


@pytest.mark.parametrize("has_played", [False, True])
def test_everything_is_within_two_taps(has_played):
    saves = fullest(TODAY).items if has_played else {}
    tab = Tab(MemoryStorage(saves), "")
    places = {place_after(saves, tap) for tap in tab.within_reach()}
    places |= {place_after(saves, ("challenges", ""), tap) for tap in tab.press("challenges").within_reach()}
    wanted = {*SCREENS, *DIALOGS, f"daily/{TODAY}", *(["NewDealQuestion"] if has_played else [])}
    assert wanted - {place.removesuffix("/new") for place in places} == set()


def test_the_one_main_button_deals_and_then_continues():
    def main_buttons(tab):
        return json.dumps(tab.screen.view().shape).count('"primary"'), tab.within_reach()[-1][0]

    tab = Tab(route="")
    assert main_buttons(tab) == (1, "new-deal")
    match = tab.press("new-deal").match
    assert main_buttons(tab.navigate("")) == (1, "continue")
    assert "0 to 0 against Nico" in on_show(tab)
    assert tab.press("continue").match == match
    assert main_buttons(tab.finish_match().navigate("")) == (1, "new-deal")


def test_four_names_stay_off_the_main_button():
    tab = Tab(fullest(TODAY), "")
    assert "Round 1 · 0 to 0" in on_show(tab)
    assert LONG_NAMES[0] not in " ".join(on_show(tab.press("continue").finish_match().navigate("")))


def test_only_a_newcomer_is_told_how_to_play_and_finds_the_tutorial_beside_the_main_button():
    tab = Tab(route="")
    assert {"Escoba in one minute", "Learn to play"} <= on_show(tab)
    assert tab.within_reach()[-3:] == [("go", "tutorial"), ("go", "new"), ("new-deal", "")]
    for known in (Tab(), solve_days(Tab(route=""), TODAY, 1), Scorer.seating("Ana", "Luis")):
        assert "Escoba in one minute" not in on_show(Tab(known.storage, ""))


@pytest.mark.parametrize(
    ("rooms", "notes"),
    [
        ([], set()),
        ([("Luis", None)], {"Luis's turn"}),
        ([("Luis", None), ("", None)], {"Your turn"}),
        ([("Luis", "link")], {"Not sent yet"}),
        ([("Luis", "link"), ("", None)], {"Not sent yet", "Your turn"}),
    ],
)
def test_of_the_rooms_it_says_what_matters_most(rooms, notes):
    tab = Tab(route="")
    for number, (turn, unsent) in enumerate(rooms):
        note_room(tab.saves, str(number), turn=turn, unsent=unsent)
    assert on_show(tab) & NOTES == notes


def test_a_score_sheet_is_unfinished_from_its_first_round_until_it_is_won():
    scorer = Scorer.seating("Ana", "Luis")
    said = []
    for _round in range(5):
        said.append("Unfinished" in on_show(Tab(scorer.storage, "")))
        if scorer.offers("score-round"):
            scorer.all_to(0)
    assert (said[:2], said[-1]) == ([False, True], False)


@pytest.mark.parametrize(
    ("days_ago", "days", "status"),
    [
        (0, 1, "Solved today"),
        (0, 3, "Solved today · 3-day streak"),
        (1, 3, "Waiting for you · 3-day streak"),
        (2, 3, "Waiting for you"),
    ],
)
def test_the_daily_study_says_whether_it_is_solved_and_the_streak(days_ago, days, status):
    assert status in on_show(solve_days(Tab(route=""), TODAY - timedelta(days=days_ago), days))


def test_the_sheet_counts_the_studies_solved():
    tab = Tab(route="study/1")
    tab.solve()
    assert "1 of 20 solved" in on_show(tab.navigate("").press("challenges"))


def test_the_first_paint_is_the_same_on_any_day_and_has_the_same_buttons():
    storage = fullest(TODAY)
    today, later = (Tab(storage, "", TODAY + timedelta(days=days)).screen for days in (0, 3))
    assert today.view().shape != later.view().shape
    assert today.lasting_view().shape == later.lasting_view().shape
    assert [action[:2] for action in actions_in([today.lasting_view()])] == [
        action[:2] for action in actions_in([today.view()])
    ]


@pytest.mark.parametrize(
    ("is_ios", "offered"), [(False, set()), (True, {"Bring your progress"})], ids=["Android", "iOS"]
)
def test_the_installed_app_does_not_offer_to_install(is_ios, offered):
    tab = Tab(route="")
    tab.device.installation = Installation(is_installed=True, is_ios=is_ios)
    assert on_show(tab) & {"Install", "Bring your progress"} == offered


def test_the_menu_and_its_sheet_import_no_other_feature():
    program = """
import json, sys
from escoba.app.session import Session
from tests.support.devices import TODAY, FakeDevice, MemoryStorage
session = Session(FakeDevice(MemoryStorage(json.load(sys.stdin)), TODAY, "en"))
session.draw()
session.act("challenges")
session.draw()
print(*{name.split(".")[2] for name in sys.modules if name.startswith("escoba.features.")})
"""
    # Unsent news is the exception: the watch must load to carry on with it.
    saves = json.dumps({key: text for key, text in fullest(TODAY).items.items() if "unsent" not in key})
    assert subprocess.check_output([sys.executable, "-c", program], input=saves, text=True) == "menu\n"

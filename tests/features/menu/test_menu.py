"""Where the menu leads, and what it says is waiting."""

import json
import subprocess
import sys
from datetime import timedelta

import pytest

from escoba.app.installation import Installation
from escoba.ui.nodes import actions_in
from tests.support.climbing import climbed
from tests.support.devices import TODAY, FakeDevice, MemoryStorage
from tests.support.histories import unpacked_saves
from tests.support.menus import LONG_NAMES, fullest, note_room, solve_days
from tests.support.scoring_table import Scorer
from tests.support.screens import nodes_in, on_show
from tests.support.tabs import Tab

PLACES = {"new", "friends", "tutorial", "scorekeeper", "HelpDialog", "SettingsDialog"}
PLACES |= {"FairPlayDialog", "BackupsDialog", "InstallDialog"}
NOTES = {"Your turn", "Luis's turn", "Not sent yet", "Unfinished"}


def place_after(saves, *taps):
    tab = Tab(MemoryStorage(saves), "")
    for tap in taps:
        tab.press(*tap).deliver_pool()
    return type(tab.dialog).__name__ if tab.dialogs else tab.route


@pytest.mark.parametrize("has_played", [False, True])
def test_everything_is_within_two_taps(has_played):
    saves = fullest(TODAY).items if has_played else {}
    places = set()
    for tap in Tab(MemoryStorage(saves), "").within_reach():
        places.add(place_after(saves, tap))
        if tap[0] in ("settings", "help", "progress"):
            further = Tab(MemoryStorage(saves), "").press(*tap).within_reach()
            places |= {place_after(saves, tap, second) for second in further}
    wanted = PLACES | ({"play", "ladder", "progress", "HistoryDialog"} if has_played else {"welcome"})
    assert wanted - {place.removesuffix("/new") for place in places} == set()


STATES = {
    "newcomer": MemoryStorage,
    "under way": lambda: fullest(TODAY),
    "between matches": lambda: MemoryStorage(unpacked_saves(climbed("+easy"))),
}


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("installation", [Installation(), Installation(is_installed=True, is_ios=True)])
def test_it_has_nine_controls_and_one_stands_out(state, installation):
    device = FakeDevice(STATES[state]())
    device.installation = installation
    drawn = nodes_in(Tab(route="", device=device).session.draw().page)
    looks = [node.attributes.get("data-look") for node in drawn if node.identity[0] == "button"]
    assert (len(looks), looks.count("primary")) == (9, 1)


def test_the_main_button_deals_and_then_continues():
    tab = solve_days(Tab(route=""), TODAY, 1)
    assert tab.within_reach()[-1][0] == "new-deal"
    match = tab.press("new-deal").match
    assert "0 to 0 against Nico" in on_show(tab.navigate(""))
    assert tab.press("continue").match == match
    assert tab.finish_match().navigate("").within_reach()[-1][0] == "new-deal"


def test_four_names_stay_off_the_main_button():
    shown = on_show(Tab(fullest(TODAY), ""))
    assert ("Round 1 · 0 to 0" in shown, LONG_NAMES[0] in " ".join(shown)) == (True, False)


def test_only_a_newcomer_is_asked_whether_they_play():
    for_a_newcomer = {"Do you already play Escoba?", "Escoba in one minute"}
    tab = Tab(route="")
    assert for_a_newcomer <= on_show(tab)
    assert tab.within_reach()[-2:] == [("tutorial", ""), ("welcome", "")]
    for known in (Tab(), solve_days(Tab(route=""), TODAY, 1), Scorer.seating("Ana", "Luis")):
        assert not for_a_newcomer & on_show(Tab(known.storage, ""))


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


def test_train_has_a_note_until_todays_study_is_solved_and_again_after_midnight():
    tab = solve_days(Tab(route=""), TODAY - timedelta(days=1), 1)
    assert "New today" in on_show(tab)
    assert "New today" not in on_show(solve_days(tab, TODAY, 1))
    tab.device.date += timedelta(days=1)
    assert "New today" in on_show(tab)


def test_the_first_paint_is_the_same_on_any_day_and_has_the_same_buttons():
    storage = fullest(TODAY)
    today, later = (Tab(storage, "", TODAY + timedelta(days=days)).screen for days in (0, 3))
    assert today.view().shape != today.lasting_view().shape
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
    in_settings = Tab(device=tab.device).reach("settings")
    assert on_show(in_settings) & {"Install", "Bring your progress"} == offered


def test_the_menu_imports_no_other_feature():
    program = """
import json, sys
from escoba.app.session import Session
from tests.support.devices import TODAY, FakeDevice, MemoryStorage
session = Session(FakeDevice(MemoryStorage(json.load(sys.stdin)), TODAY, "en"))
session.draw()
print(*{name.split(".")[2] for name in sys.modules if name.startswith("escoba.features.")})
"""
    # Unsent news is the exception: the watch must load to carry on with it.
    saves = json.dumps({key: text for key, text in fullest(TODAY).items.items() if "unsent" not in key})
    assert subprocess.check_output([sys.executable, "-c", program], input=saves, text=True) == "menu\n"

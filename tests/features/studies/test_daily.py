"""The daily study and practice."""

import json
import re
from datetime import date, timedelta

import pytest

from escoba.app.training.themes import THEMES
from escoba.engine.record import parse_record
from escoba.features.studies.texts import explanation
from escoba.game.streak import streak
from escoba.storage.schema import STUDIES
from tests.support.devices import TODAY
from tests.support.screens import on_show
from tests.support.solving import says
from tests.support.studies import POOL
from tests.support.tabs import Tab

DAY = timedelta(days=1)


def daily(storage=None, today=TODAY, route="daily"):
    return Tab(storage, route, today).deliver_pool()


def streak_of(tab):
    return streak(tab.saves[STUDIES].find, tab.device.today())


def test_a_date_has_its_fixed_position_and_a_year_repeats_none():
    assert daily(today=date(2026, 12, 25)).match == parse_record(POOL[24])
    tab, decks = daily(), set()
    for days in range(366):
        tab.device.date = TODAY + days * DAY
        tab.navigate("daily")
        decks.add(tab.match.round.deck)
    assert len(decks) == 366


def test_the_pool_is_fetched_only_when_needed_and_only_once():
    tab = Tab(route="studies")
    tab.navigate("study/1")
    assert tab.device.fetches == []
    for route in ("daily", "practice", "daily"):
        tab.navigate(route)
    assert (len(tab.device.fetches), tab.state, tab.wait_ms) == (1, "waiting", None)
    tab.deliver_pool()
    assert (tab.state, tab.route) == ("your-turn", "daily/2027-01-15")
    tab.navigate("practice")
    assert (tab.device.fetches, tab.state) == ([], "menu")


@pytest.mark.parametrize("text", ["", "<html>Sign in</html>", '{"error": 1}', '[{"target": 1'])
def test_a_pool_that_fails_to_load_is_reported_and_can_be_tried_again(text):
    tab = Tab(route="daily").deliver_pool(text)
    assert (tab.state, says(tab, "could not be loaded")) == ("menu", True)
    tab.press("fetch")
    assert tab.deliver_pool().state == "your-turn"


@pytest.mark.parametrize("text", ["", None])
def test_a_late_pool_does_not_disturb_what_was_opened_meanwhile(text):
    tab = Tab(route="daily")
    tab.navigate("study/1")
    tab.pick("5b")
    tab.deliver_pool(text)
    assert (tab.route, len(tab.scene.selection.cards)) == ("study/1", 1)


def test_the_streak_counts_days_in_a_row_and_waits_for_today():
    storage, streaks = Tab(route="").storage, []
    for days in (0, 1, 2, 4):
        tab = daily(storage, TODAY + days * DAY)
        before = streak_of(tab)
        tab.solve()
        streaks.append((before, streak_of(tab)))
    assert streaks == [(0, 1), (1, 2), (2, 3), (0, 1)]


def test_midnight_in_mid_study_keeps_the_streak_but_catching_up_later_does_not_mend_it():
    tab = daily()
    tab.device.date += DAY
    tab.solve()
    assert (tab.route, streak_of(tab)) == ("daily/2027-01-15", 1)
    tab.navigate("daily/2027-01-14")
    tab.solve()
    assert streak_of(tab) == 1


def test_the_shared_result_tells_the_first_success_and_no_card():
    tab = daily()
    found = tab.margins()
    tab.play(min(found, key=found.get))
    for action in ("undo", "hint", "restart"):
        tab.reach(action)
    tab.solve()
    for action in ("restart", "hint"):
        tab.reach(action)
    tab.navigate("train").press("go", "daily/2027-01-15")
    tab.press("share")
    tab.press("send")
    assert tab.device.shared == [
        "Escoba · Daily study, 15 Jan 2027\nSolved in 2 tries, with 1 hint.\nStreak: 1 day.\n"
        "https://example.org/escoba/#daily"
    ]
    assert tab.dialog.sender.outcome == "copied"


def test_a_solved_day_reopens_at_its_result():
    tab = daily()
    tab.solve()
    tab.navigate("studies")
    tab.navigate("daily")
    assert tab.state == "round-over"


@pytest.mark.parametrize("way", ["restart", "undo"])
@pytest.mark.parametrize("plays", [0, 1, 3])
def test_a_solved_day_shows_the_solution_whatever_has_been_played_since(way, plays):
    tab = daily()
    tab.solve()
    solution = tab.match
    tab.reach(way)
    for _ in range(plays):
        if tab.state == "your-turn":
            found = tab.margins()
            tab.play(min(found, key=found.get))
            tab.wait()
    assert daily(tab.storage, route=tab.route).match == tab.match
    tab = daily(tab.storage, route="train")
    assert "Solved" in on_show(tab)
    tab.press("go", "daily/2027-01-15").deliver_pool()
    assert (tab.match, tab.offers("share")) == (solution, True)


def test_a_solved_day_with_no_line_to_show_is_played_again():
    tab = daily()
    tab.solve()
    backup = json.dumps(tab.reach("restart").exported("export-backup") | {"study_notes": {}}).encode()
    other = Tab(route="").import_file("backup.json", backup).navigate("train")
    assert other.press("go", "daily/2027-01-15").deliver_pool().state == "your-turn"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("daily/2027-01-17", "no study for 2027-01-17 yet"),
        ("daily/0001-01-01", "no study for 0001-01-01"),
        ("daily/soon", "a date must look like"),
        ("practice/luck", "no theme"),
        ("practice/hold-back/9999", "no study"),
        ("practice/hold-back/2", "does not have that theme"),
    ],
)
def test_a_bad_address_shows_train_and_says_why(route, cause):
    tab = daily(route=route)
    assert (tab.route, cause in tab.notice.text) == ("train", True)


@pytest.mark.parametrize("theme", THEMES)
def test_practice_keeps_to_its_theme_counts_successes_and_spoils_no_day_soon(theme):
    tab, numbers = daily(route=f"practice/{theme}"), []
    for _ in range(3):
        numbers.append(int(re.fullmatch(rf"practice/{theme}/(\d+)", tab.route).group(1)))
        assert theme in POOL[numbers[-1] - 1]["themes"]
        assert explanation(tab.source.study).startswith(THEMES[theme].lesson)
        tab.solve()
        tab.press("next-round")
    assert len(set(numbers)) == 3
    todays = (TODAY - date(2026, 12, 1)).days + 1
    assert min((number - todays) % len(POOL) for number in numbers) > 300
    tab.press("hint")
    tab.press("play")
    under_way = tab.route
    tab.navigate("practice")
    total = sum(theme in study["themes"] for study in POOL)
    assert f"3 of {total} solved" in on_show(tab.press("theme", theme))
    tab.press("go", f"practice/{theme}")
    assert (tab.route, len(tab.source.attempt.moves), streak_of(tab)) == (under_way, 1, 0)

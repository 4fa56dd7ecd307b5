"""The daily study when the date changes."""

from datetime import timedelta

import pytest

from tests.support.devices import TODAY
from tests.support.screens import on_show
from tests.support.tabs import Tab

DAY = timedelta(days=1)
BEGUN, NEXT = "daily/2027-01-15", "daily/2027-01-16"
OFFER = "Finish yesterday's study"


def on_a_streak():
    """At the start of today's study, having solved the two before."""
    tab = Tab(route="", today=TODAY - 2 * DAY)
    for _ in range(2):
        tab.navigate("daily").deliver_pool().solve()
        tab.device.date += DAY
    return tab.navigate("daily")


def play(tab, pick=max):
    found = tab.margins()
    tab.play(pick(found, key=found.get))
    tab.wait()
    return tab


def fail(tab):
    while tab.state == "your-turn":
        play(tab, min)
    return tab


def reopened(tab, route, days=1):
    return Tab(tab.storage, route, TODAY + days * DAY).deliver_pool()


def test_the_address_leads_back_to_a_study_left_before_midnight_and_the_streak_goes_on():
    before = play(on_a_streak())
    assert {"2-day streak", OFFER} <= on_show(reopened(before, "train"))
    tab = reopened(before, "daily")
    assert (tab.route, tab.match) == (BEGUN, before.match)
    tab.solve()
    assert "Streak: 3 days." in on_show(tab)
    tab.press("go", NEXT).solve()
    assert on_show(tab) & {"Streak: 4 days.", "Finish yesterday's", "Play today's"} == {"Streak: 4 days."}


@pytest.mark.parametrize("route", ["daily", "train"])
def test_todays_can_be_played_first_and_yesterdays_still_joins_the_streak(route):
    tab = reopened(play(on_a_streak()), route).reach("go", NEXT).deliver_pool()
    assert play(tab).navigate("daily").route == NEXT
    tab.solve()
    tab.press("go", BEGUN).solve()
    assert "Streak: 4 days." in on_show(tab)


@pytest.mark.parametrize(
    "begin",
    [fail, lambda tab: tab.press("hint"), lambda tab: play(tab).press("undo")],
    ids=["failed", "hinted", "undone"],
)
def test_a_study_begun_with_no_attempt_under_way_is_offered_but_not_imposed(begin):
    before = begin(on_a_streak())
    assert reopened(before, "daily").route == NEXT
    tab = reopened(before, "train").press("go", BEGUN).deliver_pool()
    tab.solve()
    assert "Streak: 3 days." in on_show(tab)


def test_after_two_midnights_it_is_too_late():
    tab = reopened(play(on_a_streak()), "train", days=2)
    assert not on_show(tab) & {OFFER, "2-day streak"}
    assert tab.press("go", "daily").deliver_pool().route == "daily/2027-01-17"


def left_open_past_midnight(tab):
    tab.navigate("train").session.draw()
    tab.device.date += DAY
    return tab


def test_a_tap_just_after_midnight_leads_to_the_result_that_train_showed():
    tab = on_a_streak()
    tab.solve()
    left_open_past_midnight(tab).session.act("go", BEGUN)
    tab.press("share").press("send")
    assert tab.device.shared == [
        "Escoba · Daily study, 15 Jan 2027\nSolved at the first try, with no hints.\nStreak: 3 days.\n"
        "https://example.org/escoba/#daily"
    ]


def test_train_left_open_moves_on_to_the_new_day():
    tab = left_open_past_midnight(play(on_a_streak()))
    assert (OFFER in on_show(tab), tab.offers("go", NEXT)) == (True, True)

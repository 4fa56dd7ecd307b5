import pytest

from tests.support.positions import record
from tests.support.tabs import Tab


def places_on_the_way_back(tab):
    places = []
    for presses in reversed(range(len(tab.session.trail) - 1)):
        tab.session.go_back()
        assert len(tab.session.trail) == presses + 1
        places.append((tab.route, len(tab.dialogs)))
    return places


@pytest.mark.parametrize("route", ["play", "new", "tutorial", "train", "history"])
def test_back_returns_to_the_menu(route):
    assert places_on_the_way_back(Tab(route=route)) == [("", 0)]


def test_back_closes_dialogs_one_at_a_time_and_a_study_returns_to_its_list():
    tab = Tab(route="study/1")
    tab.press("pause")
    tab.press("settings")
    assert places_on_the_way_back(tab) == [
        ("study/1", 1),
        ("study/1", 0),
        ("studies", 0),
        ("train", 0),
        ("", 0),
    ]


def test_back_leaves_a_review_for_where_it_was_opened():
    tab = Tab.at(record("classic-two"))
    tab.press("score")
    tab.press("review", f"{tab.saves.matches.current_key}/1")
    assert places_on_the_way_back(tab) == [("play", 1), ("play", 0), ("", 0)]

"""The table of a new match."""

from random import Random

import pytest

from escoba.game.players import Seat
from tests.support.screens import nodes_in, on_show, text_of
from tests.support.tabs import Tab


def chairs(tab):
    """The name on each chair, by place."""
    found = (node for node in nodes_in(tab.session.draw().page) if "data-place" in node.attributes)
    return {
        chair.attributes["data-place"]: next(
            text_of(one) for one in nodes_in([chair]) if one.identity[0] == "b"
        )
        for chair in found
    }


def test_four_players_have_at_most_twelve_controls():
    assert len(Tab(route="new").press("preset", "pairs").within_reach()) <= 12


@pytest.mark.parametrize(
    ("presets", "players", "sides"),
    [(["pairs"], 4, 2), (["alone"], 3, 3), (["pairs", "alone"], 4, 4), (["pairs", "alone", "pairs"], 4, 2)],
)
def test_a_preset_sets_the_players_and_the_sides(presets, players, sides):
    tab = Tab(route="new")
    for name in presets:
        tab.press("preset", name)
    assert (tab.press("new-deal").match.players, tab.match.sides) == (players, sides)


def test_nobody_changes_chairs_or_faces_when_another_comes_or_goes():
    tab = Tab(route="new").seat(1, "person").name_seat(1, "Eva").name_seat(0, "Ana")
    tab.press("chair", 1).press("portraits").press("portrait", "guest-8").press("close")
    tab.press("empty-chair", "right").press("seat", "master")
    assert chairs(tab) == {"near": "Ana", "right": "Rosa", "far": "Eva", "left": "Free seat"}
    tab.press("empty-chair", "left").press("seat", "easy").seat(1, "nobody")
    assert chairs(tab) == {"near": "Ana", "right": "Free seat", "far": "Eva", "left": "Paco"}
    assert tab.saves.options.portraits[1] == "guest-8"
    assert tab.press("new-deal").game.players.seats == (Seat(None, "Ana"), Seat(None, "Eva"), Seat("easy"))


def test_looking_at_an_empty_chair_changes_nothing():
    tab = Tab(route="new").press("empty-chair", "left").press("close")
    assert "escoba:settings" not in tab.storage.items


def test_the_same_phone_seats_two_people_and_is_remembered_only_once_it_is_used():
    tab = Tab(route="friends").press("go", "same-phone")
    assert (tab.route, chairs(tab)["near"], chairs(tab)["far"]) == ("new", "Player 1", "Player 2")
    assert "Pass the phone round: each hand stays covered." in on_show(tab)
    assert not tab.press("menu").saves.options.players.is_shared
    tab.navigate("friends").press("go", "same-phone").press("new-deal")
    assert tab.game.players.people == tab.saves.options.players.people == [0, 1]


def test_the_same_phone_keeps_a_familys_table():
    tab = Tab.dealing("person", "easy", "person", "person")
    assert tab.navigate("friends").press("go", "same-phone").press("new-deal").game.players.people == [
        0,
        2,
        3,
    ]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_tapped_the_match_has_the_people_on_the_chairs(seed):
    tab, random = Tab(route="new"), Random(seed)
    for _ in range(150):
        taps = [
            one
            for one in tab.within_reach()
            if one[0] in ("chair", "empty-chair", "seat", "put", "preset", "close")
        ]
        players = tab.press(*random.choice(taps)).saves.options.players
        assert players.people
        names = [name for name in chairs(tab).values() if name != "Free seat"]
        assert names == [players.name(seat) for seat in range(len(players.seats))]

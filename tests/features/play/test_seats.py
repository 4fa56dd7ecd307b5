"""Tables of two, three and four, and several people at one device."""

import pytest

from escoba.engine.notation import format_move
from escoba.engine.record import parse_record
from escoba.engine.rules import Rules
from escoba.game.players import Players, Seat
from escoba.ui.table.report import last_play
from tests.support.devices import MemoryStorage
from tests.support.positions import after, cut, dealt, record
from tests.support.screens import on_show
from tests.support.tabs import Tab

TABLES = [
    ("medium", "person"),
    ("person", "person"),
    ("person", "easy", "medium"),
    ("easy", "person", "person"),
    ("person", "medium", "easy", "medium"),
    ("person", "person", "person", "person"),
]


@pytest.mark.parametrize("seats", TABLES, ids="-".join)
def test_every_table_saves_scores_and_undoes_a_whole_match(seats):
    tab, turns = Tab.dealing(*seats, rules="setenta", target=5, ties="all"), []
    assert tab.match.rules == Rules("setenta", 5, "setenta", "all", "total")
    while tab.wait() or tab.state != "match-over":
        tab.press_if_offered("next-round").press_if_offered("uncover")
        if tab.state == "your-turn":
            assert seats[tab.match.to_play] == "person"
            assert tab.scene.view == tab.match.view(tab.match.to_play)
            turns.append(tab.match)
            tab.play()
    reloaded = Tab(MemoryStorage(tab.storage.items))
    assert (reloaded.match, reloaded.game.players) == (tab.match, tab.game.players)
    assert reloaded.scene.view.totals == parse_record(tab.exported()).totals
    for earlier in reversed(turns):
        tab.press("undo")
        assert tab.match == earlier


@pytest.mark.parametrize("name", ["setenta-three", "setenta-four"])
def test_a_worked_record_for_more_seats_opens_and_carries_on(name):
    assert Tab.at(record(name)).state == "match-over"
    tab = Tab.at(cut(name, 2, 7))
    tab.take_turns(2)
    assert (tab.state, tab.match.to_play) == ("your-turn", 0)


@pytest.mark.parametrize("seats", [table for table in TABLES if table.count("person") > 1], ids="-".join)
def test_a_shared_device_shows_a_hand_only_after_its_owner_asks(seats):
    tab = Tab.dealing(*seats).press("end-cut")
    for _ in range(40):
        while tab.wait_ms is not None:
            assert tab.scene.view.hand == 0
            assert not tab.offers("uncover")
            tab.advance()
        if tab.state == "round-over":
            tab.press("next-round")
            continue
        before = tab.match
        for action in ("next-capture", "play", "hint"):
            tab.press_if_offered(action).advance()
        assert (tab.match, tab.state, tab.scene.view.hand) == (before, "waiting", 0)
        assert tab.scene.prompt.headline == f"Pass to Player {before.to_play + 1}"
        tab.press("uncover")
        assert tab.scene.view.hand == before.round.hands[before.to_play]
        assert Tab(MemoryStorage(tab.storage.items)).scene.view.hand == 0
        tab.play()
    tab.press("undo")
    assert tab.scene.is_covered


def test_a_new_deal_is_one_tap_with_the_last_settings():
    first = Tab.dealing("person", "master", "person", "easy", fourth="setenta-points", names={2: "Ana"})
    tab = Tab(first.storage, route="new")
    tab.press("new-deal")
    assert tab.game.players.seats == (Seat(), Seat("master"), Seat(None, "Ana"), Seat("easy"))
    assert (tab.match.rules.fourth, tab.game.seed != first.game.seed) == ("setenta-points", True)


def test_a_table_always_keeps_a_person():
    tab = Tab.dealing("easy", "easy", "person")
    tab.navigate("new").press("preset", "two")
    assert not tab.press("chair", 0).offers("seat")
    assert tab.saves.options.players.people == [0]
    assert Tab.at(cut("classic-two", 1, 3) | {"levels": ["easy", "easy"]}).game.players.people == [0]


def test_seats_and_sides_are_named_in_good_english():
    four = Players((Seat("easy"), Seat("easy"), Seat(), Seat("master")))
    assert (four.side_name(0), four.subject(*four.members(1))) == ("You & Paco", "Olivo and Rosa")
    two = Players((Seat("easy"), Seat(None, "  Ana\u202e\n María de los Remedios")))
    assert [two.subject(seat) for seat in (0, 1)] == ["Paco", "Ana María de"]
    assert two.in_order((3, 9)) == "9 to 3"


def test_each_seats_last_play_is_known():
    match = after(dealt("1o 2o 3o", "1c 2c 3c", "1e 2e 3e", table="10o 10c 10e 10b"), "1o 1c")
    assert [last_play(match.view(0), seat) for seat in range(3)] == [*match.round.moves, None]


def thinking_tab():
    tab = Tab.dealing("person", "master")
    tab.wait()
    tab.play()
    while tab.wait_ms:
        tab.advance()
    assert (tab.advance(), tab.wait_ms, len(tab.match.round.moves)) == (False, 0, 1)
    return tab


def test_pause_stops_the_master_in_mid_thought_and_its_move_is_the_same_afterwards():
    tab, undisturbed = thinking_tab(), thinking_tab()
    tab.press("pause")
    for _ in range(500):
        tab.advance()
    assert (tab.wait_ms, len(tab.match.round.moves)) == (None, 1)
    tab.press("close")
    tab.wait()
    undisturbed.wait()
    assert tab.match == undisturbed.match


def test_undo_drops_the_masters_thinking():
    tab = thinking_tab()
    tab.press("undo")
    assert (tab.state, tab.wait_ms, tab.match.round.moves) == ("your-turn", None, ())


def test_an_uncovered_hand_says_whose_it_is_and_can_be_covered_again():
    tab = Tab.dealing("person", "person", names={0: "Ana", 1: "Luis"})
    for name in ("Ana", "Luis"):
        tab.wait()
        covered, match = on_show(tab), tab.match
        assert not tab.offers("cover")
        tab.press("uncover").pick(format_move(match.round.legal_moves()[0]))
        assert f"{name}'s hand" in on_show(tab)
        tab.press("cover")
        assert (on_show(tab), tab.match, tab.wait_ms) == (covered, match, None)
        tab.press("uncover").play()


def test_one_person_has_no_cover():
    tab = Tab.dealing("person", "easy", names={0: "Ana"})
    tab.wait()
    assert not {"Cover", "Ana's hand"} & on_show(tab)


def test_namesakes_are_told_before_the_deal_and_apart_at_the_table():
    tab = Tab(route="new").seat(1, "person").name_seat(0, "Ana").press("chair", 1).type("name", 1, "ana ")
    assert "Another seat has that name, so this one plays as ana 2." in on_show(tab)
    tab.press("close").press("new-deal").take_turns(1)
    assert tab.scene.prompt.headline == "Pass to ana 2"


def test_a_typed_name_is_cut_between_characters():
    tab = Tab.dealing("person", "easy", names={0: "María José 🇪🇸🇦🇷"})
    assert tab.game.players.seats[0].name == "María José 🇪🇸"


def test_a_record_with_names_that_an_earlier_release_allowed_opens_whole():
    names = ["\u3164", "María José \U0001f1ea", "María José"]
    tab = Tab.at(cut("setenta-three", 2, 7) | {"names": names, "levels": [None] * 3})
    reloaded = Tab(MemoryStorage(tab.storage.items))
    assert [reloaded.game.players.name(seat) for seat in range(3)] == [
        "Player 1",
        "María José",
        "María José 2",
    ]
    assert reloaded.exported()["names"] == names

"""The ladder for pairs, and the shelf."""

import pytest

from escoba.game.ladder.pairs import pair_name, rival_pairs
from escoba.game.ladder.prizes import PRIZES
from escoba.game.players import Players, Seat
from escoba.ui.ladder.keepsakes import KEEPSAKES
from tests.support.climbing import decided, honours_saved
from tests.support.devices import MemoryStorage
from tests.support.histories import unpacked_saves
from tests.support.paths import ROOT
from tests.support.screens import on_show
from tests.support.tabs import Tab


def levels(tab):
    return [seat.level for seat in tab.game.players.seats]


def test_with_nobody_beaten_there_is_no_partner_and_it_offers_a_regular():
    tab = Tab(route="ladder").press("ladder", "pairs")
    assert not tab.press("pair").offers("challenge")
    assert levels(tab.press("play-next-regular")) == [None, "beginner"]


def test_only_the_beaten_are_partners_and_they_sit_opposite_whatever_is_remembered():
    tab = Tab(MemoryStorage(honours_saved("10100000")), "new").choose(players=4, partners="alone")
    tab.navigate("ladder/pairs")
    assert {"With Paco", "Against Nico & Lola"} <= on_show(tab)
    assert {value for name, value in tab.within_reach() if name == "partner"} == {"beginner"}
    tab.press("partner").press("pair", "counter:master").press("challenge")
    assert (levels(tab), tab.match.sides) == ([None, "counter", "beginner", "master"], 2)
    assert "With Nico" in on_show(tab.navigate("ladder/pairs"))


@pytest.mark.parametrize("step", [1, 5])
def test_a_win_leads_to_the_next_pair_and_the_top_earns_a_keepsake(step):
    left, right = rival_pairs("easy")[step]
    won = decided(0, Players((Seat(), Seat(left), Seat("easy"), Seat(right))), is_won=True)
    tab = Tab(MemoryStorage(unpacked_saves([won]) | honours_saved("00100000")))
    assert "Up a rung! 1 of 6" in on_show(tab)
    earned = tab.saves.ladder.honours.earned
    assert (pair_name("easy", (left, right)) in earned, "pairs" in earned) == (True, step == 5)
    assert tab.offers("challenge-pair") == (step < 5)
    assert step == 5 or levels(tab.press("challenge-pair")) == [None, "hoarder", "easy", "medium"]


def test_only_what_the_stars_have_earned_can_be_used_and_the_choice_is_kept():
    tab = Tab(MemoryStorage(honours_saved("33000000")), "ladder").press("ladder", "shelf")
    offered = {value for name, value in tab.within_reach() if name == "use"}
    assert offered == {"back:classic", "back:tiles", "cloth:classic", "cloth:wine"}
    assert {"9 stars", "A first win", "Not yet"} <= on_show(tab.press("use", "cloth:wine"))
    kept = Tab(tab.storage, "").saves.preferences
    assert (kept.back, kept.cloth) == ("classic", "wine")


def test_every_prize_and_keepsake_is_drawn():
    styles = "".join(path.read_text() for path in (ROOT / "escoba").rglob("*.css"))
    marks = [f'[data-{prize.kind}="{prize.name}"]' for prize in PRIZES if prize.stars]
    marks += [f'[data-keepsake="{name}"]' for name in KEEPSAKES]
    assert [mark for mark in marks if mark not in styles] == []

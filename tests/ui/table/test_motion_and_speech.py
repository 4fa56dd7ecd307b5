"""What flies, sounds and is said as the table changes."""

from itertools import pairwise

import pytest

from escoba.engine.notation import format_cards, format_move
from escoba.ui.table.motion import is_being_swept, motion
from escoba.ui.table.speech import spoken
from tests.support.positions import cut, dealt
from tests.support.tabs import Tab


def changes(tab, move):
    """Each pair of scenes that follow one another on screen, from a play until the next turn."""
    tab.pick(move)
    scenes = [tab.scene]
    tab.press("play")
    while scenes.append(tab.scene) or tab.wait_ms is not None:
        tab.advance()
    return list(pairwise(scenes))


def motions(pairs):
    return [found for before, after in pairs if (found := motion(before.view, after.view))]


def seated():
    return Tab.at(dealt("2c 7c 5c", "5o 1b 2b", table="10b 1c 9e 8e"))


def test_a_deal_comes_from_the_stock_and_a_resumed_table_does_not():
    tab = seated()
    deal = motion(None, tab.scene.view)
    assert deal.arrivals == [(card, "stock") for card in ["2c", "5c", "7c", "10b", "1c", "9e", "8e"]]
    assert (deal.dealt_to, deal.sound) == (["hand-1"], "deal")
    tab.take_turns(1)
    assert motion(None, tab.scene.view) is None


def test_a_reply_comes_from_its_hand_goes_to_its_pile_and_returns_on_undo():
    tab = seated()
    own, reply, collected = motions(changes(tab, "2c"))
    assert own == ([], [], [], "play")
    assert reply == ([("5o", "hand-1")], [], [], "play")
    assert collected == ([], [(card, "pile-1") for card in ("5o", "1c", "9e")], [], "capture")
    before = tab.scene.view
    tab.press("undo")
    assert motion(before, tab.scene.view).arrivals == [("1c", "pile-1"), ("9e", "pile-1")]


def test_only_a_sweep_gets_the_broom():
    tab = Tab.at(dealt("5c 7c 9c", "5o 1b 2b", table="1c 2e 3e 4e"))
    pairs = changes(tab, "5c+1c+2e+3e+4e")
    assert [is_being_swept(after.view) for _, after in pairs] == [True, False, False]
    assert [found.sound for found in motions(pairs)] == ["sweep", "capture", "play"]
    opening = Tab.at(dealt("5c 7c 9c", "5o 1b 2b", table="1c 2e 3e 9e"))
    assert is_being_swept(opening.scene.view)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_of_a_round_flies_to_its_pile_and_no_hidden_one_is_named(players):
    tab, piles = Tab.dealing("person", *["easy"] * (players - 1)), {}
    tab.wait()
    start = tab.match.round.piles
    while tab.state == "your-turn":
        for before, after in changes(tab, format_move(tab.match.round.legal_moves()[0])):
            for found in motions([(before, after)]):
                assert not dict(found.arrivals).keys() & set(format_cards(after.view.unseen))
                piles |= dict(found.departures)
    won = [pile & ~first for pile, first in zip(tab.match.round.piles, start, strict=True)]
    assert piles == {card: f"pile-{side}" for side, pile in enumerate(won) for card in format_cards(pile)}


def test_a_screen_reader_hears_each_sum_each_play_once_and_the_position():
    tab = seated()
    assert spoken(None, tab.scene)[-1].startswith("Your turn. On the table: Rey (10) of Batons, 1 of Cups")
    before = tab.scene
    tab.pick("5c+1c")
    assert spoken(before, tab.scene) == ["5 + 1 = 6. 9 missing."]
    tab.pick("5c+1c")
    assert [line for pair in changes(tab, "2c") for line in spoken(*pair)] == [
        "You left the 2 of Cups.",
        "Inés took the 1 of Cups and the Caballo (9) of Swords with the 5 of Coins: 5 + 1 + 9 = 15.",
        "Your turn. On the table: Rey (10) of Batons, Sota (8) of Swords, 2 of Cups."
        " Your hand: 5 of Cups, 7 of Cups.",
    ]


def test_a_screen_reader_hears_the_leftovers_and_the_score():
    tab = Tab.at(cut("classic-two", 1, 34))
    tab.wait()
    lines = [
        line for pair in changes(tab, format_move(tab.match.round.legal_moves()[0])) for line in spoken(*pair)
    ]
    own, other = tab.match.points[-1]
    assert lines[-2].startswith("Leftovers to")
    assert lines[-1].startswith(f"The round is over. Points: You {own}, Inés {other}. Total:")


def test_a_covered_hand_is_not_read_out():
    tab = Tab.dealing("person", "person")
    tab.wait()
    assert spoken(None, tab.scene)[-1] == "Pass to Player 1. The button at the top shows their cards."
    before = tab.scene
    tab.press("uncover")
    assert "Your hand:" in spoken(before, tab.scene)[-1]

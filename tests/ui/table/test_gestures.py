"""Dragging, the selection of an only capture, and taps during the show."""

import pytest

from escoba.engine.notation import format_card, format_move
from tests.support.positions import dealt
from tests.support.tabs import Tab


def seated():
    """The 2 cannot capture, the 7 has one capture, and the 5 has two."""
    return Tab.at(dealt("2c 7c 5c", "5o 1b 2b", table="10b 1c 9e 8e"))


def outcome(tab):
    moves = [format_move(move) for move in tab.match.round.moves]
    return moves or [format_card(card) for card in tab.scene.selection.cards], bool(moves)


@pytest.mark.parametrize(
    ("picked", "drop", "cards", "is_played"),
    [
        ("", "2c", ["2c"], True),
        ("", "2c+9e", ["2c"], True),
        ("", "7c", ["7c+8e"], True),
        ("", "7c+10b", ["7c+8e"], True),
        ("", "5c", ["5c"], False),
        ("", "5c+8e", ["5c"], False),
        ("", "5c+9e", ["5c+1c+9e"], True),
        ("1c", "5c", ["5c+1c+9e"], True),
        ("10b", "5c+9e", ["5c+10b"], True),
        ("10b", "2c", ["2c", "10b"], False),
        ("10b", "7c", ["7c", "10b"], False),
        ("", "5o", [], False),
    ],
)
def test_a_dropped_card_is_played_only_when_the_play_is_beyond_doubt(picked, drop, cards, is_played):
    tab = seated()
    if picked:
        tab.pick(picked)
    tab.press("drop", drop)
    assert outcome(tab) == (cards, is_played)


def test_a_drop_out_of_turn_does_nothing():
    tab = seated()
    tab.press("drop", "7c")
    tab.press("drop", "2c")
    assert outcome(tab) == (["7c+8e"], True)


def test_an_only_capture_is_selected_if_asked_for_and_goes_with_its_card():
    tab = seated()
    tab.pick("7c")
    assert outcome(tab) == (["7c"], False)
    tab.pick("7c")
    tab.change_setting("way", "select")
    for card, selected in (("7c", ["7c", "8e"]), ("5c", ["5c"]), ("7c", ["7c", "8e"]), ("7c", [])):
        tab.pick(card)
        assert outcome(tab) == (selected, False)


def test_a_tap_during_the_computers_play_ends_the_show_and_counts_once():
    tab = seated()
    tab.play("2c")
    tab.pick("7c")
    assert tab.state == "waiting"
    tab.advance()
    assert tab.scene.moments
    tab.pick("7c")
    assert (tab.state, list(map(format_card, tab.scene.selection.cards))) == ("your-turn", ["7c"])

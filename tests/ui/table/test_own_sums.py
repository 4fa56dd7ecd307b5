"""The aid for children: nothing at the table adds up for the player."""

import re

import pytest

from tests.support.positions import dealt
from tests.support.screens import on_show
from tests.support.tabs import Tab


def adding_up(**preferences):
    # The 4 can take only the 10 and the 1, and the 2 nothing.
    tab = Tab.at(dealt("2c 4c 6c", "5o 1b 2b", table="10b 1c 9e 8e"))
    tab.saves.change_preferences(tab.saves.preferences._replace(own_sums=True, **preferences))
    return tab


@pytest.mark.parametrize("cards", ["4c", "2c", "4c+10b", "4c+10b+1c", "4c+10b+9e", "10b+1c"])
def test_no_selection_is_added_up_even_when_it_is_turned_down(cards):
    tab = adding_up()
    tab.pick(cards)
    assert tab.scene.prompt[1:] == ("Can you make 15?", "plain")
    told = {*tab.scene.prompt}
    if tab.press("play").state == "your-turn":
        told |= {*tab.scene.prompt}
    assert not re.search(r"= \d|missing|over", " ".join(told))


def test_the_sum_is_put_as_a_question_and_a_right_one_is_played():
    tab = adding_up()
    tab.pick("4c+10b+1c")
    assert "4 + 10 + 1 = ?" in on_show(tab)
    assert len(tab.press("play").match.round.moves) == 1


@pytest.mark.parametrize("short_cut", ["quick_play", "auto_select"])
def test_neither_find_15_nor_a_short_cut_finds_the_capture(short_cut):
    tab = adding_up(**{short_cut: True})
    assert not tab.offers("next-capture")
    for gesture in ("card", "drop"):
        assert (tab.press(gesture, "4c").scene.selection.taken, tab.match.round.moves) == ((), ())

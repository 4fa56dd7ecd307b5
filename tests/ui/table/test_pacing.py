"""How many taps a match takes, and how long it keeps its player waiting."""

import pytest

from tests.support.effort import effort
from tests.support.positions import dealt
from tests.support.tabs import Tab


@pytest.mark.parametrize(("is_quick", "most_taps"), [(False, 2.8), (True, 1.3)])
def test_taps_and_pauses_stay_within_their_budgets(is_quick, most_taps):
    spent = effort(6, is_quick=is_quick)
    assert spent.taps_a_play <= most_taps
    assert spent.seconds_a_round <= 22


def shown_after(play, *hands, table):
    """Each prompt's headline, and its wait, until the player's next turn."""
    tab, shown = Tab.at(dealt(*hands, table=table)), []
    tab.play(play)
    while tab.wait_ms is not None:
        shown.append((tab.scene.prompt.headline, tab.wait_ms))
        tab.advance()
    return shown


def test_a_rivals_capture_is_held_for_over_a_second_and_longer_for_more_cards():
    short = shown_after("2c", "2c 3c 4c", "6c 6b 6e", table="10b 10c 9e 10e")[-1]
    long = shown_after("2c", "2c 3c 4c", "3o 3b 3e", table="10b 9b 9e 9c")[-1]
    assert (short[0], long[0]) == ("6 + 9 = 15", "3 + 2 + 10 = 15")
    assert 1200 < short[1] < long[1]


def test_taking_the_seven_of_coins_has_its_own_headline_and_leaving_it_has_none():
    assert shown_after("7o+8c", "7o 3c 4c", "1c 1b 1e", table="8c 10c 9e 10e")[0][0] == "The seven of Coins!"
    assert shown_after("2c", "2c 3c 4c", "8c 8b 8e", table="7o 10c 9e 10e")[-1][0] == "The seven of Coins!"
    assert [line for line, _ in shown_after("7o", "7o 3c 4c", "1c 1b 1e", table="9c 10c 9e 10e")] == [""]

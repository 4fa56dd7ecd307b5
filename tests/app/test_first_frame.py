"""What the shell is told to show for a tap is what the tap then does."""

from random import Random

import pytest

from escoba.app.match.first_frame import first_frame
from escoba.engine.notation import format_card, format_cards
from tests.support.positions import cut, dealt
from tests.support.tabs import Tab


def selected(tab):
    return set(map(format_card, tab.scene.selection.cards))


@pytest.mark.parametrize("aids", [(), ("auto_select",), ("quick_play",), ("quick_play", "own_sums")])
def test_each_selection_and_play_of_a_round_is_foreseen_and_foreseeing_changes_nothing(aids):
    tab, random, kinds = Tab.at(cut("classic-two", 1, 0)), Random(1), set()
    tab.saves.change_preferences(tab.saves.preferences._replace(**dict.fromkeys(aids, True)))
    tab.wait()
    while tab.state == "your-turn":
        tab.session.draw()
        scene, picked, saves = tab.scene, selected(tab), dict(tab.storage.items)
        cards = [("card", code) for code in format_cards(scene.position.hand | scene.position.table)]
        tap = random.choice([*cards, *[("play", "")] * 3])
        frame = first_frame(tab.session, *tap)
        assert (tab.scene, tab.storage.items) == (scene, saves)
        tab.press(*tap)
        if moves := tab.scene.position.moves[len(scene.position.moves) :]:
            assert frame == ("play", format_card(moves[0].card))
        elif toggled := picked ^ selected(tab):
            assert (frame.kind, set(frame.cards.split())) == ("select", toggled)
        else:
            assert frame is None
        kinds.add(frame and frame.kind)
        tab.wait()
    assert kinds == {"play", "select", None}
    tab.session.draw()
    assert first_frame(tab.session, "next-round") == ("deal", "")


def test_only_a_dialog_that_leaves_none_behind_fades_and_no_card_lifts_under_it():
    tab = Tab.at(dealt("2c 3c 5c", "5o 1b 2b", table="10b 1c 9e 8e")).press("pause")
    assert tab.offers("close")
    assert first_frame(tab.session, "close") == ("close", "")
    assert first_frame(tab.session, "card", "5c") is first_frame(tab.session, "settings") is None
    assert tab.press("settings").offers("close")
    assert first_frame(tab.session, "close") is None

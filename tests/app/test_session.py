import os
import random

import pytest

from escoba.ui.actions import UndeclaredActionError
from escoba.ui.nodes import actions_in
from tests.support.devices import MemoryStorage
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.studies import UNLOCKED
from tests.support.tabs import Tab

SEEDS = [int(seed) for seed in os.environ.get("ESCOBA_TAP_SEEDS", "0 1 2").split()]


@pytest.mark.parametrize(
    ("name", "value"),
    [("nonsense", ""), ("new-deal", ""), ("undo", ""), ("help", "nonsense")],
    ids=["unknown", "another screen's", "disabled", "with another value"],
)
def test_an_action_that_is_not_drawn_is_an_error(name, value):
    tab = Tab.at(cut("classic-two", 1, 0))
    with pytest.raises(UndeclaredActionError, match=name):
        tab.press(name, value)


def test_a_dialog_covers_the_screens_buttons_and_cards():
    tab = Tab.at(cut("classic-two", 1, 1)).press("pause")
    for name, value in (("pause", ""), ("card", "7o")):
        with pytest.raises(UndeclaredActionError):
            tab.press(name, value)


def test_a_press_on_a_screen_that_has_just_been_replaced_is_dropped():
    tab = Tab(route="daily")
    tab.session.draw()
    tab.deliver_pool().session.act("back")
    assert tab.route == "daily/2027-01-15"


@pytest.mark.parametrize("seed", SEEDS)
def test_every_button_works_and_no_two_on_show_share_a_name_but_not_a_meaning(seed):
    """The page tells buttons apart by name and value alone."""
    chance, pressed = random.Random(seed), set()
    tab = Tab(MemoryStorage(frozen("storage-2") | UNLOCKED), "")
    for _ in range(1200):
        drawing = tab.deliver_pool().session.draw()
        actions = actions_in(drawing.dialog or drawing.page)
        assert len({action[:2] for action in actions}) == len({(*one[:3],) for one in actions})
        names = sorted({action.name for action in actions})
        name = chance.choice([name for name in names if name not in pressed] or names)
        value = chance.choice([action.value for action in actions if action.name == name])
        pressed.add(name)
        if tab.state == "your-turn" and not tab.dialogs and chance.random() < 0.7:
            tab.press("next-capture").press("play") if tab.scene.selection.cards else tab.play()
        else:
            tab.use(name, value)
        for _ in range(chance.randrange(6)):
            tab.advance()
    assert len(pressed) > 35

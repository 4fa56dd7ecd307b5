"""Quick play is offered once."""

from escoba.app.match.quick_play_offer import quick_play_offer
from escoba.ui.nodes import actions_in
from tests.support.tabs import Tab


def finished(storage=None):
    tab = Tab(storage, "new").choose(target=1).press("new-deal")
    assert quick_play_offer(tab.session) is None
    return tab.finish_match()


def test_an_offer_that_is_ignored_stays_on_its_result_and_never_comes_back():
    tab = finished()
    assert quick_play_offer(tab.session) and quick_play_offer(tab.session)
    assert quick_play_offer(finished(tab.storage).session) is None
    assert quick_play_offer(tab.navigate("new").press("new-deal").finish_match().session) is None
    assert not tab.saves.preferences.quick_play


def test_the_offer_turns_quick_play_on_and_off_again():
    tab = finished()
    for expected in (True, False):
        (action,) = actions_in([quick_play_offer(tab.session)])
        action.run()
        assert Tab(tab.storage).saves.preferences.quick_play == expected


def test_the_offer_is_noted_when_the_result_comes_on_show_and_never_by_drawing():
    tab = Tab(route="new").choose(target=1).press("new-deal")
    while tab.state != "match-over":
        assert not tab.saves.preferences.quick_play_offered
        if tab.press_if_offered("next-round").wait_ms is None:
            tab.play()
        else:
            tab.advance()
    stored = dict(tab.storage.items)
    assert (tab.saves.preferences.quick_play_offered, tab.offers("quick-play")) == (True, True)
    assert tab.storage.items == stored

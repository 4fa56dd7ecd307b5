import pytest

from escoba.app.installation import Installation
from tests.support.devices import FakeDevice
from tests.support.histories import history_of, played
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show
from tests.support.solving import answer, opened
from tests.support.tabs import Tab


def at_the_menu(storage, route="", **installation):
    device = FakeDevice(storage)
    device.installation = Installation(**installation)
    tab = Tab(route=route, device=device)
    tab.wait()
    return tab


def reminds(tab):
    return any("may erase your progress" in text for text in on_show(tab))


def is_offered(storage, **installation):
    return reminds(at_the_menu(storage, **installation))


def solving():
    tab = opened("puzzles/next")
    for _ in range(3):
        answer(tab, is_right=True).press("next-round")
    return tab


PASTIMES = {
    "match": lambda: Tab.dealing("person", "easy", target=1).finish_match(),
    "scorekeeper": lambda: Scorer.seating("Ana", "Luis").all_to(0),
    "puzzles": solving,
    "import": lambda: history_of([played(0)]),
}


@pytest.mark.parametrize("pastime", PASTIMES)
def test_once_there_is_something_to_lose_the_browser_is_asked_to_keep_it_and_a_backup_is_offered_once(
    pastime,
):
    tab = PASTIMES[pastime]()
    assert "keep_storage" in tab.device.requests
    assert [is_offered(tab.storage, **{safe: True}) for safe in ("is_installed", "is_persistent")] == [
        False
    ] * 2
    assert [is_offered(tab.storage) for _visit in range(2)] == [True, False]


def test_a_first_match_is_not_interrupted():
    tab = Tab()
    assert tab.device.requests == []
    tab.take_turns(3)
    assert not is_offered(tab.storage)


def test_it_waits_behind_a_dialog_and_does_not_return_after_one():
    tab = at_the_menu(history_of([played(0)]).storage, route="history")
    assert (reminds(tab), reminds(tab.press("close"))) == (False, True)
    tab.wait()
    assert not reminds(tab.press("help").press("close"))


def test_it_is_offered_again_only_after_much_more_play():
    storage = history_of([played(0)]).storage
    menu = at_the_menu(storage).press("settings").press("backups").press("export-backup")
    assert (len(menu.device.downloads), reminds(menu.close_dialogs())) == (1, False)
    assert not is_offered(history_of(map(played, range(20)), storage).storage)
    assert is_offered(history_of([played(20)], storage).storage)

import json

import pytest

from escoba.app.match.seat_portraits import seat_portraits
from escoba.storage.match_options import MatchOptions
from escoba.storage.schema import SETTINGS
from tests.support.histories import backup_from
from tests.support.tabs import Tab


def faces(tab):
    return seat_portraits(tab.session, tab.saves.options.players)


def test_each_person_at_a_device_chooses_and_a_backup_keeps_the_choices():
    tab = Tab(route="new").choose(players=3).seat(1, "person")
    tab.press("chair", 0).press("portraits").press("portrait", "guest-7").press("close")
    tab.press("chair", 1).press("portraits")
    assert not tab.offers("portrait", "guest-7")
    tab.press("portrait", "guest-4").press("close").press("menu")
    assert tab.saves.preferences.portrait == "guest-7"
    restored = Tab(route="").import_file("backup.json", backup_from(tab))
    assert faces(restored) == ("guest-7", "guest-4", "ines")


@pytest.mark.parametrize("own", ["guest-1", "guest-2", "guest-3", "guest-4"])
def test_no_two_seats_look_alike(own):
    tab = Tab(route="new").press("chair", 0).press("portraits").press("portrait", own).press("close")
    tab.choose(players=4).seat(1, "person")
    assert (faces(tab)[0], len(set(faces(tab)))) == (own, 4)


@pytest.mark.parametrize("stored", ["guest-2", [None, "dragon", [], 7], ["guest-2"]])
def test_settings_with_unknown_portraits_still_open(stored):
    saved = json.loads(json.dumps(SETTINGS.write(MatchOptions(pace="slow"))))
    assert SETTINGS.read(saved | {"portraits": stored}) == MatchOptions(pace="slow")

import subprocess
import sys

import pytest

from escoba.app.routes import ADDRESSES, ROUTES
from tests.support.paths import ROOT
from tests.support.screens import on_show
from tests.support.tabs import Tab

OPEN_A_MATCH = """
import sys, types
from escoba.app.session import Session
from datetime import datetime
storage = types.SimpleNamespace(get=lambda key: None, set=lambda *item: None, remove=print, names=list)
device = types.SimpleNamespace(storage=storage, language="en", seed=lambda: "ab" * 32, now=datetime.now)
device.keep_storage, device.show_turns, device.is_large = None, lambda *shown: None, False
Session(device, "play").screen.view()
print(*sys.modules)
"""


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_opens_something_and_survives_a_bad_ending(route):
    tab = Tab(route="study/1")
    before = on_show(tab)
    tab.session.go(route + "nothing" * route.endswith("/"))
    assert on_show(tab) != before


def test_every_feature_has_a_route():
    folders = {path.parent.name for path in ROOT.glob("escoba/features/*/__init__.py")}
    assert {module.partition(".")[0] for module in ROUTES.values()} == folders


@pytest.mark.parametrize("route", ["nothing", "play/1", "new/", *sorted(ROUTES.keys() - ADDRESSES.keys())])
def test_any_other_address_shows_the_menu(route):
    for tab in (Tab(route=route), Tab(route="new").navigate(route)):
        assert (tab.route, tab.dialogs, tab.storage.items) == ("", [], {})


def test_a_match_loads_no_other_feature_solver_or_master():
    command = [sys.executable, "-c", OPEN_A_MATCH]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "escoba.ui.table.table" in loaded
    assert {name.split(".")[2] for name in loaded if name.startswith("escoba.features.")} == {"play"}
    assert not [name for name in loaded if {"solver", "master", "grading", "online"} & {*name.split(".")}]


def test_a_result_loads_no_solver_or_master():
    """A start draws it, if the last match was finished."""
    parts = "escoba.app.result.local, escoba.app.result.climb, escoba.app.result.gifts, escoba.storage.feats"
    command = [sys.executable, "-c", f"import sys, {parts}; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "escoba.storage.well_played" in loaded
    assert not [name for name in loaded if {"solver", "master", "grading"} & {*name.split(".")}]

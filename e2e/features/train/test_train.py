import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.devices import TODAY
from tests.support.menus import solve_days
from tests.support.mistakes import bad_match, keep
from tests.support.solving import answer, opened

LATE = datetime(TODAY.year, TODAY.month, TODAY.day, 23, 57, tzinfo=UTC)
_OVERFLOW = "(list) => list.scrollHeight - list.clientHeight"


def regular_saves():
    tab = solve_days(answer(opened("puzzles"), is_right=False), TODAY, 3)
    keep(tab.saves, *bad_match(0))
    return f"if (location.host) Object.assign(localStorage, {json.dumps(tab.storage.items)})"


def test_left_open_it_turns_to_the_new_day_by_itself(visitor):
    player = visitor(script=regular_saves(), timezone_id="UTC")
    player.page.clock.set_fixed_time(LATE)
    daily = player.open("#train").page.get_by_role("button", name="Daily study")
    expect(daily).to_contain_text("Solved")
    player.page.clock.set_fixed_time(LATE + timedelta(minutes=4))
    expect(daily).to_contain_text("To do", timeout=30_000)


@pytest.mark.parametrize("route", ["train", "practice"])
def test_it_needs_no_scrolling(visitor, route):
    player = visitor(script=regular_saves(), locale="es-ES").open(f"#{route}")
    player.settle()
    for width, height in ((320, 568), (360, 640), (844, 390), (768, 1024), (1280, 800)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert (width, player.page.locator(".scroller").evaluate(_OVERFLOW)) == (width, 0)

import json
import re

from playwright.sync_api import expect

from e2e.support.player import go_offline
from escoba.engine.notation import format_move
from tests.support.devices import MemoryStorage
from tests.support.mistakes import bad_match, keep
from tests.support.solving import choose, opened
from tests.support.tabs import Tab


def answer(player, route, *, is_right):
    """The play is chosen by a tab with the same saves, and made by keyboard."""
    exercise = opened(route, MemoryStorage(player.storage())).screen.exercise
    assert player.settle() == "your-turn"
    player.pick(format_move(choose(exercise, is_right=is_right)))
    player.page.keyboard.press("p")
    expect(player.page.locator(".answer h2")).to_have_text(
        "Right!" if is_right else "There was a better play"
    )
    expect(player.page.locator("[data-action=next-round]")).to_be_focused()


def test_a_mistake_is_drilled_and_a_run_is_played_offline(visitor, host):
    tab = Tab(route="")
    keep(tab.saves, *bad_match(1))
    saves = f"Object.assign(localStorage, {json.dumps(tab.storage.items)})"
    player = visitor(worker=True, script=f"if (location.host && !localStorage.length) {saves}")
    player.open("#train").wait_until_installed()
    go_offline(player, host)
    player.tap("drill")
    answer(player, "drill", is_right=True)
    player.page.go_back()
    player.tap("new-run")
    for is_right in (True, False, False):
        answer(player, "puzzles/run", is_right=is_right)
        player.page.keyboard.press("Enter")
    answer(player.reload(), "puzzles/run", is_right=False)
    player.tap("next-round")
    expect(player.page.locator("main")).to_contain_text("1 puzzle solved")
    player.page.go_back()
    player.choose("puzzles", "missed")
    expect(player.page.locator(".target")).to_have_text("Left to put right: 3")
    address = player.page.url
    route = address.partition("#")[2]
    assert re.fullmatch(r"puzzles/missed/\d+", route)
    answer(player.reload(), route, is_right=True)
    assert player.page.url == address
    player.go("puzzles/1")
    expect(player.notice("trouble")).to_contain_text("there is no puzzle")

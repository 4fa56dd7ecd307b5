from itertools import combinations

import pytest
from playwright.sync_api import expect

from e2e.support.clocks import MANUAL_CLOCK
from e2e.support.player import DESKTOP, OPEN, PHONE
from tests.support.positions import cut, record


def test_selecting_refusing_playing_and_following_the_reply(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK).open("").sit_at(OPEN)
    page, prompt = player.page, player.page.locator(".prompt")
    player.pick("5c+1c")
    expect(prompt).to_contain_text("9 missing")
    player.tap("play")
    expect(prompt).to_have_attribute("data-tone", "refused")
    player.pick("9e")
    expect(prompt).to_contain_text("5 + 1 + 9 = 15")
    player.tap("next-capture")
    expect(page.locator("[data-card][aria-pressed=true] .value")).to_have_text(["10", "5"])
    player.pick("10b")
    player.play("2c")

    page.evaluate("tick()")
    expect(page.locator("[data-mark=shown] .value")).to_have_text(["1", "9", "5"])
    expect(prompt).to_contain_text("5 + 1 + 9 = 15")
    page.evaluate("tick()")
    assert (player.state, player.zone("table")) == ("your-turn", ["10b", "8e", "2c"])
    expect(page.locator(".report .chip .value")).to_have_text(["5", "1", "9"])
    player.tap("score")
    expect(page.locator("dialog .card-row .small-card")).to_have_count(3)


def test_dialogs_and_the_background_suspend_the_computer_and_a_reload_resumes_its_turn(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK).open("").sit_at(OPEN)
    page = player.page
    player.play("2c")
    for dialog in ("pause", "score"):
        player.tap(dialog)
        assert page.evaluate("pendingTimers()") == 0
        player.tap("close")
        assert page.evaluate("pendingTimers()") == 1
    for hidden, timers in ((True, 0), (False, 1)):
        page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        assert page.evaluate("pendingTimers()") == timers
    assert player.reload().state == "waiting"
    for _ in range(2):
        page.wait_for_function("() => pendingTimers() === 1")
        page.evaluate("tick()")
    assert (player.settle(), player.zone("table")) == ("your-turn", ["10b", "8e", "2c"])


def test_undo_crosses_a_rounds_end_after_a_reload_and_restart_asks_first(visitor):
    player = visitor().open("").sit_at(cut("classic-two", 2, 0)).reload()
    player.tap("undo")
    assert player.zone("hand") == ["8b"]
    expect(player.page.locator(".total b")).to_have_text(["0", "0"])
    expect(player.page.locator(".stock")).to_contain_text("Last hand")
    player.tap("pause")
    player.tap("restart")
    assert len(player.saved_match().round.moves) == 35
    player.tap("confirm-restart")
    player.settle()
    assert player.zone("hand") == ["3c", "4c", "9c"]


def test_sweeps_lie_face_up_in_the_piles(visitor):
    page = visitor().open("").sit_at(cut("classic-two", 3, 36)).page
    expect(page.locator("[data-side='0'] .sweep .small-card")).to_have_attribute("aria-label", "5 of Swords")
    expect(page.locator("[data-side='0'] .dealer")).to_be_visible()


def test_back_returns_to_the_menu(visitor):
    player = visitor().open("")
    player.tap("welcome")
    player.tap("new-deal")
    assert player.page.url.endswith("#play")
    player.page.go_back()
    expect(player.page.locator("html")).to_have_attribute("data-state", "menu")


@pytest.mark.parametrize(
    "size", [PHONE, {"width": 844, "height": 390}, DESKTOP], ids=["phone", "sideways", "desktop"]
)
def test_the_crowded_table_is_playable_with_nothing_hidden(visitor, size):
    player = visitor(size=size).open("").sit_at(record("crowded-table"))
    boxes = player.page.eval_on_selector_all(
        "#app button", "all => all.map(b => b.getBoundingClientRect().toJSON())"
    )
    assert len(player.zone("table")) == 20
    for box in boxes:
        assert min(box["left"], box["top"], size["width"] - box["right"], size["height"] - box["bottom"]) >= 0
        assert min(box["width"], box["height"]) >= 40
    for one, other in combinations(boxes, 2):
        apart = (
            one["left"] - other["right"],
            other["left"] - one["right"],
            one["top"] - other["bottom"],
            other["top"] - one["bottom"],
        )
        assert max(apart) >= 0
    player.tap("next-capture")
    player.tap("play")
    assert player.saved_match().round.moves[16].taken

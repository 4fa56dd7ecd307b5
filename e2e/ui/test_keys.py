"""Where the arrow keys and the focus go, and what a double click selects."""

from playwright.sync_api import expect

from e2e.support.player import OPEN
from e2e.support.screen_checks import SIZES, resize
from tests.support.positions import cut

ZONE = "document.activeElement.closest('[data-zone]')?.dataset.zone"


def test_up_and_down_lead_between_the_hand_and_the_table_in_every_layout(visitor):
    player = visitor().open("").sit_at(OPEN)
    page = player.page
    for size in ((1366, 650), *SIZES):
        resize(player, *size)
        for card in page.locator("[data-zone=hand] button").all():
            card.press("ArrowUp")
            assert (size, page.evaluate(ZONE)) == (size, "table")
            page.keyboard.press("ArrowDown")
            assert (size, page.evaluate(ZONE)) == (size, "hand")


def test_space_presses_a_button_that_keys_have_reached_and_otherwise_plays(visitor):
    player = visitor().open("").sit_at(OPEN)
    page = player.page
    for action in ("pause", "score"):
        page.locator(f"[data-action={action}]").press("Space")
        expect(page.locator("dialog")).to_be_visible()
        page.keyboard.press("Escape")
    page.click("[data-action=next-capture]")
    page.keyboard.press("Space")
    assert len(player.saved_plays()) == 1


def test_the_arrows_scroll_score_and_cards_to_its_end_and_back(visitor):
    player = visitor().open("").sit_at(cut("classic-two", 2, 30))
    player.settle()
    player.tap("score")
    body = player.page.locator(".dialog-body")
    end = body.evaluate("body => body.scrollHeight - body.clientHeight")
    assert end > 120
    for key, goal in (("ArrowDown", end), ("ArrowUp", 0)):
        for _ in range(end // 60 + 5):
            player.page.keyboard.press(key)
        assert abs(body.evaluate("body => body.scrollTop") - goal) <= 1


def test_a_change_of_language_keeps_the_focus_and_a_double_click_selects_only_what_is_for_copying(visitor):
    player = visitor().open("")
    page = player.page

    def selected_in(selector):
        page.locator(selector).first.dblclick(position={"x": 14, "y": 14})
        return page.evaluate("String(getSelection())")

    player.tap("settings")
    page.press("[data-setting=language] summary", "Enter")
    spanish = page.locator("[data-value='language:es']")
    spanish.press("Enter")
    expect(page.locator("dialog h2")).to_have_text("Ajustes")
    expect(spanish).to_be_focused()
    assert selected_in("dialog h2") == ""
    player.go("new")
    assert selected_in("h1") == ""
    player.choose("chair", 0)
    page.fill("[data-input=name]", "Ana")
    assert selected_in("[data-input=name]") == "Ana"
    page.keyboard.press("Enter")
    player.set_up()
    player.reach("proof")
    page.click("dialog summary")
    assert selected_in("code").strip() == page.inner_text("code")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")

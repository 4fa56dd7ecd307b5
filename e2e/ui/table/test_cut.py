"""The cut, in the page."""

from playwright.sync_api import expect

from e2e.support.clocks import MANUAL_CLOCK
from e2e.support.screen_checks import TINY_TEXT, resize


def test_the_cut_is_announced_stays_still_for_reduced_motion_and_ends_at_a_tap_anywhere(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK).open()
    page, named = player.page, player.page.locator("[data-holder]")
    resize(player, 320, 568)
    expect(named).to_have_count(2)
    expect(page.locator("#speech")).to_contain_text("The cut: You, ")
    assert named.first.evaluate("card => getComputedStyle(card, '::after').animationName") == "none"
    assert page.evaluate(TINY_TEXT) == []
    page.tap(".prompt")
    expect(named).to_have_count(0)

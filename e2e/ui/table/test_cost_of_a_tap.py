"""What a tap makes the browser restyle and repaint. These are counts; benchmarks/taps.py has the times."""

import json

from playwright.sync_api import expect

from e2e.support.clocks import MANUAL_CLOCK
from e2e.support.deals import SAME_DEALS
from e2e.support.player import OPEN
from tests.support.positions import cut

TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
AT_REST = """() => document.getAnimations().every((one) => one.playState !== "running")
  && document.fonts.status === "loaded" && document.documentElement.hasAttribute("data-artwork")"""
_TAP = """(selector) => {
  const control = document.querySelector(selector);
  control.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
  dispatchEvent(new PointerEvent("pointercancel")); // or a quick second tap would be dropped as stray
  control.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
}"""
# A finger's taps with no frame between them. Gives the selection, the sum, and whether a dialog is open.
AT_ONCE = f"""(selectors) => {{
  selectors.forEach({_TAP});
  const selected = [...document.querySelectorAll("[data-card][aria-pressed=true]")];
  const [sum, dialog] = [".prompt strong", "dialog"].map((part) => document.querySelector(part));
  return [selected.map((card) => card.dataset.card).sort(), sum.textContent, dialog.open];
}}"""
# Gives the state and the size of the hand, in the first frame of a finger's tap and after it.
DEAL = f"""async () => {{
  const {{ dataset }} = document.documentElement;
  const look = () => [dataset.state, app.querySelectorAll("[data-zone=hand] button").length];
  ({_TAP})("[data-action=next-round]");
  const first = look();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return [first, look()];
}}"""
# Gives the state and whether the play is saved, before and after an event that comes ahead of the frame.
PLAY_AND_THEN = f"""(interruption) => {{
  const saves = () => Object.entries(localStorage).filter(([key]) => key.includes(":match:")).join();
  const before = saves();
  const look = () => [document.documentElement.dataset.state, saves() !== before];
  ({_TAP})("[data-action=play]");
  const first = look();
  document.dispatchEvent(new Event(interruption, {{bubbles: true}}));
  return [first, look()];
}}"""


def cost_of(player, selector):
    """The most elements that were restyled at once, and the files of the pictures that were painted."""
    page, browser = player.page, player.page.context.browser
    page.wait_for_load_state("networkidle")
    page.wait_for_function(AT_REST)
    page.evaluate(TWO_FRAMES)
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    page.evaluate("selector => document.querySelector(selector).click()", selector)
    page.evaluate(TWO_FRAMES)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [one["args"].get("elementCount", 0) for one in events if one["name"] == "UpdateLayoutTree"]
    painted = [one["args"]["data"].get("url", "") for one in events if one["name"] == "PaintImage"]
    return max(restyled), {url.rpartition("/assets/")[2].partition("-")[0] for url in painted}


def test_a_selection_restyles_next_to_nothing_and_repaints_no_scenery(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK, reduced_motion="no-preference").open("").sit_at(OPEN)
    for code in ("5c", "10b", "10b"):
        restyled, painted = cost_of(player, f'[data-card="{code}"]')
        assert restyled <= 8
        assert painted <= {""}
    assert player.selection() == ["5c"]
    # A dialog makes the table inert, which restyles all of it.
    restyled, painted = cost_of(player, "[data-action=pause]")
    assert restyled > 50
    assert "frieze" in painted
    assert "back" not in painted


def test_a_fingers_first_frame_is_made_good_whatever_comes_before_the_drawing(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK).open("").sit_at(OPEN)
    page, prompt = player.page, player.page.locator(".prompt strong")
    assert page.evaluate(AT_ONCE, ['[data-card="5c"]']) == [["5c"], "Your turn", False]
    expect(prompt).to_have_text("5 of Cups")
    cards = [f'[data-card="{code}"]' for code in ("2c", "10b", "10b", "5c", "10b")]
    assert page.evaluate(AT_ONCE, cards)[0] == ["10b", "5c"]
    expect(prompt).to_have_text("5 + 10 = 15")
    assert player.selection() == ["10b", "5c"]

    again = [f"[data-action={action}]" for action in ("pause", "close", "pause")]
    assert page.evaluate(AT_ONCE, again)[2]
    page.evaluate(TWO_FRAMES)
    expect(page.locator("dialog[open]:not([data-closing])")).to_be_visible()
    page.evaluate(f"({AT_ONCE})(['[data-action=close]']); location.hash = 'train'")
    expect(page.locator("h1")).to_have_text("Train")
    expect(page.locator("dialog")).to_be_hidden()


def test_the_page_says_that_it_is_waiting_until_the_next_round_is_drawn(visitor):
    # A random deal may bring the dealer a sweep, which the page waits to show.
    script = f"{SAME_DEALS};{MANUAL_CLOCK}"
    player = visitor(hurry=False, script=script).open("").sit_at(cut("classic-two", 1, 36))
    assert player.page.evaluate(DEAL) == [["waiting", 0], ["your-turn", 3]]
    player.assert_shows(player.saved_match())


def test_a_play_whose_card_has_set_off_is_saved_before_anything_else_is_heard(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK, reduced_motion="no-preference").open("").sit_at(OPEN)
    for interruption in ("pagehide", "visibilitychange", "popstate", "storage"):
        player.pick("5c+10b")
        assert player.page.evaluate(PLAY_AND_THEN, interruption) == [["waiting", False], ["waiting", True]]
        player.page.evaluate(TWO_FRAMES)
        assert len(player.saved_plays()) == 1
        player.page.keyboard.press("u")
        assert player.settle() == "your-turn"


def test_a_card_that_sets_off_and_is_refused_comes_back(visitor):
    player = visitor(hurry=False, script=MANUAL_CLOCK, reduced_motion="no-preference").open("#tutorial")
    hand = player.zone("hand")
    player.play("4b+4e+7e")
    expect(player.page.locator(".prompt")).to_have_attribute("data-tone", "refused")
    player.page.wait_for_function(AT_REST)
    assert (player.state, player.zone("hand")) == ("your-turn", hand)
    assert player.page.evaluate("document.querySelector('.hand').getAnimations({subtree: true})") == []

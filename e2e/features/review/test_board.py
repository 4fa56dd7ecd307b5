"""The board's layout and gestures, and the tutor's question."""

from playwright.sync_api import expect

from e2e.support.finger import Finger
from e2e.support.screen_checks import LISTEN, SIZES, resize
from e2e.support.tour import boards
from escoba.engine.record import format_record
from tests.support.positions import cut, dealt

# Whatever spills, or is out of sight, covered or small, other than what a pane scrolls to.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const faults = all("html, #app, .board > :is(header, footer)")
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
    .concat(all(".pane").filter((pane) => pane.scrollWidth > pane.clientWidth + 1 || pane.clientHeight < 70))
    .map((part) => `does not fit: ${part.className || part.tagName}`);
  for (const part of all(":is(.position, .board > header, .board > footer) button")) {
    const { x, y, width, height } = part.getBoundingClientRect();
    const name = part.dataset.action ?? part.dataset.card;
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!part.contains(top)) faults.push(`hidden: ${name}`);
    if (part.dataset.action && Math.min(width, height) < 43.9) faults.push(`small: ${name}`);
  }
  return faults;
}"""
WIDTHS = """() => ["hand", "table"]
  .map((zone) => document.querySelector(`[data-zone=${zone}] .card`).offsetWidth)"""


def test_every_pane_fits_every_screen_under_a_position_as_large_as_a_matchs(visitor):
    player, faults = visitor(locale="es-AR").open(""), {}
    for name in boards(player):
        for size in SIZES:
            resize(player, *size)
            if found := player.page.evaluate(FAULTS):
                faults[name, size] = found
        resize(player, 360, 640)
    assert faults == {}

    def widths():
        return {size: resize(player, *size) or player.page.evaluate(WIDTHS) for size in SIZES}

    player.sit_at(cut("classic-two", 2, 0)).settle()
    at_the_table = widths()
    player.sit_at(cut("classic-two", 2, 36)).tap("review")
    on_the_board = widths()
    for size, (hand, table) in at_the_table.items():
        assert (on_the_board[size][0], on_the_board[size][1] >= 0.75 * table) == (hand, True), size
    for part in (".position", ".chart", ".candidates", "[data-follows] [aria-current]", ".headline"):
        expect(player.page.locator(part)).to_be_in_viewport()


def test_arrows_swipes_and_the_graph_step_through_the_plays(visitor):
    player = visitor(script=LISTEN).open("").sit_at(cut("classic-two", 2, 36))
    page, finger = player.page, Finger(player.page)
    player.tap("review")

    def is_at(play):
        row = page.locator("[data-follows] [aria-current]")
        expect(row).to_have_attribute("data-value", str(36 + play))
        expect(row).to_be_in_viewport()

    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    is_at(2)
    page.wait_for_function("() => heard.some((line) => /Round 2, play 3 · You: .* It lost about/.test(line))")
    for zone, way, play in (("table", -1, 3), ("hand", -1, 4), ("table", 1, 3)):
        x, y = finger.centre(f"[data-zone={zone}]")
        finger.slide((x, y), (x + 40 * way, y), (x + 90 * way, y + 5))
        is_at(play)
    box = page.locator(".plot").bounding_box()
    y = box["y"] + box["height"] / 2
    finger.slide(*((box["x"] + box["width"] * play / 36, y) for play in (10, 20, 30)))
    is_at(30)
    expect(page.locator("[data-trying]")).to_have_count(0)


def test_a_second_tap_on_play_card_does_not_answer_the_tutor(visitor):
    player = visitor(hurry=False).open("")
    page, finger = player.page, Finger(player.page)
    player.switch_on_aids("tutor")
    player.sit_at(format_record(dealt("8c 5c 1b", "6o 6c 6e", table="7o 10b 9e 10e"))).settle()
    page.evaluate("window.tapsAreReal = true")
    player.pick("1b")
    place = finger.centre("[data-action=play]")
    finger.tap(place)
    expect(page.locator("dialog")).to_contain_text("It lost about")
    finger.tap(place)
    assert (page.locator("dialog[open]").count(), len(player.saved_match().round.moves)) == (1, 1)
    player.tap("confirm-take-back")
    assert (player.settle(), len(player.zone("hand"))) == ("your-turn", 3)

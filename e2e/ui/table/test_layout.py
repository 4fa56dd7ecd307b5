"""Every table fits every screen. Spanish has the longer labels."""

from itertools import combinations, product

from playwright.sync_api import expect

from e2e.support.screen_checks import FAULTS, SIZES, resize
from e2e.support.tour import UNLOCK, six_sweeps, tables
from escoba.cli.site.wording import speaking
from escoba.engine.record import format_record
from escoba.game.players import Players, Seat
from escoba.ui.table.cut import cut_prompt
from escoba.ui.words import use_deck
from tests.support.positions import cut, dealt

# Those that are out of sight, or that anything else lies over.
COVERED = """(all) => all.filter((part) => {
  const { left, right, y, height } = part.getBoundingClientRect();
  return [left + 2, right - 2].some((x) => !part.contains(document.elementFromPoint(x, y + height / 2)));
}).map((part) => part.textContent)"""

# A line as long as any regular's, at each seat in turn. Gives what it lies over, or whether it is cut off.
UNDER_A_BUBBLE = """() => [...document.querySelectorAll(".neighbour")].flatMap(({ dataset: { at } }) => {
  const bubble = Object.assign(document.createElement("p"), { className: "bubble" });
  bubble.textContent = "¡Qué buena mano tienes hoy, criatura!";
  bubble.dataset.at = at;
  document.querySelector(".neighbours").append(bubble);
  const own = bubble.getBoundingClientRect();
  const under = [...document.querySelectorAll("main :is(.card, .back, .small-card, .chip, button)")]
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const meets = left < own.right && own.left < right && top < own.bottom && own.top < bottom;
      return meets && !part.closest(".unseen");
    }).map((part) => `${at}: ${part.className}`);
  bubble.remove();
  return own.left < 0 || own.top < 0 || own.right > innerWidth ? [`${at}: cut off`] : under;
})"""


def widths(player, zone):
    return player.page.eval_on_selector_all(
        f"[data-zone={zone}] button", "all => all.map(c => c.offsetWidth)"
    )


def test_no_table_scrolls_clips_or_puts_a_control_out_of_reach(visitor):
    player, faults = visitor(script=UNLOCK, locale="es-AR").open(""), {}
    for name in tables(player):
        for size in SIZES:
            resize(player, *size)
            if found := player.page.evaluate(FAULTS) + player.page.evaluate(UNDER_A_BUBBLE):
                faults[name, size] = found
        resize(player, 390, 844)
    assert faults == {}


def tie_text(code, deck, suits):
    match = dealt("1o 1c 1e", "2o 2c 2e", table="9{} 9{} 3o 3c".format(*suits))
    with speaking(code):
        use_deck(deck)
        return cut_prompt(match.view(0), Players((Seat(), Seat()))).detail


def test_every_tie_in_the_cut_is_told_within_the_prompt(visitor):
    """A deal shows few of them, and only by chance."""
    player = visitor(locale="es-AR").open("")
    player.go("new").set_up(seat=["1:person"])
    player.page.wait_for_selector("[data-action=uncover]")
    resize(player, *SIZES[0])
    overflowing = f"""(texts) => texts.filter((text) => {{
      document.querySelector(".prompt > span").textContent = text;
      return ({FAULTS})().length;
    }})"""
    ties = product(("es", "es-AR", "en"), ("large", "french"), combinations("oceb", 2))
    assert player.page.evaluate(overflowing, [tie_text(*tie) for tie in ties]) == []


def test_cards_are_large_on_a_phone_and_keep_out_of_its_notch(visitor):
    match = dealt("2c 3c 5c", "5o 1b 2b", table="10b 10c 9e 9b")
    player = visitor().open("").sit_at(format_record(match))
    for height in (844, 664):
        resize(player, 390, height)
        assert min(widths(player, "hand")) >= 88
        assert min(widths(player, "table")) >= 60
    devtools = player.page.context.new_cdp_session(player.page)
    for (width, height), insets in (
        ((390, 844), {"top": 47, "bottom": 34, "left": 0, "right": 0}),
        ((844, 390), {"top": 0, "bottom": 21, "left": 47, "right": 47}),
    ):
        resize(player, width, height)
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        box = player.page.locator("main").bounding_box()
        assert (box["x"], box["y"]) == (insets["left"], insets["top"])
        assert box["width"] == width - insets["left"] - insets["right"]
        assert box["height"] == height - insets["top"] - insets["bottom"]
        assert player.page.evaluate(FAULTS) == []


def test_a_tablet_has_a_large_hand_and_piles_on_the_cloth_and_a_desktop_lists_the_plays(visitor):
    player = visitor().open("").sit_at(cut("classic-two", 2, 20))
    page = player.page
    expect(page.locator(".heaps, .round-plays")).to_have_count(0)
    for size in ((600, 960), (768, 1024), (834, 1194), (1024, 768), (1180, 820), (1280, 800), (1920, 1080)):
        resize(player, *size)
        expect(page.locator(".heap .back:visible")).to_have_text(["6", "14"])
        assert min(widths(player, "hand")) >= max(widths(player, "table")) >= 96, size
        expect(page.locator(".round-plays li:visible")).to_have_count(20 if size[0] > size[1] else 0)


def test_the_target_the_piles_count_and_the_ways_out_of_a_pause_are_always_in_sight(visitor):
    player = visitor(locale="es-ES").open("")
    page = player.page

    def assert_in_sight(selector, count):
        for size in SIZES:
            resize(player, *size)
            expect(page.locator(selector)).to_have_count(count)
            assert (size, page.locator(selector).evaluate_all(COVERED)) == (size, [])

    for players in (2, 3):
        player.sit_at(six_sweeps(players)).settle()
        assert page.inner_text(".sweep-count") == "+6"
        # What lies over the scoreboard can be seen through.
        page.add_style_tag(content=".open-score { pointer-events: none } .heaps * { pointer-events: auto }")
        assert_in_sight(".pile .back b:visible, .total small", 2 * players)
    player.tap("pause")
    assert_in_sight("[data-action=menu], [data-action=settings], [data-action=close]", 3)

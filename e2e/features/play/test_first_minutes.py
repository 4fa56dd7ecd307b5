"""A newcomer on the smallest phone, from the tutorial to a first tip."""

from playwright.sync_api import expect

from e2e.support.screen_checks import CUT_OFF, FAULTS, LISTEN, SIZES, TINY_TEXT, VIOLATIONS, resize
from escoba.cli.site.toolchain import Toolchain
from escoba.features.tutorial.lessons import LESSONS

# With a text as long as any tip's: the cards that it lies over, and those that it moves.
IN_THE_WAY = """(tip) => {
  const cards = [...document.querySelectorAll("main .card")];
  const boxes = () => cards.map((card) => card.getBoundingClientRect());
  tip.querySelector("p").textContent = "Si juegas un caballo dejas 10, y con un caballo te harían escoba.";
  const [own, places] = [tip.getBoundingClientRect(), boxes()];
  tip.style.display = "none";
  const without = boxes();
  tip.style.display = "";
  return cards.filter((_card, index) => {
    const { left, right, top, bottom } = places[index];
    const meets = left < own.right && own.left < right && top < own.bottom && own.top < bottom;
    return meets || top !== without[index].top || left !== without[index].left;
  }).map((card) => card.dataset.card);
}"""


def test_the_lessons_keep_the_table_still_and_lead_to_a_round_with_tips_that_are_in_nobodys_way(visitor):
    player = visitor(script=LISTEN, locale="es-ES", size={"width": 320, "height": 568}).open("#tutorial")
    page, heights, wide_heights = player.page, set(), set()
    page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))
    for lesson in LESSONS:
        player.settle()
        heights.add(page.locator(".lesson").bounding_box()["height"])
        wider = page.add_style_tag(content=".lesson, .lesson * { font-family: monospace !important }")
        wide_heights.add(page.locator(".lesson").bounding_box()["height"])
        wider.evaluate("style => style.remove()")
        for size in ((568, 320), (320, 568)):
            resize(player, *size)
            assert (lesson.topic, size, page.evaluate(FAULTS)) == (lesson.topic, size, [])
        player.play(lesson.play)
    assert (player.settle(), len(heights), len(wide_heights)) == ("round-over", 1, 1)
    assert wide_heights != heights
    assert page.evaluate("heard[0]").startswith("Gana quien hace más tantos.")
    assert page.evaluate(FAULTS) + page.evaluate(VIOLATIONS) == []

    player.tap("play-match")
    tip = page.locator(".first-tip")
    # Whatever the deal, some turn of the round has a tip.
    while player.settle() == "your-turn":
        player.pick(player.some_move())
        page.evaluate("new Promise((done) => setTimeout(done, 1000))")  # in the page's hurried time
        if tip.count():
            break
        player.tap("play")
    expect(tip).to_be_visible()
    page.wait_for_function("() => heard.some((line) => line.startsWith('Consejo: '))")
    assert page.evaluate(VIOLATIONS) + page.evaluate(TINY_TEXT) == []
    for size in SIZES:
        resize(player, *size)
        assert (size, tip.evaluate(IN_THE_WAY) + page.evaluate(FAULTS)) == (size, [])
    resize(player, 360, 640)
    page.add_style_tag(content="html { font-size: 200% }")
    assert tip.evaluate(IN_THE_WAY) + page.evaluate(CUT_OFF) == []
    page.locator("[data-action=no-tips]").press("Enter")
    expect(tip).to_have_count(0)
    expect(page.locator("[data-zone=hand] :focus")).to_have_count(1)

import json

from playwright.sync_api import expect

from e2e.support.screen_checks import CUT_OFF, FAULTS, SIZES, TINY_TEXT, VIOLATIONS, resize
from escoba.cli.site.toolchain import Toolchain
from tests.support.histories import played, unpacked_saves

FILL = """() => {
  delete localStorage["escoba:picture"];
  for (let size = 1 << 22, number = 0; size; ) {
    try { localStorage[`another site ${number++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
PACKED = """count => Object.values(localStorage).filter((text) => text.includes('"plays"')).length >= count"""
# Holds Python's timers, and so its work. Only its callbacks can be destroyed.
HOLD = """() => {
  const [real, held] = [setTimeout, []];
  window.setTimeout = (task, ...rest) => (task.destroy ? held.push(task) : real(task, ...rest));
  window.release = () => ((window.setTimeout = real), held.forEach((task) => real(task)));
}"""


def faults(page):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    cut_off = page.evaluate(CUT_OFF)
    page.evaluate("document.documentElement.style.fontSize = ''")
    return [*cut_off, *page.evaluate(VIOLATIONS), *page.evaluate(TINY_TEXT)]


def test_a_full_storage_is_packed_then_marked_as_unsaved_then_cleared_with_its_statistics_kept(visitor):
    player = visitor(locale="es-ES").open("")
    page = player.page
    saves = unpacked_saves([played(number) for number in range(45)])
    page.evaluate("saves => void Object.assign(localStorage, saves)", saves)
    page.evaluate(FILL)
    player.reload().page.wait_for_function(PACKED, arg=44)
    page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))

    player.tap("new-deal")
    page.wait_for_function(PACKED, arg=45)
    player.settle()
    page.evaluate(FILL)
    player.take_turns(2)
    player.tap("dismiss")
    expect(page.locator(".unsaved")).to_have_text("Sin guardar: no queda espacio")
    assert faults(page) == []
    for size in SIZES:
        resize(player, *size)
        assert (size, page.evaluate(FAULTS)) == (size, [])
    resize(player, 360, 640)

    player.open_history()
    statistics = page.locator(".statistics").text_content()
    page.evaluate(HOLD)
    player.tap("export-and-clear")
    expect(page.locator("dialog progress")).to_be_visible()
    assert faults(page) == []
    with page.expect_download() as download:
        page.evaluate("release()")
    assert len(json.loads(download.value.path().read_bytes())["matches"]) == 16
    assert faults(page) == []
    player.tap("confirm-clear")
    expect(page.locator(".unsaved")).to_have_count(0)
    assert len(player.saved_plays()) == 2
    player.reload().open_history()
    expect(page.locator(".statistics")).to_have_text(statistics)

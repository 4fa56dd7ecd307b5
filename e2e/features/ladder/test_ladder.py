from playwright.sync_api import expect

from e2e.support.player import go_offline
from e2e.support.screen_checks import CUT_OFF, FAULTS, SIZES, resize
from escoba.game.ladder.championship import WON
from tests.support.climbing import honours_saved

LOOK = """() => [".cloth", ".back:not([data-empty])"]
  .map((part) => getComputedStyle(document.querySelector(part)).background)"""


def test_its_screens_fit_and_a_champion_shares_the_picture_and_changes_the_table_offline(visitor, host):
    player = visitor(worker=True, locale="es-ES").open()
    page = player.page
    usual = page.evaluate(LOOK)
    player.wait_until_installed()
    go_offline(player, host)
    page.evaluate("(saves) => void Object.assign(localStorage, saves)", honours_saved("33333222", [WON, WON]))
    for route in ("ladder", "ladder/pairs", "ladder/champion"):
        player.go(route)
        for size in SIZES:
            resize(player, *size)
            assert (route, size, page.evaluate(FAULTS) + page.evaluate(CUT_OFF)) == (route, size, [])
    with page.expect_download() as download:
        player.tap("share-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    resize(player, *SIZES[0])
    player.go("ladder/shelf")
    for prize in ("cloth:shawl", "back:gold"):
        page.locator(f"[data-value='{prize}']").press("Enter")
    expect(page.locator("[aria-pressed=true]")).to_have_text(["Escoba de oro", "Mantón"])
    assert page.evaluate(CUT_OFF) == []
    player.go("play").reload()
    cloth, back = page.evaluate(LOOK)
    assert ("cloth-shawl" in cloth, "back-gold" in back) == (True, True)
    assert not any("shawl" in one or "gold" in one for one in usual)

"""The menu's layout, before Python is up and after."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from e2e.support.screen_checks import FAULTS, SIZES, resize
from tests.support.menus import fullest

SCROLLING = """() => [...document.querySelectorAll(".menu, .menu-panel, .tiles + .way small")]
  .filter((part) => part.scrollWidth > part.clientWidth ||
    (!part.matches("small") && part.scrollHeight > part.clientHeight))
  .map((part) => `overflows: ${part.className || part.textContent}`)"""
PLACES = """(textSize) => {
  document.documentElement.style.fontSize = textSize;
  return [...document.querySelectorAll("main button")]
    .flatMap((one) => Object.values(one.getBoundingClientRect().toJSON()));
}"""
# As another tab does, which spares starting Python again.
REPLACE_SAVES = """(saves) => {
  localStorage.clear();
  Object.assign(localStorage, saves);
  dispatchEvent(new Event("storage"));
}"""


def places(player):
    found = []
    for size in ((320, 568), (568, 320)):
        resize(player, *size)
        for text_size in ("200%", "130%", "100%"):
            found += player.page.evaluate(PLACES, text_size)
    return found


def test_the_menu_fits_every_screen_and_its_buttons_stay_where_they_were_painted(visitor):
    player, found = visitor().open(""), {}
    page = player.page
    for name, saves in (("newcomer", {}), ("fullest", fullest(date.today()).items)):
        for language in ("en", "es"):
            preferences = {"escoba:preferences": json.dumps({"format": 1, "language": language})}
            page.evaluate(REPLACE_SAVES, saves | preferences)
            expect(page.locator("html")).to_have_attribute("lang", language)
            expect(page.locator(".pinned > *")).to_have_count(3 if saves else 0)
            for size in SIZES:
                resize(player, *size)
                found[name, language, size] = page.evaluate(FAULTS) + page.evaluate(SCROLLING)
    assert {where: faults for where, faults in found.items() if faults} == {}

    expect(page.locator(".way")).to_contain_text("120 días")
    drawn = places(player)
    page.route("**/*.wasm", lambda _request: None)  # holds Python back
    page.reload()
    expect(page.locator(".way")).to_contain_text("Uno nuevo cada día")
    page.evaluate("document.fonts.ready")
    assert places(player) == pytest.approx(drawn, abs=0.5)

    # Without a picture, someone who has only solved daily studies is not painted a newcomer's menu.
    page.evaluate(REPLACE_SAVES, {key: text for key, text in saves.items() if "study:daily/" in key})
    page.reload()
    expect(page.locator("#loading[data-stays]")).to_be_visible()

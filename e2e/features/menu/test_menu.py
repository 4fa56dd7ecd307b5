"""The menu's layout, before Python is up and after."""

import json
from datetime import date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from e2e.support.screen_checks import FAULTS, SIZES, resize
from tests.support.menus import fullest, solve_days
from tests.support.tabs import Tab

SCROLLING = """() => [...document.querySelectorAll(".menu, .menu-panel, .welcome .scroller")]
  .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight)
  .map((part) => `overflows: ${part.className}`)"""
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
            expect(page.locator(".pinned > *")).to_have_count(4 if saves else 0)
            for size in SIZES:
                resize(player, *size)
                found[name, language, size] = page.evaluate(FAULTS) + page.evaluate(SCROLLING)
    assert {where: faults for where, faults in found.items() if faults} == {}

    expect(page.locator(".tiles")).to_contain_text("Reto de hoy")
    drawn = places(player)
    page.route("**/*.wasm.bin", lambda _request: None)  # holds Python back
    page.reload()
    expect(page.locator(".pinned > *")).to_have_count(2)
    page.evaluate("document.fonts.ready")
    assert places(player) == pytest.approx(drawn, abs=0.5)

    # Without a picture, someone who has only solved daily studies is not painted a newcomer's menu.
    page.evaluate(REPLACE_SAVES, {key: text for key, text in saves.items() if "study:daily/" in key})
    page.reload()
    expect(page.locator("#loading[data-stays]")).to_be_visible()


def test_the_backup_reminder_adds_no_control_and_pushes_none_off_the_screen(visitor):
    player = visitor(locale="es-ES").open("#ladder")
    page = player.page
    page.evaluate(REPLACE_SAVES, fullest(date.today()).items)
    player.tap("menu")
    expect(player.notice("keep-progress")).to_be_visible()
    expect(page.locator("#app button")).to_have_count(9)
    for size in SIZES:
        resize(player, *size)
        assert (size, page.evaluate(FAULTS) + page.evaluate(SCROLLING)) == (size, [])


@pytest.mark.parametrize(("locale", "rules"), [("es-ES", "classic"), ("en-UY", "argentina")])
def test_a_player_deals_their_own_kind_of_match_in_three_taps_with_no_scrolling(visitor, locale, rules):
    player = visitor(locale=locale).open("")
    player.tap("welcome")
    for size in [size for size in SIZES if size != (568, 320)] + [(360, 640)]:
        resize(player, *size)
        assert (size, player.page.evaluate(FAULTS) + player.page.evaluate(SCROLLING)) == (size, [])
    player.choose("way", "quick")
    player.tap("new-deal")
    assert (player.settle(), player.saved_match().rules.base) == ("your-turn", rules)
    expect(player.page.locator("[data-zone=hand] [data-deck=traditional]")).to_have_count(3)
    assert json.loads(player.storage()["escoba:preferences"])["quick_play"] is True


def test_a_menu_left_open_past_midnight_tells_of_the_new_days_study(visitor):
    player, today = visitor(), date.today()
    player.page.clock.install(time=datetime.combine(today, time(12)))
    page = player.open("").page
    page.evaluate(REPLACE_SAVES, solve_days(Tab(route=""), today, 1).storage.items)
    expect(page.locator(".play-now")).to_be_visible()
    expect(page.locator(".pinned > *")).to_have_count(0)
    page.clock.fast_forward(int(timedelta(hours=13).total_seconds() * 1000))
    expect(page.locator(".pinned > *")).to_have_text(["New today"])

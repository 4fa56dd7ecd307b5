"""The introduction and "Escoba in one minute", which a newcomer reads while the game downloads."""

import pytest
from playwright.sync_api import expect

from e2e.support.first_visit import arrive_slowly
from e2e.support.screen_checks import SIZES, VIOLATIONS, resize
from escoba.cli.site.toolchain import Toolchain
from escoba.engine.rules import RULE_SETS
from escoba.online.rules_link import rules_code

INVITATION = f"#join/{rules_code(RULE_SETS['bonus']).text}"
PLACE = """() => ({
  page: document.querySelector(".guide[open] .guide-page:not([hidden]) h3").textContent,
  focus: document.activeElement.textContent,
  address: location.href,
  history: history.length,
})"""
# The pages that would scroll, each shown in turn.
TOO_LONG = """() => {
  const guide = document.querySelector(".guide");
  const turn = (key) => guide.dispatchEvent(new KeyboardEvent("keydown", {key}));
  const headings = [...guide.querySelectorAll("h3")];
  const found = headings.filter(() => {
    const scrolls = guide.scrollHeight > guide.clientHeight || guide.scrollWidth > guide.clientWidth;
    return turn("ArrowRight"), scrolls;
  });
  for (const _ of headings) turn("ArrowLeft");
  return found.map((heading) => heading.textContent);
}"""


def violations(page):
    page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(VIOLATIONS)


def press(player, name):
    player.page.locator(".guide").get_by_role("button", name=name, exact=True).tap()


def read_to_the_end(player):
    while player.page.is_visible(".guide [data-value=next]"):
        player.page.tap(".guide [data-value=next]")


def read_through_the_start(player, start):
    """Python starts while the second page is on show. Nothing may change but the line that says so."""
    page = player.page
    page.locator("[data-opens=minute]:visible").last.tap()
    page.keyboard.press("Enter")
    before = page.evaluate(PLACE)
    start()
    expect(page.locator(".guide-status")).to_have_attribute("data-stage", "ready")
    for key in ("p", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert page.evaluate(PLACE) == before
    assert player.state == "menu"
    assert "escoba:current" not in player.storage()
    return before


def test_a_screen_that_was_asked_for_waits_until_the_guide_is_closed(visitor):
    player = visitor()
    start = arrive_slowly(player, "")
    expect(player.page.locator(".guide")).to_have_count(0)
    player.tap("welcome")
    assert violations(player.page) == []
    place = read_through_the_start(player, start)
    assert (place["page"], place["focus"]) == ("Make 15", "Next")
    player.page.go_back()
    expect(player.page.locator(".welcome")).to_be_visible()
    expect(player.page.locator(".guide")).to_have_count(0)
    player.page.go_back()
    expect(player.page.locator(".menu")).to_be_visible()


@pytest.mark.parametrize("moment", ["before the guide", "while it is open", "after it"])
def test_the_guides_play_deals_one_match_against_nico_whenever_python_starts(visitor, moment):
    player = visitor()
    start = arrive_slowly(player, "")
    steps = {
        "before the guide": lambda: player.page.tap("[data-opens=minute]"),
        "while it is open": lambda: (read_to_the_end(player), press(player, "Play")),
        "after it": lambda: expect(player.page.locator(".guide")).to_have_count(0),
    }
    for name, step in steps.items():
        if name == moment:
            start()
        step()
    expect(player.page.locator("html")).to_have_attribute("data-state", "your-turn")
    assert player.saved_game().players.seats[1].level == "beginner"
    assert len([key for key in player.storage() if key.startswith("escoba:match:")]) == 1


def test_an_invitation_outlasts_the_guide_which_the_menu_then_opens_again(visitor):
    player = visitor(locale="es-ES")
    page, start = player.page, arrive_slowly(player, INVITATION)
    expect(page.locator(".introduction:visible")).to_contain_text("El juego de cartas")
    read_through_the_start(player, start)
    read_to_the_end(player)
    expect(page.locator(".guide [data-value=learn]")).to_have_count(0)
    press(player, "Continuar")
    expect(page.locator(".menu, .guide")).to_have_count(0)
    assert page.url == player.url + INVITATION

    player.tap("menu")
    opener = page.locator("[data-opens=minute]")
    for leave in (page.go_back, lambda: page.keyboard.press("Escape")):
        opener.press("Enter")
        expect(page.locator(".guide :focus")).to_have_text("Siguiente")
        leave()
        expect(page.locator(".guide")).to_have_count(0)
        expect(opener).to_be_focused()
    opener.tap()
    read_to_the_end(player)
    page.tap(".guide [data-value=learn]")
    expect(page).to_have_url(player.url + "#tutorial")
    expect(page.locator(".menu, .guide")).to_have_count(0)


def test_before_python_the_guide_fits_every_size_and_says_if_the_game_fails_to_load(visitor):
    player = visitor(locale="es-ES", errors_expected=True)
    page, held = player.page, []
    page.route("**/pyodide.asm.*", lambda request: held.append(request))
    page.goto(player.url + "#play")
    assert violations(page) == []
    page.tap("[data-opens=minute]")
    page.evaluate("document.fonts.ready")
    for size in SIZES:
        resize(player, *size)
        assert (size, page.evaluate(TOO_LONG)) == (size, [])
    for request in held:
        request.abort()
    expect(page.locator(".guide").get_by_role("status")).to_contain_text("no se ha cargado")
    read_to_the_end(player)
    press(player, "Jugar")
    expect(player.notice("runtime")).to_be_visible()
    assert (player.state, page.url) == ("loading", player.url + "#play")


def test_a_swipe_turns_a_page_and_a_double_tap_on_the_last_next_starts_nothing(visitor):
    player = visitor(script="window.tapsAreReal = true")
    page, held = player.page, []
    page.route("**/pyodide.asm.*", lambda request: held.append(request))
    page.goto(player.url)
    page.press("[data-opens=minute]", "Enter")
    devtools = page.context.new_cdp_session(page)

    def touch(*steps):
        """Each a kind and its place. All bear one time, so that a busy machine cannot part them."""
        moment = page.evaluate("Date.now() / 1000")
        for kind, *place in steps:
            points = [dict(zip("xy", place, strict=True))] if place else []
            devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment}
            )

    for _ in range(3):
        page.keyboard.press("ArrowRight")
    touch(("touchStart", 280, 200), ("touchMove", 200, 200), ("touchMove", 80, 200), ("touchEnd",))
    expect(page.locator(".guide h3:visible")).to_have_text("What scores")
    box = page.locator(".guide [data-value=next]").bounding_box()
    touch(*[("touchStart", box["x"] + 40, box["y"] + 20), ("touchEnd",)] * 2)
    expect(page.locator(".guide h3:visible")).to_have_text("Ready to play?")
    expect(page.locator(".waiting")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".waiting")).to_contain_text("Your match starts")


def test_without_scripts_the_page_introduces_the_game_in_both_languages(visitor):
    player = visitor(java_script_enabled=False)
    player.page.goto(player.url)
    for code, words, rules in (("es", "siete de oros", "reglas/"), ("en", "seven of Coins", "rules/")):
        introduction = player.page.locator(f".introduction[lang={code}]")
        expect(introduction.get_by_text(words)).to_be_visible()
        expect(introduction.get_by_role("link")).to_have_attribute("href", rules)

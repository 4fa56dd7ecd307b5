"""What is painted before Python is up; installing; and moving into the installed app."""

import pytest
from playwright.sync_api import expect

from e2e.support.first_visit import arrive_slowly
from e2e.support.player import OPEN

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"
OFFER_TO_INSTALL = """() => void dispatchEvent(
  Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.wasPrompted = true) }))"""
COUNT_REQUESTS_TO_PERSIST = (
    "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked > 0"
)


def test_a_first_visit_paints_the_menu_in_its_language_and_keeps_the_last_choice(visitor, host):
    player = visitor(locale="es-ES")
    start = arrive_slowly(player, "")
    expect(player.page.locator("#starting")).to_contain_text("Cargando el juego")
    for name in ("Ajustes", "¡A jugar!"):
        player.page.get_by_role("button", name=name).tap()
        expect(player.page.get_by_role("status")).to_contain_text("Se abre en cuanto")
    assert [path for path in host.requests if "/game-" in path] == [], "It should follow the interpreter"
    start().tap("new-deal")
    assert player.settle() == "your-turn"
    expect(player.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize(
    ("locale", "language", "verb"),
    [("es-AR", "es-AR", "sabés"), ("es-UY", "es-AR", "sabés"), ("es-MX", "es", "sabes")],
)
def test_argentina_and_uruguay_are_greeted_in_their_own_spanish(visitor, locale, language, verb):
    player = visitor(locale=locale)
    arrive_slowly(player, "")
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    expect(player.page.locator(".first-question h2")).to_contain_text(verb)


def test_the_saved_table_is_painted_and_a_play_made_on_it_counts_once(visitor):
    player = visitor().open("").sit_at(OPEN)
    match = player.saved_match()
    start = arrive_slowly(player, "#play")
    player.assert_shows(match)
    player.pick("2c+5c+10b")
    expect(player.page.locator("[data-chosen]")).to_have_count(2)
    for _ in range(2):
        player.tap("play")
    start().settle()
    assert [move.taken.bit_count() for move in player.saved_match().round.moves[::2]] == [1]
    player.assert_shows(player.saved_match())

    start = arrive_slowly(player, "")
    player.tap("continue")
    start().assert_shows(player.saved_match())


@pytest.mark.parametrize(
    "change",
    [
        "localStorage['escoba:picture'] = localStorage['escoba:picture'].replace('Your turn', 'Her turn')",
        "localStorage['escoba:picture'] = '[{'",
        "localStorage.removeItem('escoba:current')",
    ],
    ids=["altered", "broken", "outdated"],
)
def test_a_picture_that_may_be_wrong_is_not_painted(visitor, change):
    player = visitor().open("").sit_at(OPEN)
    match = player.saved_match()
    player.page.evaluate(change)
    start = arrive_slowly(player, "#play")
    expect(player.page.locator("#loading")).to_be_visible()
    expect(player.page.locator(".introduction:visible")).to_have_count(0)
    start().assert_shows(match)
    expect(player.page.locator(".notice:visible")).to_have_count(0)


def in_python(player, expression):
    """Gives a text, which the page's own interpreter works out."""
    return player.page.evaluate(
        """(expression) => new Promise((done) => {
          addEventListener("answer", (event) => done(event.detail));
          const script = Object.assign(document.createElement("script"), {type: "py"});
          script.setAttribute("async", "false");
          script.setAttribute("config", document.querySelector("script[type=py]").getAttribute("config"));
          script.textContent = `import js, sys, traceback
js.dispatchEvent(js.CustomEvent.new("answer", detail=${expression}))`;
          document.body.append(script);
        })""",
        expression,
    )


def test_late_features_are_not_imported_at_the_start(visitor, host):
    # With no timers, nothing is imported ahead of its use.
    player = visitor(script="window.setTimeout = () => 0").open()
    loaded = in_python(player, "' '.join(sys.modules)").split()
    assert not {"logging", "shutil", "ssl", "zipfile"} & {*loaded}
    # With stand-ins for some of Pyodide's modules, an error can still be told.
    told = in_python(player, "''.join(traceback.format_stack() + traceback.format_exception(KeyError(7)))")
    assert 'File "<exec>"' in told
    assert told.endswith("KeyError: 7\n")
    late = (
        "grading",
        "review",
        "app.board",
        "match.tutor",
        "studies.",
        "tutorial",
        "solver",
        "master",
        "help",
        "dialogs",
        "setup",
        "friends",
        "room",
        "nostr",
    )
    assert "escoba.ui.table.play_area" in loaded
    assert [
        name for name in loaded if name.startswith(("host", "escoba")) and any(w in name for w in late)
    ] == []
    assert not [path for path in host.requests if "pool-" in path or "nostr-" in path]
    assert player.page.evaluate("socketsAskedFor") == []


def test_the_menu_says_when_it_is_ready_offline_and_offers_to_install(visitor):
    expect(visitor().open("").page.locator(".offline")).to_have_count(0)
    player = visitor(worker=True, script=COUNT_REQUESTS_TO_PERSIST).open("")
    page = player.page
    expect(page.locator(".offline")).to_have_text("Ready offline")
    page.evaluate(OFFER_TO_INSTALL)
    for action in ("settings", "install", "install"):
        player.tap(action)
    assert page.evaluate("[wasPrompted, asked]") == [True, 0]
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    player.tap("close")
    expect(page.locator("[data-action=install]")).to_have_count(0)
    for action in ("close", "welcome", "new-deal"):
        player.tap(action)
    player.take_turns(2)
    assert page.evaluate("asked") == 1


def test_the_painted_menu_does_not_vouch_for_being_ready_offline(visitor):
    player = visitor(worker=True).open("")
    offline = player.page.locator(".offline")
    expect(offline).to_be_visible()
    player.page.add_init_script("WebAssembly.compileStreaming = () => new Promise(() => {})")
    player.wait_until_installed()
    player.page.reload()
    expect(offline).to_have_count(1)
    expect(offline).to_be_hidden()


def test_progress_is_carried_from_safari_into_the_installed_app(visitor):
    iphone = {"user_agent": IPHONE, "permissions": ["clipboard-read", "clipboard-write"]}
    safari = visitor(**iphone).open()
    safari.take_turns(2)
    safari.go("").tap("settings")
    safari.tap("install")
    expect(safari.page.locator("dialog")).to_contain_text("Add to Home Screen")
    safari.tap("copy-progress")
    expect(safari.page.locator(".outcome")).to_contain_text("Copied")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app = visitor(script="navigator.standalone = true", **iphone).open("")
    app.page.get_by_role("button", name="Bring your progress").tap()
    for text, outcome in (
        ("", "nothing to paste"),
        ("Hola", "is not your progress"),
        (copied, "1 match added"),
    ):
        app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        app.tap("paste-progress")
        expect(app.page.locator(".outcome")).to_contain_text(outcome)
    app.tap("close")
    app.tap("continue")
    app.assert_shows(safari.saved_match())

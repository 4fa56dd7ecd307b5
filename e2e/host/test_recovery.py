"""Each notice, and its way on."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support.player import own_plays
from escoba.engine.record import parse_record

# As when a browser blocks a site's data altogether.
BLOCK_STORAGE = """{
  const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(window, "localStorage", {get: refuse});
  Object.defineProperty(navigator, "serviceWorker", {get: refuse});
  IDBFactory.prototype.open = refuse;
}"""
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/{} Mobile/15E148 Safari/604.1"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, index = 0; size >= 1; ) {
    try { localStorage.setItem(`other-site:${index++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def replace_saved_match(player, text):
    player.settle()
    key = "escoba:" + json.loads(player.storage()["escoba:current"])["key"]
    # As the page goes, or its idle judging might come upon the damage first.
    player.page.evaluate(
        "(item) => addEventListener('pagehide', () => localStorage.setItem(...item))", [key, text]
    )
    player.reload()
    return key


def test_an_invalid_save_is_set_aside_and_can_be_downloaded(visitor):
    player = visitor().open()
    replace_saved_match(player, '{"format": 1, "rec')
    expect(player.notice("invalid-save")).to_be_visible()
    player.take_turns(1)
    assert player.download("export-set-aside") == b'{"format": 1, "rec'


def test_a_newer_save_is_left_untouched(visitor):
    player = visitor().open()
    key = replace_saved_match(player, '{"format": 99}')
    expect(player.notice("newer-save")).to_be_visible()
    player.take_turns(1)
    assert player.storage()[key] == '{"format": 99}'


def test_without_storage_play_goes_on_and_can_be_exported(visitor):
    player = visitor(script=BLOCK_STORAGE).open()
    expect(player.notice("storage-unavailable")).to_be_visible()
    player.take_turns(2)
    (exported,) = json.loads(player.download("export-backup"))["matches"]
    assert len(own_plays(parse_record(exported).round)) == 2


def test_with_full_storage_play_goes_on_and_is_saved_once_there_is_room(visitor):
    player = visitor().open()
    player.settle()
    player.page.evaluate(FILL_STORAGE)
    player.take_turns(1)
    expect(player.notice("storage-short")).to_be_visible()
    assert len(player.saved_plays()) == 1
    player.page.evaluate("localStorage.removeItem('escoba:picture')")
    player.page.evaluate(FILL_STORAGE.replace("other-site", "third-site"))
    player.take_turns(3)
    expect(player.notice("storage-full")).to_be_visible()
    player.page.evaluate("localStorage.removeItem('other-site:0')")
    player.take_turns(1)
    expect(player.notice("storage-full")).to_be_hidden()
    assert len(player.saved_plays()) == 5


@pytest.mark.parametrize("fault", ["withheld", "damaged"])
def test_without_artwork_the_cards_name_their_suits(visitor, host, fault):
    setattr(host, fault, r"deck-.*\.css|\.woff2")
    player = visitor(errors_expected=True).open()
    suit_name = player.page.locator("[data-zone=hand] .suit-name").first
    expect(player.notice("artwork")).to_be_visible()
    expect(suit_name).to_be_visible()
    player.take_turns(1)
    setattr(host, fault, None)
    player.tap("load-artwork")
    expect(player.notice("artwork")).to_be_hidden()
    expect(suit_name).to_be_hidden()


@pytest.mark.downloads
def test_any_failed_runtime_download_offers_a_reload(visitor, host, site):
    player = visitor(errors_expected=True)
    needed = [path.name for path in (*site.glob("runtime-*/*"), *site.glob("assets/game-*"))]
    needed += [path.name for path in site.glob("assets/unpacker-*")]
    assert len(needed) == 9
    for fault, name in [
        *(("withheld", name) for name in needed),
        ("damaged", r"\.wasm"),
        ("damaged", r"\.mjs"),
        ("damaged", r"game-"),
        ("damaged", r"unpacker-"),
    ]:
        host.withheld = host.damaged = None
        setattr(host, fault, name)
        player.page.goto("about:blank")
        player.page.goto(host.url + "#play")
        expect(player.notice("runtime")).to_contain_text("could not be loaded")
        assert player.state == "loading"
    host.damaged = None
    player.page.get_by_role("button", name="Reload").tap()
    player.started().take_turns(1)


@pytest.mark.downloads
def test_a_stalled_download_is_reported_until_it_moves_again(visitor):
    player = visitor(hurry=False)
    page, held = player.page, []
    page.clock.install()
    page.route("**/*.wasm.bin", lambda route: held.append(route))
    page.goto(player.url + "#play")
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    # Any other file that is still arriving starts the wait afresh.
    for _ in range(100):
        page.clock.fast_forward(20_000)
        if held and page.locator("#trouble").is_visible():
            break
    assert player.state == "loading"
    expect(player.notice("slow")).to_contain_text("taking a long time")
    held[0].continue_()
    player.started()
    expect(player.notice("slow")).to_be_hidden()


def test_a_browser_without_webassembly_is_told_so(visitor):
    player = visitor(script="delete window.WebAssembly", errors_expected=True)
    player.page.goto(player.url)
    expect(player.notice("runtime")).to_contain_text("WebAssembly turned off")


@pytest.mark.parametrize(
    ("browser_is", "words"),
    [
        ({"user_agent": SAFARI.format("15.6"), "locale": "es-ES"}, "demasiado antiguo"),
        ({"user_agent": "Mozilla/5.0 (Linux; Android 6) Chrome/106.0.0.0 Mobile"}, "Chrome 112"),
        ({"user_agent": "Mozilla/5.0 (Android 6; rv:102.0) Firefox/102.0"}, "Firefox 113"),
        ({"script": "delete window.DecompressionStream"}, "Safari 16.4"),
        ({"script": "delete WebAssembly.Tag"}, "too old"),
    ],
)
def test_a_browser_that_is_too_old_is_told_so_before_any_download(visitor, host, browser_is, words):
    player = visitor(**browser_is)
    player.page.goto(player.url)
    expect(player.notice("old-browser")).to_contain_text(words)
    expect(player.page.locator("progress, button")).to_have_count(0)
    assert [path for path in host.requests if re.search(r"runtime-|game-|deck-|sw\.js", path)] == []


def test_that_does_not_depend_on_the_shell_or_on_new_syntax(visitor, site):
    page = (site / "index.html").read_text("utf-8")
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|catch\{", re.search("<script>(.*?)</script>", page, re.S)[1])
    player = visitor(script="delete window.DecompressionStream")
    without_shell = page.replace('<script type="module">', '<script type="unknown">')
    player.page.route(player.url, lambda route: route.fulfill(body=without_shell, content_type="text/html"))
    player.page.goto(player.url)
    expect(player.notice("old-browser")).to_be_visible()


def test_the_oldest_safari_that_will_do_is_let_in(visitor):
    assert visitor(user_agent=SAFARI.format("16.4")).open("").state == "menu"


def test_an_error_during_play_offers_a_reload_that_loses_nothing(visitor):
    player = visitor(errors_expected=True).open()
    player.take_turns(1)
    match = player.saved_match()
    player.page.evaluate("HTMLDialogElement.prototype.showModal = null; undefined")
    player.tap("pause")
    expect(player.notice("crash")).to_be_visible()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Reload").tap()
    assert player.started().settle() == "your-turn"
    player.assert_shows(match)

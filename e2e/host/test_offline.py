import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.support.player import go_offline
from escoba.cli.site.toolchain import SOURCES
from tests.support.documents import Document
from tests.support.positions import cut

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
  return worker?.state ?? "redundant";
}"""

EVICT = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
CACHES_AFTER_TIDYING = """async () => {
  for (let tries = 0; tries < 200 && (await caches.keys()).length > 1; tries++) {
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return (await caches.keys()).length;
}"""
PUBLIC_ADDRESS = "https://example.org/escoba"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A second build. Its Python differs in one label, and each file that is loaded late has another name.

    It is also told its public address, which no page may go to for anything.
    """
    copy = tmp_path_factory.mktemp("next")
    for name in ("escoba", "web", "studies"):
        shutil.copytree(SOURCES / name, copy / name)
    for manifest in SOURCES.glob("package*.json"):
        shutil.copy(manifest, copy)
    screen = copy / "escoba/app/match/table_screen.py"
    screen.write_text(screen.read_text().replace('"Pause"', '"Rest"'))
    contents = copy / "escoba/cli/site/contents.py"
    contents.write_text(re.sub(r'add_asset\("(pool|nostr|deck)\.', r'add_asset("\1-2.', contents.read_text()))
    command = [sys.executable, "-m", "escoba", "build", "--out", "site", "--url", PUBLIC_ADDRESS]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}, check=True)
    return copy / "site"


def pause_button(player):
    return player.page.locator("[data-action=pause]")


def ready_offline(player):
    return player.page.locator(".offline")


def test_one_visit_is_enough_to_reload_play_on_and_read_the_rules_offline(visitor, host):
    player = visitor(worker=True, locale="en-GB").open()
    player.take_turns(2)
    player.wait_until_installed()
    match = player.saved_match()
    go_offline(player, host)
    player.reload().assert_shows(match)
    player.take_turns(2)
    player.open("?from=a-friend#play")
    expect(player.page.locator("html")).to_have_attribute("data-artwork", "")
    assert len(player.saved_plays()) == 4
    player.page.evaluate("location.hash = 'ladder'")
    expect(player.page.locator(".portrait").first).not_to_have_css("background-image", "none")

    player.go("play").reach("help")
    with player.page.expect_popup() as opened:
        player.page.tap(".help-page")
    page = opened.value
    expect(page).to_have_url(f"{host.url}rules/")
    for path in ("reglas/index.html", "rules/index.html?from=a-friend"):
        page.goto(host.url + path)
        expect(page.locator("#strategy svg.art").first).to_be_visible()
    page.get_by_role("link", name="Español").tap()
    page.get_by_role("link", name="Jugar", exact=True).tap()
    expect(page.locator("html[data-state=menu]")).to_have_attribute("lang", "es")


def test_a_build_that_knows_its_address_gives_it_in_each_page_and_the_sitemap(next_site):
    for path in ("", "rules/", "reglas/"):
        meta = Document((next_site / path / "index.html").read_text("utf-8")).meta
        assert meta["og:url"] == f"{PUBLIC_ADDRESS}/{path}"
        assert (next_site / meta["og:image"].removeprefix(f"{PUBLIC_ADDRESS}/")).is_file()
        assert f"<loc>{meta['og:url']}</loc>" in (next_site / "sitemap.xml").read_text()


def test_an_update_waits_for_the_rounds_end_and_spares_the_runtime(visitor, host, next_site):
    player = visitor(worker=True).open("").sit_at(cut("classic-two", 1, 33))
    player.wait_until_installed()
    host.site = next_site
    host.requests.clear()
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not [path for path in host.requests if "runtime-" in path]
    player.take_turns(1)
    expect(player.notice("update")).to_be_hidden()
    expect(pause_button(player)).to_have_text("Pause")
    player.take_turns(1)
    match = player.saved_match()
    go_offline(player, host)
    player.tap("update")
    expect(pause_button(player)).to_have_text("Rest")
    assert (player.state, player.saved_match()) == ("round-over", match)


@pytest.mark.parametrize("fault", ["withheld", "damaged"])
def test_a_broken_update_installs_nothing_and_a_later_whole_one_does(visitor, host, next_site, fault):
    player = visitor(worker=True, errors_expected=True).open()
    player.wait_until_installed()
    host.site = next_site
    setattr(host, fault, r"game-.*\.zip")
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    player.reload().take_turns(1)
    expect(pause_button(player)).to_have_text("Pause")
    setattr(host, fault, None)
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    player.tap("pause")
    player.tap("menu")
    player.tap("update")
    expect(player.notice("update")).to_be_hidden()
    player.started().tap("continue")
    expect(pause_button(player)).to_have_text("Rest")
    assert len(player.saved_plays()) == 1


def test_an_evicted_site_is_refilled_and_is_not_called_ready_until_then(visitor, host):
    player = visitor(worker=True, errors_expected=True).open("")
    expect(ready_offline(player)).to_be_visible()
    player.wait_until_installed()
    player.page.evaluate(EVICT)
    # Pyodide then asks for its interpreter before that has arrived.
    host.withheld, host.delayed = "pool-", r"\.wasm"
    with player.page.context.expect_event("request", lambda request: "pool-" in request.url):
        player.reload()
    expect(ready_offline(player)).to_have_count(0)
    host.withheld = host.delayed = None
    player.page.evaluate(COME_BACK)
    expect(ready_offline(player)).to_be_visible()

    go_offline(player, host)
    assert player.reload().go("daily").settle() == "your-turn"
    player.go("").page.evaluate(EVICT)
    expect(ready_offline(player)).to_be_visible()
    player.page.evaluate(COME_BACK)
    expect(ready_offline(player)).to_have_count(0)


def test_after_an_eviction_and_a_deploy_the_new_version_opens_and_is_stored(visitor, host, next_site):
    player = visitor(worker=True, errors_expected=True).open()
    player.wait_until_installed()
    player.page.evaluate(EVICT)
    host.site = next_site
    player.reload()
    expect(pause_button(player)).to_have_text("Rest")
    expect(ready_offline(player.go(""))).to_be_visible()
    player.page.wait_for_function("() => navigator.serviceWorker.controller.state === 'activated'")
    expect(player.notice("update")).to_be_hidden()
    go_offline(player, host)
    player.go("play").reload()
    expect(pause_button(player)).to_have_text("Rest")


def test_a_tab_left_open_through_an_update_keeps_its_late_files(visitor, host, next_site):
    old = visitor(worker=True).open("")
    old.wait_until_installed()
    host.site = next_site
    new = old.another_tab().open("")
    with new.page.expect_navigation():
        new.tap("update")
    expect(ready_offline(new.started())).to_be_visible()
    go_offline(old, host)
    expect(old.notice("update")).to_be_visible()
    assert old.go("daily").settle() == "your-turn"
    assert old.page.evaluate("new Promise((done) => escobaShell.loadNostr((nostr) => done(Boolean(nostr))))")

    old.page.close()
    assert new.page.evaluate(CACHES_AFTER_TIDYING) == 1


def test_with_nothing_stored_a_file_that_went_with_an_update_offers_a_reload(visitor, host, next_site):
    player = visitor(errors_expected=True).open("")
    host.site = next_site
    player.go("daily")
    expect(player.notice("outdated")).to_contain_text("has been updated")
    expect(player.page.locator("body")).not_to_contain_text("onnection", use_inner_text=True)
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Reload").tap()
    assert player.started().settle() == "your-turn"


def test_a_page_whose_game_went_with_an_update_says_so(visitor, host, site, next_site):
    player = visitor(errors_expected=True)
    host.site = next_site
    player.page.route(host.url, lambda route: route.fulfill(path=site / "index.html"), times=1)
    player.page.goto(host.url)
    expect(player.page.locator("#loading")).to_have_count(0)
    expect(player.page.locator("#starting")).to_be_empty()
    expect(player.notice("outdated")).to_be_visible()

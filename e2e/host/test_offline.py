import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.support.player import go_offline
from escoba.cli.site.toolchain import SOURCES
from tests.support.positions import cut

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A second build, whose Python differs in one label."""
    copy = tmp_path_factory.mktemp("next")
    for name in ("escoba", "web", "studies"):
        shutil.copytree(SOURCES / name, copy / name)
    for manifest in SOURCES.glob("package*.json"):
        shutil.copy(manifest, copy)
    screen = copy / "escoba/app/match_screen.py"
    screen.write_text(screen.read_text().replace('"Pause"', '"Rest"'))
    command = [sys.executable, "-m", "escoba", "build", "--out", "site"]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}, check=True)
    return copy / "site"


def pause_button(player):
    return player.page.locator("[data-action=pause]")


def test_one_visit_is_enough_to_reload_and_play_on_offline(visitor, host):
    player = visitor(worker=True).open()
    player.take_turns(2)
    player.wait_until_installed()
    match = player.saved_match()
    go_offline(player, host)
    player.reload().assert_shows(match)
    player.take_turns(2)
    player.open("?from=a-friend#play")
    expect(player.page.locator("html")).to_have_attribute("data-artwork", "")
    assert len(player.saved_match().round.moves) == 8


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
    assert len(player.saved_match().round.moves) == 2

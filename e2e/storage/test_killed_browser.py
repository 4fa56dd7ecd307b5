"""Chromium writes localStorage to disk seconds late, so these kill it straight after a change."""

import os
import signal

import pytest
from playwright.sync_api import expect

from e2e.support.clocks import HURRY, PATIENCE_MS
from e2e.support.hosting import LOOPBACK_SOCKETS_ONLY, THRIFTY_FLAGS, UNPACKED, UNPAINTED, chromium_options
from e2e.support.player import PHONE, Player
from escoba.engine.rules import CLASSIC
from tests.support.histories import backup_of, played
from tests.support.positions import record
from tests.support.studies import COURSE

# Transactions end in the order that they began, so this waits for no more than is already on its way.
JOURNAL = """() => new Promise((done) => {
  indexedDB.open("escoba-journal").onsuccess = ({target: {result: database}}) => {
    const reading = database.transaction("changes").objectStore("changes").getAll();
    reading.onsuccess = () => (database.close(), done(reading.result));
  };
})"""
BLOCKS = {
    "missing": "delete window.indexedDB",
    "refused": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
    "silent": "IDBFactory.prototype.open = () => ({})",
    "full": "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
}
# IndexedDB opens only when the test says so.
SLOW = """{
  const open = IDBFactory.prototype.open;
  const allowed = new Promise((allow) => { window.openJournal = allow; });
  IDBFactory.prototype.open = function (...given) {
    const request = open.apply(this, given);
    const later = (answer) => request.addEventListener("success", () => allowed.then(answer));
    return Object.defineProperty(request, "onsuccess", {set: later});
  };
}"""


class Profile:
    """A browser whose saves are on disk."""

    def __init__(self, playwright, folder, url):
        self._playwright, self._folder, self._url = playwright, folder, url
        self._context = None

    def start(self, route, script=""):
        self._context = context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            **chromium_options(self._playwright, *THRIFTY_FLAGS),
            viewport=PHONE,
            has_touch=True,
            service_workers="block",
            extra_http_headers=UNPACKED,
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(LOOPBACK_SOCKETS_ONLY + UNPAINTED + HURRY + script)
        return Player(context.pages[0], self._url).open(route)

    def kill(self):
        context, self._context = self._context, None
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        (browser,) = (process["id"] for process in processes if process["type"] == "browser")
        group = os.getpgid(browser)
        assert group != os.getpgid(0), "The browser must have a process group of its own"
        with context.expect_event("close"):
            os.killpg(group, signal.SIGKILL)

    def quit(self):
        if self._context:
            self._context.close()
        self._context = None


@pytest.fixture
def profile(playwright, tmp_path, host):
    profile = Profile(playwright, tmp_path, host.url)
    yield profile
    profile.quit()


def matches(player):
    return sorted(key for key in player.storage() if key.startswith("escoba:match:"))


def test_killing_the_browser_loses_at_most_the_last_play_and_no_study(profile):
    player = profile.start("#study/1")
    player.solve(COURSE[0])
    study = player.storage()["escoba:study:1"]
    player.go("play")
    for _ in range(2):
        player.take_turns(2)
        before = player.saved_match()
        profile.kill()
        player = profile.start("#play")
        player.settle()
        assert player.storage()["escoba:study:1"] == study
        # If the computer's last play was lost, it has made it again.
        assert (player.saved_match(), len(matches(player))) == (before, 1)
        player.assert_shows(before)
    assert len(player.saved_plays()) == 4


def test_a_deleted_match_does_not_come_back(profile):
    player = profile.start("").sit_at(record("classic-two") | {"date": "2020-01-01"})
    player.tap("new-deal")
    player.take_turns(1)
    old, current = matches(player)
    profile.quit()  # so that it is on disk
    player = profile.start("#history")
    player.choose("delete-match", old.removeprefix("escoba:"))
    player.tap("confirm-delete-match")
    player.page.evaluate(JOURNAL)
    for stop in (profile.kill, profile.quit):
        stop()
        assert matches(profile.start("#history")) == [current]


def test_a_journal_that_opens_late_is_merged_even_after_further_play_and_a_reload(profile):
    games = [played(number, CLASSIC._replace(target=1)) for number in range(8)]
    player = profile.start("#history")
    player.choose_file(backup_of(games[:2]))
    expect(player.page.locator(".outcome")).to_contain_text("2 matches added")
    player.page.evaluate(JOURNAL)
    on_disk, (deleted, _kept) = player.storage(), matches(player)
    player.choose_file(backup_of(games))
    expect(player.page.locator(".outcome")).to_contain_text("6 matches added")
    player.choose("delete-match", deleted.removeprefix("escoba:"))
    player.tap("confirm-delete-match")
    player.page.evaluate(JOURNAL)
    wanted = matches(player)
    # As a kill leaves it at worst, whenever the browser happened to write.
    player.page.evaluate("saves => { localStorage.clear(); Object.assign(localStorage, saves); }", on_disk)
    profile.quit()

    player = profile.start("#play", SLOW)
    assert len(matches(player)) == 2
    player.tap("new-deal")
    player.take_turns(1)
    playing = player.saved_match()
    player.reload().page.evaluate("openJournal()")
    player.page.wait_for_function("() => !localStorage['escoba:journal-gaps']")
    assert (matches(player)[:-1], player.saved_match()) == (wanted, playing)
    assert not [key for key in player.storage() if "set-aside" in key]


def test_the_journal_undoes_nothing_that_was_done_to_the_storage_and_forgets_old_changes(visitor):
    player = visitor().open()
    page = player.page
    player.take_turns(1)
    page.evaluate("key => localStorage.removeItem(key)", *matches(player))
    assert matches(player.go("").reload()) == []
    player.go("play").take_turns(1)
    page.evaluate("localStorage.clear()")
    assert matches(player.go("").reload()) == []
    player.go("play").take_turns(1)
    assert page.evaluate(JOURNAL)
    page.add_init_script("{ const real = Date.now; Date.now = () => real() + 2 * 3600_000; }")
    player.reload()
    assert not page.evaluate(JOURNAL)


@pytest.mark.parametrize("block", BLOCKS)
def test_the_game_works_without_indexeddb(visitor, block):
    player = visitor(script=BLOCKS[block]).open()
    player.take_turns(1)
    player.reload().assert_shows(player.saved_match())
    assert len(player.saved_plays()) == 1
    expect(player.page.locator("[data-notice]")).to_have_count(0)

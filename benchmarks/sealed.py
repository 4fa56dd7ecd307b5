"""How soon a sealed round is ready, and the longest tasks of its plays.

The pages play through a relay on loopback, and a round is ready when every page shows a hand. For that they
are all under 4x throttle on the same machine, and so slow each other as phones would not. During the plays
only the host's page is throttled, drawn and watched, and the guests' browser is kept to one core, so that the
host has the other. With the argument `reduce`, the pages have no motion.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.support.hosting import LOOPBACK_SOCKETS_ONLY, UNPAINTED, Host, launch_chromium
from e2e.support.online_match import await_state, in_order_of_play
from e2e.support.player import PHONE, Player
from e2e.support.relays import LoopbackRelay, make_room, sit_down, using
from e2e.support.stopwatch import THROTTLE, throttle
from escoba.cli.site.builder import cached_site

# Notes when a meeting and a hand come on show, and each task that would have kept input waiting.
_WATCH = """{
  Object.assign(window, {shown: {}, tasks: []});
  const signs = {meeting: "[data-screen=meeting]", hand: "[data-zone=hand] button"};
  new MutationObserver(() => Object.entries(signs).forEach(([name, sign]) => {
    if (document.querySelector(sign)) shown[name] ||= Date.now();
    else if (name === "hand") shown.hand = 0;
  })).observe(document, {childList: true, subtree: true});
  addEventListener("click", () => { shown.tap = Date.now(); }, true);
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({type: "longtask"});
}"""
_NAMES = "Ana", "Luis", "Eva", "Pau"
_THINKING_MS = 1000
_READING_THE_RESULT_MS = 3000


def report(name, players, asked="tap"):
    for player in players:
        player.page.wait_for_function("shown.hand", polling=200)
    times = [player.page.evaluate("shown") for player in players]
    seconds = (max(one["hand"] for one in times) - max(one.get(asked) or 0 for one in times)) / 1000
    print(f"{name}: {seconds:.2f} s; {tasks(players)}")


def tasks(players):
    found = [length for player in players for length in player.page.evaluate("tasks.splice(0)")] or [0]
    over = sum(length > 100 for length in found)
    return f"{len(found)} tasks over 50 ms, {over} over 100, longest {max(found):.0f}"


def keep_to(cores, browser):
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        for thread in Path(f"/proc/{process['id']}/task").glob("*"):
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread.name), cores)


def play_round(players, throttles):
    order, (host, *guests) = in_order_of_play(*players), players
    for guest, devtools in zip(guests, throttles[1:], strict=True):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        guest.page.evaluate(UNPAINTED)
    cores, guests_browser = os.sched_getaffinity(0), guests[0].page.context.browser
    keep_to({max(cores)}, guests_browser)
    for play in range(36):
        player = order[play % len(order)]
        await_state(player, "your-turn")
        player.page.wait_for_timeout(_THINKING_MS)
        player.play()
    for player in players:
        await_state(player, "round-over")
    print(f"a round's plays: {tasks([host])}")
    keep_to(cores, guests_browser)
    for guest, devtools in zip(guests, throttles[1:], strict=True):
        guest.page.evaluate("showPage(true)")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    tasks(guests)


def play_at_a_table(players):
    host, *guests = players
    link = make_room(host, _NAMES[0], players=len(players))
    throttles = [throttle(player.page) for player in players]
    for guest, name in zip(guests, _NAMES[1:], strict=False):
        sit_down(guest, link, name)
        host.page.locator(".chairs", has_text=name).wait_for()
    tasks(players)
    host.tap("deal-room")
    report(f"{len(players)} friends, from Deal", players)
    play_round(players, throttles)
    for player in players:
        player.tap("next-round")
    report("the next round", players)
    for action in ("pause", "resign", "confirm-resign"):
        host.tap(action)
    await_state(host, "match-over")
    host.page.wait_for_timeout(_READING_THE_RESULT_MS)
    for player in players:
        player.tap("rematch")
    report("a rematch", players)


def main():
    motion = "reduce" if "reduce" in sys.argv[1:] else "no-preference"
    with sync_playwright() as playwright:
        hosts, guests = launch_chromium(playwright), launch_chromium(playwright)
        host, relay = Host(cached_site()), LoopbackRelay()

        def visitor(browser):
            page = browser.new_page(
                viewport=PHONE, has_touch=True, service_workers="block", reduced_motion=motion
            )
            for script in (LOOPBACK_SOCKETS_ONLY, using(relay), _WATCH):
                page.add_init_script(script)
            return Player(page, host.url).open("#friends")

        four = [visitor(hosts), *(visitor(guests) for _name in _NAMES[1:])]
        play_at_a_table(four)
        for player in four:
            player.page.close()
        both = [visitor(hosts), visitor(guests)]
        play_at_a_table(both)
        for player in both:
            player.go("find").tap("find")
        tasks(both)
        report("strangers, from agreeing", both, "meeting")
        relay.stop()


if __name__ == "__main__":
    main()

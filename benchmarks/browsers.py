"""Starts and taps in WebKitGTK and Firefox.

Neither can be throttled. Each run is a fresh browser, which makes a first visit over loopback and five
returning starts. It then takes six turns by mouse, and opens Pause and Score & cards. Given the folder of
another build, it alternates the two, six times each. The figures are medians, and a click is timed until its
effect is whole, as in `taps`.
"""

from collections import defaultdict
from statistics import median

from selenium.webdriver import ActionChains

from benchmarks._builds import report, sites
from benchmarks.start import STOPWATCH
from benchmarks.taps import FINGER_DOWN_MS, TAP_TIMER
from e2e.other_browsers import BROWSERS, visit
from e2e.support.deals import SAME_DEALS

RUNS, STARTS, TURNS = 6, 5, 6
WATCH = f"{SAME_DEALS}{STOPWATCH};{TAP_TIMER}"


def measure(player, times):
    def click(name, selector):
        mouse = ActionChains(player.driver, duration=0).click_and_hold(player.reachable(selector))
        mouse.pause(FINGER_DOWN_MS / 1000).release().perform()
        times[name].append(player.driver.execute_async_script("tapTime.then(arguments[0])")[1])

    times["a first visit"].append(player.open().evaluate("startedAt"))
    player.wait_until_installed()
    for _start in range(STARTS):
        player.settle()
        player.driver.get("about:blank")  # Firefox's driver reloads past the service worker
        times["a returning start"].append(player.open().evaluate("startedAt"))
    for turn in range(TURNS):
        player.settle()
        click("a dialog opened", f"[data-action={('pause', 'score')[turn % 2]}]")
        click("a dialog closed", "[data-action=close]")
        for code in player.some_move().split("+"):
            click("a card", f'[data-zone] [data-card="{code}"]')
        click("a play", "[data-action=play]")


def main():
    builds = sites()
    for browser in BROWSERS:
        times = {site: defaultdict(list) for site in builds}
        for site in builds * RUNS:
            with visit(browser, site=site, hurry=False, script=WATCH) as player:
                measure(player, times[site])
        for name in times[builds[0]]:
            report(f"{browser}, {name}", [median(times[site][name]) for site in builds])


if __name__ == "__main__":
    main()

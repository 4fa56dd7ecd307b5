"""How soon a tap shows, and the longest tasks of a local round.

A tap is timed from the finger's lifting until the next frame has been drawn, under 4x throttle. That frame
shows a card lifted or on its way, a new deal, or a dialog opened or gone. The sum of a selection follows in
the next. Each run plays two rounds of the same deals by touch, with the game's own pauses, flights and
sounds. After one round it opens Pause, and after the other Score & cards. Given the folder of another build,
it alternates the two, three runs each.
"""

from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks._builds import PHONE, SAME_DEALS, report, sites
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from e2e.support.stopwatch import percentile, throttle

RUNS, ROUNDS = 3, 2
LOOKING_MS = 700
COUNTING_MS = 2500
FINGER_DOWN_MS = 70
LONGEST_TASK_MS = 100
# A message that is sent as a frame begins arrives once that frame is out.
TAP_TIMER = """{
  const { port1, port2 } = new MessageChannel();
  addEventListener("click", ({ target, timeStamp }) => {
    const kind = target.closest("[data-action]")?.dataset.action ?? "card";
    window.tapTime = new Promise((done) => requestAnimationFrame(() => {
      port1.onmessage = () => done([kind, performance.now() - timeStamp]);
      port2.postMessage(0);
    }));
  }, {capture: true});
}"""
WATCH_TASKS = """() => {
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({type: "longtask"});
}"""


def play_rounds(player, times):
    """Adds each tap's time to `times`, by kind. Gives the tasks that took over 50 ms."""
    page = player.page
    for script in (SAME_DEALS, TAP_TIMER):
        page.add_init_script(script)
    player.open()
    throttle(page)
    page.evaluate(WATCH_TASKS)
    devtools = page.context.new_cdp_session(page)

    def tap(selector):
        # Not Playwright's own tap, whose checks would be at work in the slowed page meanwhile.
        box = page.evaluate("s => [...document.querySelectorAll(s)].at(-1).getBoundingClientRect()", selector)
        page.wait_for_timeout(200)
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(FINGER_DOWN_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(150)
        kind, length = page.evaluate("tapTime")
        times[kind].append(length)

    for number in range(ROUNDS):
        while player.settle() == "your-turn":
            page.wait_for_timeout(LOOKING_MS)
            for code in player.some_move().split("+"):
                tap(f'[data-card="{code}"]')
            tap("[data-action=play]")
        page.wait_for_timeout(COUNTING_MS)
        tap("[data-action=next-round], [data-action=new-deal]")
        player.settle()
        page.wait_for_timeout(COUNTING_MS)
        for action in (("pause", "score")[number % 2], "close"):
            tap(f"[data-action={action}]")
    return page.evaluate("tasks")


def main():
    urls = [Host(site).url for site in sites()]
    times, tasks = {url: defaultdict(list) for url in urls}, defaultdict(list)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for url in urls * RUNS:
            with browser.new_context(**PHONE, service_workers="block") as context:
                tasks[url] += play_rounds(Player(context.new_page(), url), times[url])
    for kind in times[urls[0]]:
        report(f"{kind}, at the median", [median(times[url][kind]) for url in urls])
    for name, kinds in (("cards and plays", ("card", "play")), ("all taps", times[urls[0]])):
        lengths = [[length for kind in kinds for length in times[url][kind]] for url in urls]
        report(f"{name} ({len(lengths[0])}), at the median", [*map(median, lengths)])
        report(f"{name}, at the 95th percentile", [percentile(some, 0.95) for some in lengths])
    report("the longest task", [max(tasks[url], default=0) for url in urls])
    over = [sum(length > LONGEST_TASK_MS for length in tasks[url]) for url in urls]
    report(f"tasks over {LONGEST_TASK_MS} ms in {RUNS * ROUNDS} rounds", over, "tasks")


if __name__ == "__main__":
    main()

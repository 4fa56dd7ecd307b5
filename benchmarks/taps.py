"""How soon a tap shows, and the longest tasks of a local round.

A tap is timed from the finger's lifting, under 4x throttle. Its *answer* is the next frame, which shows a
card lifted or on its way, a dialog opened or gone, or a result fading. It is *whole* once the frame that has
any rest, such as the sum of a selection or the new deal, has been drawn too.

Each of three runs plays two rounds of the same deals by touch, with the game's own pauses, flights and
sounds. After one round it opens Pause, and after the other Score & cards. Given the folder of another build,
the two take a turn each, since a shared machine's speed changes within a minute. The one that waits is not
throttled, or it would take a core from the other.
"""

from collections import defaultdict
from contextlib import ExitStack
from itertools import zip_longest
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks._builds import PHONE, report, sites
from e2e.support.deals import SAME_DEALS
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from e2e.support.stopwatch import THROTTLE, percentile

RUNS, ROUNDS = 3, 2
LOOKING_MS = 700
COUNTING_MS = 2500
FINGER_DOWN_MS = 70
LONGEST_TASK_MS = 100
# A message that is sent as a frame begins arrives once that frame is out.
TAP_TIMER = """{
  const { port1, port2 } = new MessageChannel();
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    port1.onmessage = done;
    port2.postMessage(0);
  }));
  addEventListener("click", ({ target, timeStamp }) => {
    const kind = target.closest("[data-action]")?.dataset.action ?? "card";
    window.tapTime = frame().then(async () => {
      const answer = performance.now() - timeStamp;
      let hasMore = false;
      const observer = new MutationObserver(() => (hasMore = true));
      observer.observe(document.body, {subtree: true, childList: true, attributes: true});
      await new Promise((done) => setTimeout(done));
      observer.disconnect();
      return [kind, answer, hasMore ? await frame().then(() => performance.now() - timeStamp) : answer];
    });
  }, {capture: true});
}"""
WATCH_TASKS = """() => {
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({type: "longtask"});
}"""


class Figures:
    def __init__(self):
        self.answers, self.wholes, self.tasks = defaultdict(list), defaultdict(list), []


def play_rounds(player, figures):
    """Yields after each turn, with the throttle off."""
    page = player.page
    for script in (SAME_DEALS, TAP_TIMER):
        page.add_init_script(script)
    player.open()
    devtools = page.context.new_cdp_session(page)
    page.evaluate(WATCH_TASKS)

    def throttle(rate):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def tap(selector):
        # Not Playwright's own tap, whose checks would be at work in the slowed page meanwhile.
        box = page.evaluate("s => [...document.querySelectorAll(s)].at(-1).getBoundingClientRect()", selector)
        page.wait_for_timeout(200)
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(FINGER_DOWN_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(150)
        kind, answer, whole = page.evaluate("tapTime")
        figures.answers[kind].append(answer)
        figures.wholes[kind].append(whole)

    throttle(THROTTLE)
    for number in range(ROUNDS):
        while player.settle() == "your-turn":
            page.wait_for_timeout(LOOKING_MS)
            throttle(1)
            yield
            throttle(THROTTLE)
            for code in player.some_move().split("+"):
                tap(f'[data-card="{code}"]')
            tap("[data-action=play]")
        page.wait_for_timeout(COUNTING_MS)
        tap("[data-action=next-round], [data-action=new-deal]")
        player.settle()
        page.wait_for_timeout(COUNTING_MS)
        for action in (("pause", "score")[number % 2], "close"):
            tap(f"[data-action={action}]")
    figures.tasks += page.evaluate("tasks")
    throttle(1)


def report_taps(name, builds):
    """Each build has its times by kind of tap."""
    for kind in builds[0]:
        report(f"{name} of {kind}, at the median", [median(times[kind]) for times in builds])
    lengths = [[length for some in times.values() for length in some] for times in builds]
    report(f"{name} of all {len(lengths[0])}, at the median", [*map(median, lengths)])
    report(f"{name} of all, at the 95th percentile", [percentile(some, 0.95) for some in lengths])


def main():
    builds = {Host(site).url: Figures() for site in sites()}
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for _run in range(RUNS):
            with ExitStack() as stack:
                matches = []
                for url, figures in builds.items():
                    context = stack.enter_context(browser.new_context(**PHONE, service_workers="block"))
                    matches.append(play_rounds(Player(context.new_page(), url), figures))
                list(zip_longest(*matches))
    report_taps("the answer", [figures.answers for figures in builds.values()])
    report_taps("the whole", [figures.wholes for figures in builds.values()])
    tasks = [figures.tasks for figures in builds.values()]
    report("the longest task", [max(some, default=0) for some in tasks])
    over = [sum(length > LONGEST_TASK_MS for length in some) for some in tasks]
    report(f"tasks over {LONGEST_TASK_MS} ms in {RUNS * ROUNDS} rounds", over, "tasks")


if __name__ == "__main__":
    main()

"""How soon a tap shows, and memory over fifty rounds. Run: python -m benchmarks.play [taps|memory]"""

import sys
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from e2e.support.stopwatch import THROTTLE, percentile, throttle
from escoba.cli.site.builder import cached_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "service_workers": "block"}
TAPPED_ROUNDS = 2
ROUNDS = 50
LOOKING_MS = 700
COUNTING_MS = 2500
FINGER_DOWN_MS = 70
# From the finger's lifting until the frame that follows has been drawn.
TAP_TIMER = """addEventListener("click", ({ target, timeStamp }) => {
  const kind = target.closest("[data-action]")?.dataset.action ?? "card";
  window.tapTime = new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done([kind, performance.now() - timeStamp]);
    channel.port2.postMessage(0);
  }));
}, {capture: true})"""
HURRY = """{
  const [start, instantiate] = [window.setTimeout, WebAssembly.instantiateStreaming];
  window.setTimeout = (task, ms) => start(task, ms < 3000 ? ms / 100 : ms);
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.pythonMemory = made.instance.exports.memory ?? given[1].env.memory;
    return made;
  };
}"""
PLAY_A_ROUND = """async () => {
  const tap = (selector) => document.querySelector(selector).click();
  const state = () => document.documentElement.dataset.state;
  if (state().endsWith("over")) tap("[data-action=next-round], [data-action=new-deal]");
  while (!state().endsWith("over")) {
    if (state() === "your-turn") {
      ["[data-zone=hand] button", "[data-action=next-capture]", "[data-action=play]"].forEach(tap);
    }
    await new Promise(requestAnimationFrame);
  }
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""


def tap_times(player):
    """With the game's own pauses, flights and sounds, and one dialog a round."""
    page, times = player.page, defaultdict(list)
    page.add_init_script(TAP_TIMER)
    player.open()
    throttle(page)
    devtools = page.context.new_cdp_session(page)

    def tap(selector):
        # Not Playwright's own tap, whose checks would be at work in the slowed page meanwhile.
        box = page.locator(selector).last.bounding_box()
        page.wait_for_timeout(200)
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(FINGER_DOWN_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(150)
        kind, length = page.evaluate("tapTime")
        times[kind].append(length)

    for number in range(TAPPED_ROUNDS):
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
    times["all"] = [length for lengths in times.values() for length in lengths]
    return times


def taps(player):
    times = tap_times(player)
    print(f"taps under {THROTTLE}x throttle, in ms:")
    for kind, lengths in times.items():
        usual, slow = median(lengths), percentile(lengths, 0.95)
        print(f"  {kind} ({len(lengths)}): median {usual:.0f}, 95% {slow:.0f}, most {max(lengths):.0f}")


def memory(player):
    page = player.page
    page.add_init_script(HURRY)
    player.open()
    devtools = page.context.new_cdp_session(page)
    for number in range(1, ROUNDS + 1):
        page.evaluate(PLAY_A_ROUND)
        if number % 10 == 0:
            devtools.send("HeapProfiler.collectGarbage")
            heap, dom = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")
            print(
                f"round {number}: Python {page.evaluate('pythonMemory.buffer.byteLength') / 1e6:.1f} MB,"
                f" JavaScript {heap['usedSize'] / 1e6:.2f} MB, {dom['nodes']} nodes,"
                f" {dom['jsEventListeners']} listeners"
            )


def main():
    host = Host(cached_site())
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for measure in (taps, memory):
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                with browser.new_context(**PHONE) as context:
                    measure(Player(context.new_page(), host.url))


if __name__ == "__main__":
    main()

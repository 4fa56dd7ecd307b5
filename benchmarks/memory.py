"""Memory over fifty rounds.

It is read every tenth round, after a garbage collection. The nodes include those inside SVG images.
"""

from playwright.sync_api import sync_playwright

from benchmarks._builds import PHONE
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from escoba.cli.site.builder import cached_site

ROUNDS = 50
HURRY = """{
  const [start, instantiate] = [window.setTimeout, WebAssembly.instantiate];
  window.setTimeout = (task, ms) => start(task, ms < 3000 ? ms / 100 : ms);
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    if (given[1]?.env) window.pythonMemory = made.exports.memory ?? given[1].env.memory;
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
        memory(Player(browser.new_page(**PHONE, service_workers="block"), host.url))


if __name__ == "__main__":
    main()

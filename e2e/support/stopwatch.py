"""Timing the page's own timer callbacks, on a slowed processor."""

# Notes each callback's requested delay, start and length, and the state that it left. Pauses are cut short.
RECORDER = """{
  const real = window.setTimeout;
  window.ticks = [];
  window.setTimeout = (task, ms = 0, ...rest) => real(() => {
    const start = performance.now();
    task(...rest);
    ticks.push({ ms, start, length: performance.now() - start });
  }, ms < 3000 ? Math.min(ms, 30) : ms);
}"""
THROTTLE = 4


def throttle(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    return devtools


def take_ticks(page):
    return page.evaluate("ticks.splice(0)")


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]

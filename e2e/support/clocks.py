"""The page's timers, hurried or held."""

# Generous, because Python starts slowly on a busy machine. No test measures time with it.
PATIENCE_MS = 60_000
# Runs the game's pauses twenty times faster, and leaves the shell's longer timers alone.
HURRY = """{
  const real = window.setTimeout;
  window.setTimeout = (task, ms, ...rest) => real(task, ms < 3000 ? ms / 20 : ms, ...rest);
}"""
# The game's timers run only when a test says so.
MANUAL_CLOCK = """{
  const [start, stop, tasks] = [window.setTimeout, window.clearTimeout, new Map()];
  let last = 1e6;
  window.setTimeout = (task, ms) =>
    (ms > 300 && ms < 3000 ? (tasks.set(++last, task), last) : start(task, ms));
  window.clearTimeout = (id) => tasks.delete(id) || stop(id);
  window.pendingTimers = () => tasks.size;
  window.tick = () => [...tasks].forEach(([id, task]) => (tasks.delete(id), task()));
}"""
# A script taps faster than anyone can look, so its taps in one place would be taken for a double tap. This
# parts them as a pause would, unless a test has set `window.tapsAreReal`.
SEPARATE_TAPS = """addEventListener("pointerdown", () => {
  if (!window.tapsAreReal) dispatchEvent(new PointerEvent("pointercancel", {pointerId: -9}));
}, true);"""

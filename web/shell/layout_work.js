// Flights and focus need the page's new layout, which is slow to work out. So they get a task of their own, after
// Python's drawing and before the frame, and input never waits for all three together.
import { afterFrame } from "./first_frame.js";
import { stillness } from "./stillness.js";

export class LayoutWork {
  #jobs = [];

  // For a drawing that no tap asked for. When no frame has come for a while, the next goes before any other task.
  drawSoon(draw) {
    if (document.hidden || stillness.matches) setTimeout(draw);
    else afterFrame(draw);
  }

  add(job) {
    if (this.#jobs.push(job) > 1) return;
    // A task of any lower priority would wait for the frame.
    window.scheduler?.postTask(() => this.finish(), { priority: "user-blocking" });
    requestAnimationFrame(() => this.finish());
  }

  finish() {
    for (const job of this.#jobs.splice(0)) job();
  }
}

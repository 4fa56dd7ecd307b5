// Flights and focus need the page's new layout, which is slow to work out. So they get a task of their own, after
// Python's drawing and before the frame, and input never waits for all three together.
export class LayoutWork {
  #jobs = [];
  #channel = new MessageChannel(); // a timer that is set from a timer may be held back

  constructor() {
    this.#channel.port1.onmessage = () => this.finish();
  }

  // Before the page changes, so that this message is ahead of the frame that the change will ask for.
  begin() {
    this.finish();
    this.#channel.port2.postMessage(0);
  }

  add(job) {
    if (this.#jobs.push(job) === 1) requestAnimationFrame(() => this.finish());
  }

  finish() {
    for (const job of this.#jobs.splice(0)) job();
  }
}

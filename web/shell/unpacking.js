// The page's side of web/xz/unpacker.js, which only a first visit needs.
import { asUnpacked } from "./archives.js";

export class Unpacking {
  #address;
  #worker;
  #failure;

  constructor(address) {
    this.#address = address;
  }

  begin() {
    if (this.#worker) return;
    this.#worker = new Worker(this.#address);
    this.#failure = new Promise((resolve) => {
      this.#worker.onerror = (event) => {
        event.preventDefault();
        resolve({ error: "the unpacker did not load" });
      };
    });
  }

  async unpack(path, response) {
    this.begin();
    const worker = this.#worker;
    const answer = new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => data.path === path && resolve(data)),
    );
    const write = (piece) => worker.postMessage({ path, piece });
    await response.body.pipeTo(new WritableStream({ write, close: write }));
    const { content, error } = await Promise.race([answer, this.#failure]);
    if (error) throw new Error(`${path}: ${error}`);
    return asUnpacked(path, content);
  }

  end() {
    this.#worker?.terminate();
  }
}

// A Workbox plugin: how the service worker downloads a file that it lacks.
import { asUnpacked, isPacked } from "../shell/archives.js";
import { unxz } from "../xz/unxz.js";

export const downloads = {
  // Workbox fetches a file with no hash in its name afresh. The copy that the page got will do, if its hash is right.
  async requestWillFetch({ request }) {
    if (request.cache !== "reload") return request;
    const address = request.url.replace(/index\.html$/, "");
    const from = (cache) => new Request(address, { cache, integrity: request.integrity, mode: "same-origin" });
    const held = await fetch(from("only-if-cached")).catch(() => undefined);
    return held?.ok ? from("force-cache") : request;
  },

  async fetchDidSucceed({ request, response }) {
    const path = new URL(request.url).pathname;
    return isPacked(path, response) ? asUnpacked(path, await unxz(response.body)) : response;
  },

  // The browser has evicted the page, and the host has a newer one, which fails this version's hash. It is not kept.
  handlerDidError: ({ request, event }) => (event.type === "fetch" ? fetch(request) : undefined),
};

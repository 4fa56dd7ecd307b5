// A browser that is short of space may empty the cache and leave the service worker in place.
import { cacheNames } from "workbox-core";
import { createHandlerBoundToURL, getCacheKeyForURL } from "workbox-precaching";

export async function missing(files) {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map((request) => request.url));
  return files.filter(({ url }) => !held.has(getCacheKeyForURL(url)));
}

// Workbox keeps a file that it has had to fetch, if it is told the hash to check it against.
export async function refill(files, event) {
  try {
    for (const { url, integrity } of await missing(files)) {
      await createHandlerBoundToURL(url)({ event, params: { integrity } });
    }
  } catch {
    // Offline, or the host has moved on to a newer version. The page will ask again.
  }
}

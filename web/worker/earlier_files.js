// A tab that stays open through an update still asks for its own version's files, which the host no longer has.
import { cacheNames } from "workbox-core";
import { getCacheKeyForURL } from "workbox-precaching";

const cacheName = `escoba-earlier-${registration.scope}`;

// Not the runtime or the game's archive, which a page has loaded by the time that it runs.
export const isEarlierFile = (url) =>
  url.startsWith(`${registration.scope}assets/`) && !url.includes(".zip") && !getCacheKeyForURL(url);

// To be done before this version takes over, when Workbox deletes them.
export async function keepEarlierFiles() {
  try {
    const precache = await caches.open(cacheNames.precache);
    for (const request of (await precache.keys()).filter(({ url }) => isEarlierFile(url))) {
      await (await caches.open(cacheName)).put(request, await precache.match(request));
    }
  } catch {
    // No room. That must not hold up the update, and a tab that misses a file offers to reload.
  }
}

export async function earlierFile(request) {
  return (await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

// For a page of this version to call. If it is the only one, no tab is left that could need them.
export async function dropEarlierFiles() {
  const isAlone = (await clients.matchAll()).length === 1;
  if (isAlone && !registration.installing && !registration.waiting) await caches.delete(cacheName);
}

// Gives the service worker the large files that a first visit has downloaded, so that it need not fetch them again.
// The HTTP cache serves for the small ones, but a browser may refuse to keep a file of many megabytes there.

const downloaded = new Map();
// Workbox's name for the service worker's cache.
const cacheName = `escoba-precache-v2-${new URL(".", location.href)}`;

// Reading a large file from there is quicker than having the worker pass it on.
export const storedCopy = (path) => caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);

// The hash is that of the file as it was sent.
export function noteDownload(path, integrity, sent, unpacked) {
  downloaded.set(path, { integrity, sent, unpacked });
}

export const forgetDownloads = () => downloaded.clear();

async function integrityOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export async function handOverDownloads() {
  try {
    const cache = await caches.open(cacheName);
    for (const [path, { integrity, sent, unpacked }] of downloaded) {
      if ((await integrityOf(sent)) === integrity) await cache.put(path, unpacked);
    }
  } catch {
    // Storage is blocked or full. The service worker fetches whatever it lacks.
  }
  forgetDownloads();
}

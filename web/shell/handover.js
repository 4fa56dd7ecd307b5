// Gives the service worker the large files that a first visit has downloaded, so that it need not fetch them again.
// The HTTP cache serves for the small ones, but a browser may refuse to keep a file of many megabytes there.
import { unpacked } from "./archives.js";

const downloaded = new Map();

export function noteDownload(path, integrity, response) {
  if (response.ok) downloaded.set(path, { integrity, response: response.clone() });
}

export const forgetDownloads = () => downloaded.clear();

async function integrityOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export async function handOverDownloads() {
  try {
    // Workbox's name for the service worker's cache.
    const cache = await caches.open(`escoba-precache-v2-${new URL(".", location.href)}`);
    for (const [path, { integrity, response }] of downloaded) {
      if ((await integrityOf(response.clone())) === integrity) await cache.put(path, unpacked(path, response));
    }
  } catch {
    // Storage is blocked or full. The service worker fetches whatever it lacks.
  }
  forgetDownloads();
}

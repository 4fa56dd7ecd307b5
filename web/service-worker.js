// Precaches the whole site. Every file is checked against its hash, and one failure fails the install,
// so a version is there whole or not at all. It takes over from an older one only when a page asks.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { downloads } from "./worker/downloads.js";
import { dropEarlierFiles, earlierFile, isEarlierFile, keepEarlierFiles } from "./worker/earlier_files.js";
import { openNotification } from "./worker/notifications.js";
import { missing, refill } from "./worker/refill.js";

// Workbox adds the scope to the name, which keeps two copies on one origin apart.
setCacheNameDetails({ prefix: "escoba" });
addPlugins([downloads]);
precacheAndRoute(self.PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(keepEarlierFiles()));
self.addEventListener("fetch", (event) => {
  if (isEarlierFile(event.request.url)) event.respondWith(earlierFile(event.request));
});
self.addEventListener("notificationclick", (event) => event.waitUntil(openNotification(event.notification)));

async function report(event) {
  if (event.data.refill) await refill(self.PRECACHE, event);
  if (event.data.build === self.BUILD) await dropEarlierFiles();
  event.ports[0].postMessage({ build: self.BUILD, isWhole: !(await missing(self.PRECACHE)).length });
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  else if (event.ports.length) event.waitUntil(report(event));
});

// Precaches the whole site. Every file is checked against its hash, and one failure fails the install,
// so a version is there whole or not at all. It takes over from an older one only when a page asks.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Workbox adds the scope to the name, which keeps two copies on one origin apart.
setCacheNameDetails({ prefix: "escoba" });
precacheAndRoute(self.PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
});

// Keeps one whole version of the site for use offline. A new version is fetched beside it, and waits
// until no page of the old one is open: so no page sees two versions, and no game is interrupted.

import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Written in by web/build/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];

// TypeScript cannot have a page's and a worker's types in one project.
declare const self: {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./], cleanURLs: false });

// So that the very first page needs no reload before its hints work offline.
clientsClaim();

addEventListener("message", async ({ data, ports }: MessageEvent) => {
  if (data !== "take-over") return;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  if (pages.length <= 1) await self.skipWaiting();
  else ports[0]?.postMessage("another tab is open");
});

// Keeps one whole version of the site for use offline. A new version is fetched beside it, and waits
// until no game is open. A page goes on with the files that it began with, and is never reloaded.

import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** Written in by web/build/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];

// TypeScript cannot have a page's and a worker's types in one project.
type LifeEvent = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LifeEvent) => void): void;
};

const { scope } = self.registration;
const CURRENT = `quadrille ${scope}`;
const PREVIOUS = `quadrille previous ${scope}`;

const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

const files = new PrecacheController({ cacheName: CURRENT });
files.addToCacheList(SITE_FILES);

/** For the page that asked for the take-over, and any that is opened before it is carried out. */
async function keepPreviousAssets(): Promise<void> {
  await caches.delete(PREVIOUS);
  const [current, previous] = await Promise.all([caches.open(CURRENT), caches.open(PREVIOUS)]);
  for (const request of await current.keys()) {
    const isOutdated = isAsset(request.url) && files.getCacheKeyForURL(request.url) === undefined;
    const response = isOutdated && (await current.match(request));
    if (response) await previous.put(request, response);
  }
}

self.addEventListener("install", (event) => void files.install(event));
self.addEventListener("activate", (event) => {
  event.waitUntil(keepPreviousAssets().finally(() => files.activate(event)));
});

registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/./], cleanURLs: false }));
// A server sends "sudoku" on to "sudoku/", which the page's relative links depend on.
registerRoute(
  ({ url }) => files.getCacheKeyForURL(`${url.pathname}/index.html`) !== undefined,
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
// In either cache, since a request can come while they are being moved.
registerRoute(
  ({ url }) => isAsset(url.href),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// So that the very first page needs no reload before its hints work offline.
clientsClaim();

addEventListener("message", async ({ data }: MessageEvent) => {
  if (data !== "take-over") return;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(scope));
  if (pages.length <= 1) await self.skipWaiting();
});

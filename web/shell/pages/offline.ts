// The page's side of the service worker.

import { IS_ONE_FILE, siteUrl } from "../addresses.ts";

/** Milliseconds for the page's own files, which a worker's coming or going should not hold up. */
const HEAD_START = 1000;
const LONGEST_PAUSE = 600_000;

/** There is none on plain HTTP, and where storage is blocked even asking for it throws. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return IS_ONE_FILE || import.meta.env.DEV ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Whether the site is kept now, or was before. */
async function install(container: ServiceWorkerContainer): Promise<boolean> {
  const { installing } = await container.register(siteUrl("sw.js"));
  if (installing === null) return true;
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state !== "redundant";
}

/** While it fails, as on a crowded network, the site works online, and it is tried ever more seldom. */
export function keepForOffline(pause = HEAD_START): void {
  setTimeout(async () => {
    const container = workers();
    if (container === undefined || (await install(container).catch(() => false))) return;
    // Not all at once, where a whole class has failed together.
    keepForOffline(Math.min(LONGEST_PAUSE, pause * (2 + Math.random() * 2)));
  }, pause);
}

/** Lets a version that has been fetched serve from the next page on, unless another tab is open. */
export function takeUpdate(): void {
  setTimeout(async () => {
    const registration = await workers()
      ?.getRegistration()
      .catch(() => undefined);
    registration?.waiting?.postMessage("take-over");
  }, HEAD_START);
}

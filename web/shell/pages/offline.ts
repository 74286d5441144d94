// The page's side of the service worker.

import { IS_ONE_FILE, siteUrl } from "../addresses.ts";

/** Milliseconds for the page's own files, which a worker's coming or going should not hold up. */
const HEAD_START = 1000;

/** There is none on plain HTTP, and where storage is blocked even asking for it throws. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return IS_ONE_FILE || import.meta.env.DEV ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** If it fails, the site goes on working online, and the next visit tries again. */
export function keepForOffline(): void {
  const register = () => workers()?.register(siteUrl("sw.js"));
  setTimeout(() => register()?.catch(() => undefined), HEAD_START);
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

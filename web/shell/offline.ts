// The page's side of the service worker.

import { IS_ONE_FILE, siteUrl } from "./addresses.ts";

/** The worker fetches the whole site, which should not hold up the first moves. */
const HEAD_START = 1000;
const PATIENCE = 3000;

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

/** Reloads the page as a version that has been fetched and waits, unless another tab is open. */
export async function takeUpdate(): Promise<void> {
  const container = workers();
  const waiting = (await container?.getRegistration().catch(() => undefined))?.waiting;
  if (!container || !waiting) return;
  container.addEventListener("controllerchange", () => location.reload());
  await new Promise((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = goOn;
    setTimeout(goOn, PATIENCE);
    waiting.postMessage("take-over", [port2]);
  });
}

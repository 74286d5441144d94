// A browser may clear a site's storage when its disk runs low, unless it has agreed not to.

import { deviceStorage } from "./json-storage.ts";

export const LAST_ASKED = "persistence.asked";
const MONTH = 30 * 24 * 3600 * 1000;

/** Undefined where it cannot be asked, as on plain HTTP. */
export const isPersistent = async (): Promise<boolean | undefined> =>
  navigator.storage?.persisted().catch(() => undefined);

export async function askForPersistence(): Promise<boolean | undefined> {
  deviceStorage.set(LAST_ASKED, Date.now());
  return navigator.storage?.persist().catch(() => undefined);
}

/** Firefox puts the question to the player, so it is not repeated at every game. */
export function askNowAndThen(): void {
  if (Date.now() - Number(deviceStorage.get(LAST_ASKED) ?? 0) > MONTH) void askForPersistence();
}

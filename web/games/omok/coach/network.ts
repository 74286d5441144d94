// The learned evaluation's weights, which are fetched only when deep thought is first needed.

import url from "@wasm/omok.network?url";
import { toBase64 } from "../../../engine/base64.ts";
import type { Engine } from "../../../engine/engine.ts";
import { sleep } from "../../../engine/sleep.ts";
import { warn } from "../../../shell/ui/messages.ts";
import type { Omok } from "../protocol.ts";

/** In milliseconds. On a slow line the first thoughts do without it. */
const LONGEST_WAIT = 2500;

/** The service worker looks for an asset in every cache. */
async function keepOffline(bytes: ArrayBuffer): Promise<void> {
  const cache = await caches.open(`quadrille network ${new URL(".", url)}`);
  for (const earlier of await cache.keys()) if (earlier.url !== url) await cache.delete(earlier);
  await cache.put(url, new Response(bytes));
}

async function load(engine: Engine<Omok>): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = await response.arrayBuffer();
  try {
    await engine.brief("omok.load_network", { base64: toBase64(new Uint8Array(bytes)) });
  } catch (refusal) {
    return warn(refusal);
  }
  // A page from disk, or one without HTTPS, has no caches.
  keepOffline(bytes).catch(() => undefined);
}

let awaited: Promise<unknown> | undefined;

/** Never fails: without the network the engine plays on, and the next thought tries again. */
export async function awaitNetwork(engine: Engine<Omok>): Promise<void> {
  awaited ??= Promise.race([
    load(engine).catch(() => {
      awaited = undefined;
    }),
    sleep(LONGEST_WAIT),
  ]);
  await awaited;
}

// What the test arranges in every page: seeded deals, full storage, and a way to tell that it is idle.

import type { BrowserContext } from "@playwright/test";
import { randomFrom } from "./random.ts";

/** Which stores refuse to be written. */
export type Full = "none" | "database" | "local" | "both";

/** In milliseconds. Generous, since nothing here measures speed. */
export const PATIENCE = 30_000;

declare global {
  interface Window {
    until(what: string, isDone: () => unknown): Promise<void>;
    whenIdle(): Promise<void>;
  }
}

// Both of these live in cookies, which every tab shares and a reload keeps.

function seedDeals(generator: typeof randomFrom, seed: number): void {
  const loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: it must be set before the page's scripts run
  document.cookie = `loads=${loads};path=/`;
  const random = generator(seed * 1000 + loads);
  const fill = crypto.getRandomValues.bind(crypto);
  // Boards are dealt from words of randomness. Ids are bytes, which must stay unique.
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return fill(array);
    array.set(array.map(() => random() * 2 ** 32));
    return array;
  };
}

function refuseWritesWhenFull(): void {
  const isFull = (store: string) => new RegExp(`full=(${store}|both)`).test(document.cookie);
  const refusal = () => new DOMException("", "QuotaExceededError");
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage && isFull("local")) throw refusal();
    setItem.call(this, key, value);
  };
  for (const name of ["put", "add"] as const) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...values) {
      if (!isFull("database")) return write.apply(this, values);
      this.transaction.abort();
      throw refusal();
    };
  }
}

/** Idle is with no work in the database, and no timer so short that a player would not outrun it. */
function watchWork(patience: number): void {
  const SHORT = 100;
  const work = new Set<unknown>();
  const track = <T extends EventTarget>(job: T, ...endings: string[]): T => {
    work.add(job);
    for (const ending of endings) job.addEventListener(ending, () => work.delete(job));
    return job;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    return track(transaction.apply(this, values), "complete", "abort");
  };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...values) {
    return track(open.apply(this, values), "success", "error");
  };

  const [start, stop] = [setTimeout, clearTimeout];
  Object.assign(window, {
    setTimeout(run: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) {
      const timer = start(() => {
        work.delete(timer);
        run(...values);
      }, delay);
      if (delay <= SHORT) work.add(timer);
      return timer;
    },
    clearTimeout(timer: number) {
      work.delete(timer);
      stop(timer);
    },
    async until(what: string, isDone: () => unknown) {
      const deadline = performance.now() + patience;
      for (let pause = 4; !isDone(); pause = Math.min(pause + 4, 50)) {
        if (performance.now() > deadline) throw new Error(`Waited in vain for ${what}`);
        await new Promise((resume) => start(resume, pause));
      }
    },
    async whenIdle() {
      await new Promise((resume) => start(resume, 2));
      await window.until("the page to be idle", () => work.size === 0);
    },
  });
}

/** The page is laid out, and can be read and focused. Painting it would take most of the time. */
function paintNothing(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    "body, dialog, ::backdrop { opacity: 0 !important; backdrop-filter: none !important }",
  );
  document.adoptedStyleSheets = [sheet];
}

export async function arrange(context: BrowserContext, seed: number, settings: object) {
  const stored = Object.entries(settings).map(([key, value]) => [
    `quadrille:${key}`,
    JSON.stringify(value),
  ]);
  await context.addInitScript(`if (location.protocol === "http:") {
    if (!document.cookie) for (const pair of ${JSON.stringify(stored)}) localStorage.setItem(...pair);
    (${seedDeals})(${randomFrom}, ${seed});
    (${refuseWritesWhenFull})();
    (${watchWork})(${PATIENCE});
    (${paintNothing})();
  }`);
}

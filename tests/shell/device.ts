// The least of a browser that the shell's logic needs, with the real engines.

import "fake-indexeddb/auto";
import { readFile } from "node:fs/promises";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { type Instance, instantiate } from "../../web/engine/instance.ts";
import type { Question } from "../../web/engine/worker.ts";

/** Web Storage, whose items are its own enumerable properties. */
function webStorage(isFull: () => boolean) {
  const items: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, value: string) {
      if (isFull()) throw new DOMException("", "QuotaExceededError");
      items[key] = value;
    },
  };
  return Object.setPrototypeOf(items, methods);
}

const put = IDBObjectStore.prototype.put;

/** A browser that has never seen the site. */
export function newDevice() {
  const device = { isFull: false, isDatabaseFull: false };
  IDBObjectStore.prototype.put = function (...args) {
    if (device.isFull || device.isDatabaseFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  };
  const silent = { addEventListener() {}, matches: false };
  const globals = {
    indexedDB: new IDBFactory(),
    localStorage: webStorage(() => device.isFull),
    sessionStorage: webStorage(() => false),
    // A hidden page saves without waiting for a frame.
    document: { ...silent, hidden: true, documentElement: { dataset: {} } },
    location: new URL("http://localhost/"),
    history: { state: null, replaceState() {} },
    StorageEvent: class {},
    Worker: class {
      addEventListener() {}
    },
    matchMedia: () => silent,
    addEventListener() {},
    dispatchEvent() {},
    innerWidth: 800,
    innerHeight: 600,
    fetch: async (url: string) =>
      new Response(await readFile(`build/wasm/${/\w+\.wasm/.exec(url)?.[0]}`)),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return device;
}

/** Gives the device workers that answer, with the real engines. */
export function answerInWorkers(): void {
  class Worker {
    onmessage = (_event: object) => {};
    #instance: Promise<Instance> | undefined;
    addEventListener() {}
    terminate() {}
    async postMessage({ module, call, params }: Question) {
      this.#instance ??= instantiate(module);
      this.onmessage({ data: (await this.#instance)(call, params) });
    }
  }
  vi.stubGlobal("Worker", Worker);
}

/** The shell's storage as a page of its own has it: it shares only the device with the others. */
export async function newPage() {
  vi.resetModules();
  return {
    ...(await import("../../web/shell/storage/library.ts")),
    ...(await import("../../web/shell/storage/saving.ts")),
    ...(await import("../../web/shell/storage/bookmark.ts")),
    ...(await import("../../web/shell/storage/database.ts")),
    ...(await import("../../web/shell/storage/backup/transfer.ts")),
    ...(await import("../../web/shell/progress/daily/progress.ts")),
    ...(await import("../../web/shell/play/links.ts")),
  };
}

/** A game's page, on `deal` or else on what a visit finds. */
export async function newTab(game: string, deal?: object) {
  const page = await newPage();
  const { Engine } = await import("../../web/engine/engine.ts");
  const { GameLoader } = await import("../../web/shell/play/game-loader.ts");
  const { GameController } = await import("../../web/shell/play/game-controller.ts");
  const { firstGame } = await import("../../web/shell/play/arrival.ts");
  const { rules } = await import(`../../web/games/${game}/rules.ts`);
  const loader = new GameLoader(
    rules,
    await Engine.load({ rules: `${game}_rules.wasm`, whole: `${game}.wasm` }),
  );
  const first = deal
    ? loader.fromDeal(deal)
    : await firstGame(loader, await page.gameOnArrival(game));
  const controller = new GameController(loader, first, () => Promise.reject());
  return {
    ...page,
    rules,
    controller,
    record: () => controller.game.record.value,
    async play(moves: string) {
      for (const move of moves.split(" ")) controller.playOrThrow(move);
      await controller.catchUp();
    },
    async follow(fragment: string) {
      location.hash = fragment;
      await controller.followLink();
      location.hash = "";
      await controller.catchUp();
    },
    /** The moves of each game under My games. */
    async listed() {
      const entries = (await page.listGames(game)).filter((it) => it.listed && !it.deleted);
      const saved = await Promise.all(entries.map(({ id }) => page.loadGame(id)));
      return saved.map(({ record }) => record.moves.join(" ")).sort();
    },
  };
}

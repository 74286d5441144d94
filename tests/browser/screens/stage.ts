// Puts a scene on a page, for the test that nothing is cut off and for `./run screens`.

import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import type { Language } from "../../../web/shell/i18n/languages.ts";
import { FIFTEEN } from "./fifteen.ts";
import { LEARN } from "./learn.ts";
import { MINES } from "./mines.ts";
import { OMOK } from "./omok.ts";
import { RACE } from "./race.ts";
import { Player, type Scene } from "./scene.ts";
import { SHELL } from "./shell.ts";
import { SUDOKU } from "./sudoku.ts";
import { veteranBackup } from "./veteran.ts";

export const SCENES: Record<string, Scene[]> = {
  shell: SHELL,
  sudoku: SUDOKU,
  mines: MINES,
  fifteen: FIFTEEN,
  omok: OMOK,
  learn: LEARN,
  race: RACE,
};

export type Size = { width: number; height: number };

export type Device = { hasTouch: boolean; viewport: Size };

const COMMON = { locale: "en-US", reducedMotion: "reduce", serviceWorkers: "block" } as const;

/** Runs in the page. A scene has the same boards each time, and only its ids are left to chance. */
function countSeeds(): void {
  const byChance = crypto.getRandomValues.bind(crypto);
  let count = 0;
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array ? array.fill(++count) : byChance(array);
}

export class Stage {
  readonly #browser: Browser;
  readonly #baseURL: string;
  #veteran: BrowserContextOptions["storageState"];

  constructor(browser: Browser, baseURL: string) {
    this.#browser = browser;
    this.#baseURL = baseURL;
  }

  /** In English. Closing the page closes its context too. */
  async show(scene: Scene, device: Device): Promise<Page> {
    const storageState = scene.isFirstVisit ? undefined : await this.#veteranStorage();
    const page = await this.#open({ ...device, storageState });
    await page.addInitScript(countSeeds);
    await page.goto(scene.address);
    await page.locator("#app main").waitFor();
    await scene.play?.(new Player(page));
    return page;
  }

  async #open(options: BrowserContextOptions): Promise<Page> {
    const page = await this.#browser.newPage({ ...COMMON, baseURL: this.#baseURL, ...options });
    page.setDefaultTimeout(30_000);
    return page;
  }

  async #veteranStorage() {
    if (this.#veteran) return this.#veteran;
    const page = await this.#open({});
    const buffer = Buffer.from(JSON.stringify(veteranBackup()));
    await page.goto("");
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByLabel("Import").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
    await page.getByText(/games imported\.$/).waitFor();
    this.#veteran = await page.context().storageState({ indexedDB: true });
    await page.close();
    return this.#veteran;
  }
}

/** Waits until the page has answered the new size, and has stopped changing. */
export async function resize(page: Page, size: Size): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let before = "", tries = 0; before !== document.body.innerHTML && tries < 20; tries++) {
      before = document.body.innerHTML;
      for (let frames = 0; frames < 4; frames++) await frame();
    }
    // Controls that have just come let taps pass through them for a moment.
    const passing = document.getAnimations().filter(({ effect }) => {
      return Number.isFinite(effect?.getComputedTiming().endTime);
    });
    await Promise.allSettled(passing.map(({ finished }) => finished));
  });
}

/** As another tab's change of the setting would, which spares playing the scene again. */
export async function speak(page: Page, language: Language): Promise<void> {
  await page.evaluate((language) => {
    const key = "quadrille:language";
    localStorage.setItem(key, JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor({ state: "attached" });
}

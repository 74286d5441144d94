// A scene is one screen of the site, and the way to it.

import type { Page } from "@playwright/test";

/** What a scene is played with: the keyboard, which no guard against double taps holds up. */
export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The last button of that name, which is in the topmost sheet if one is open. */
  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).last().press("Enter");
  }

  async choose(item: string): Promise<void> {
    await this.press("Menu");
    await this.sees(".menu");
    await this.press(item);
  }

  async keys(keys: string[]): Promise<void> {
    await this.page.locator("[role=gridcell][tabindex='0']").focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async askWhy(): Promise<void> {
    await this.page.keyboard.press("h");
    await this.press("Why?");
  }

  sees(selector: string): Promise<void> {
    return this.page.locator(selector).first().waitFor();
  }
}

export type Scene = {
  name: string;
  address: string;
  /** By default the player is a veteran, with long times and streaks. */
  isFirstVisit?: boolean;
  /** It ends when the screen is there. */
  play?(player: Player): Promise<unknown>;
};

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

  /** Opens the sheet that the name of the game stands for. */
  async chooseKind(): Promise<void> {
    await this.press(/Choose another kind of game/);
    await this.sees("dialog:modal .choice");
  }

  async keys(keys: string[]): Promise<void> {
    await this.page.locator("[role=gridcell][tabindex='0']").focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A desktop has no "More", since it shows all the tools. */
  async showMore(): Promise<void> {
    if (await this.page.getByRole("button", { name: "More", exact: true }).isVisible()) {
      await this.press("More");
    }
  }

  async askWhy(): Promise<void> {
    await this.page.keyboard.press("h");
    await this.press("Why?");
  }

  /** Another person, who opens `link`. Closing their page is left to the caller. */
  async meet(link: string): Promise<Player> {
    const page = await this.page.context().browser().newPage();
    await page.goto(link);
    return new Player(page);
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

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, cellLabels, chooseFromMenu } from "./test.ts";

export const point = (page: Page, name: string): Locator =>
  page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** Clicks each point of "h8 i9 ...". */
export async function playPoints(page: Page, points: string): Promise<void> {
  for (const name of points.split(" ")) await point(page, name).click();
}

/** "h8 black", ... in reading order. */
export async function stones(page: Page): Promise<string[]> {
  const labels = await cellLabels(page);
  return labels.flatMap((label) => /^(\w+), (black|white)/.exec(label)?.slice(1).join(" ") ?? []);
}

/** Opens the sheet for a new game, with the computer chosen in it. */
export async function chooseComputer(page: Page): Promise<void> {
  await page.getByTitle("Choose another kind of game").click();
  await page.getByRole("radio", { name: "Computer" }).check();
}

export const showFiles = (page: Page) => chooseFromMenu(page, "Open or save a record");

export const pickFile = (page: Page, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "game", mimeType: "text/plain", buffer });

export async function savedFile(page: Page, format: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
  return readFileSync(await file.path());
}

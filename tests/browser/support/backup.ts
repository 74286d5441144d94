import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { button, expect, openSettings } from "./test.ts";

async function dataPanel(page: Page): Promise<Locator> {
  const sheet = page.getByRole("dialog", { name: "Settings" });
  if (!(await sheet.isVisible())) await openSettings(page);
  return sheet.getByRole("region", { name: "Your data" });
}

export async function chooseBackup(
  page: Page,
  content: object | string | Buffer,
): Promise<Locator> {
  const isData = !Buffer.isBuffer(content) && typeof content !== "string";
  const buffer = Buffer.from(isData ? JSON.stringify(content) : content);
  const panel = await dataPanel(page);
  await panel
    .getByLabel("Import")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  return panel.getByRole("status");
}

/** Gives what the page says of it. */
export async function importBackup(page: Page, content: object | string | Buffer): Promise<string> {
  const status = await chooseBackup(page, content);
  await expect(status).not.toHaveText(/^$|One moment/, { timeout: 60_000 });
  return status.innerText();
}

export async function exportBackup(page: Page): Promise<Buffer> {
  const panel = await dataPanel(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(panel, "Export").click(),
  ]);
  return readFile(await file.path());
}

// Nothing waits for ever.

import { playPoints, stones } from "./support/omok.ts";
import {
  button,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  savesDone,
  test,
} from "./support/test.ts";

needsChromium("reach into a worker");

test("while storage is held up, pages draw, say so and play on, and nothing is lost", async ({
  page,
  context,
}) => {
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await savesDone(page);
  await page.goto("licenses.txt");
  await page.evaluate(async () => {
    const opening = indexedDB.open("quadrille");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const entries = opening.result.transaction("entries", "readwrite").objectStore("entries");
    const holdOn = () =>
      window.isReleased || entries.count().addEventListener("success", () => holdOn());
    holdOn();
  });

  const other = await context.newPage();
  for (const address of ["", "statistics/", "omok/"]) {
    await other.goto(address);
    await expect(other.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(other.getByRole("alert")).toContainText("storage does not answer");
  }
  // Leaving the game put its clock, and with that its move, into the journal.
  await playPoints(other, "b1 b2");
  await page.evaluate(() => Object.assign(window, { isReleased: true }) && 0);
  await playPoints(other, "b3");
  await savesDone(other);
  await expect(other.getByRole("alert")).toHaveCount(0);
  await chooseFromMenu(other, "My games");
  await expect(other.getByRole("button", { name: /\d moves?/ })).toHaveText([/4 moves/]);
});

const FATES = {
  traps: () => {
    TextEncoder.prototype.encode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
  dies: () => void setTimeout(close),
};

for (const [name, fate] of Object.entries(FATES)) {
  test(`the computer still moves after its worker ${name}`, async ({ page }) => {
    await openGame(page, "omok/");
    await button(page, "Computer").click();
    await playPoints(page, "a1");
    await expect.poll(() => stones(page)).toHaveLength(2);
    await page.workers()[0].evaluate(fate);
    await playPoints(page, "q17");
    await expect.poll(() => stones(page)).toHaveLength(4);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

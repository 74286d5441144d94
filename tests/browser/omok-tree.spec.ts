// The study board's tree of variations, and its analysis.

import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { pickFile, playPoints, savedFile, showFiles, stones } from "./support/omok.ts";
import { button, chooseFromMenu, expect, openGame, savesDone, test } from "./support/test.ts";

const list = (page: Page) => page.getByRole("list", { name: "Moves", exact: true });
const comment = (page: Page) => page.getByLabel("Comment on this position");
const expectStones = (page: Page, ...wanted: string[]) =>
  expect.poll(async () => (await stones(page)).sort()).toEqual(wanted.sort());

async function study(page: Page, moves: string): Promise<void> {
  await openGame(page, `omok/#size=15&rule=renju&moves=${moves}`);
  await chooseFromMenu(page, "Analysis board");
  await expect(list(page)).toBeVisible();
}

async function openFile(page: Page, text: string): Promise<void> {
  await openGame(page, "omok/#size=5");
  await showFiles(page);
  await pickFile(page, Buffer.from(text));
  await expect(list(page)).toBeVisible();
}

/** Without its header and line ends. */
async function sgfOf(page: Page): Promise<string> {
  await button(page, "Study").click();
  const text = `${await savedFile(page, "SGF")}`;
  await page.keyboard.press("Escape");
  return text.replace(/GM.*?RU\[\w+\]|\n/g, "");
}

test("a second line joins the first, and both outlast a reload with their notes", async ({
  page,
}) => {
  await study(page, "h8i9i7");
  await comment(page).fill("Hogetsu [sic] \\ 포월");
  await button(page, "Undo").click();
  await playPoints(page, "j8 a1");
  await button(page, "Marks").click();
  await playPoints(page, "h8 c3 c3");
  await button(page, "Done").click();
  await expectAccessible(page);
  await savesDone(page);
  await page.reload();

  await expectStones(page, "h8 black", "i9 white", "j8 black", "a1 white");
  await expect(page.locator(".omok-mark")).toHaveCount(2);
  await button(list(page), "i7").click();
  await expect(comment(page)).toHaveValue("Hogetsu [sic] \\ 포월");
  await expect(page.locator(".omok-mark")).toHaveCount(0);
  expect(await sgfOf(page)).toBe(
    "(;;B[hh];W[ig](;B[ii]C[Hogetsu [sic\\] \\\\ 포월])(;B[jh];W[ao]TR[hh]SQ[cm]))",
  );

  // Playing a known move again goes on with its line.
  await button(page, "Undo").click();
  await playPoints(page, "j8");
  await button(page, "Redo").click();
  await expectStones(page, "h8 black", "i9 white", "j8 black", "a1 white");
});

test("the keys walk the tree, and a line is promoted and deleted", async ({ page }) => {
  await openFile(page, "(;SZ[15];B[hh](;W[aa];B[bb])(;W[cc];B[dd])(;W[ee]))");
  await expectStones(page);
  await button(list(page), "Start").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "End"]) await page.keyboard.press(key);
  await expectStones(page, "h8 black", "c13 white", "d12 black");
  await button(page, "Main line").click();

  await button(list(page), "a15").click();
  await page.keyboard.press("Delete");
  await button(
    page.getByRole("dialog", { name: "Delete a15 and the move after it?" }),
    "Delete",
  ).click();
  await expectStones(page, "h8 black");
  expect(await sgfOf(page)).toBe("(;;B[hh](;W[cc];B[dd])(;W[ee]))");
});

test("an SGF comes back whole, with lines that cannot be played", async ({ page }) => {
  const tree =
    "PB[one]PW[two]DT[2024]RE[W+R]C[<b>root</b>];B[hh]N[x]CR[aa]LB[bb:A:1](;W[ii]C[main])(;W[jj];W[kk])(;AB[cc];W[dd])";
  await openFile(page, `(;GM[4]SZ[15]${tree})`);
  await expect(comment(page)).toHaveValue("<b>root</b>");
  await button(list(page), "j6").click();
  await button(list(page), "k5").click();
  await expect(page.getByRole("status")).not.toBeEmpty();
  await expectStones(page, "h8 black", "j6 white");
  expect(await sgfOf(page)).toBe(`(;${tree})`);
});

test("a turn and a mirror move the whole study, and the picture is a PNG", async ({ page }) => {
  await openFile(page, "(;SZ[15]AB[ab]TR[ab](;W[ca])(;W[da]))");
  await button(list(page), "d15").click();
  await button(page, "Study").click();
  await button(page, "Turn").click();
  await expectStones(page, "n15 black", "o12 white");
  await button(page, "Study").click();
  await button(page, "Mirror").click();
  await expectStones(page, "b15 black", "a12 white");
  expect(await sgfOf(page)).toBe("(;AB[ba]TR[ba](;W[ac])(;W[ad]))");

  await button(page, "Study").click();
  expect((await savedFile(page, "Picture")).subarray(1, 4).toString()).toBe("PNG");
});

test("the analysis shows as many lines as asked, stops when told, and says what is proven", async ({
  page,
}) => {
  const lines = page.getByRole("list", { name: "Best moves" }).getByRole("button");
  const effort = page.getByText(/^Depth \d+ · .* nodes$/);
  await study(page, "h8h9j10");
  await button(page, "Study").click();
  await page.getByRole("radio", { name: "5" }).check();
  await page.keyboard.press("Escape");
  await expect(lines).toHaveCount(5);

  await button(page, "Stop the analysis").click();
  const stopped = (await effort.textContent()) ?? "";
  await page.waitForTimeout(1200);
  await expect(effort).toHaveText(stopped);
  await button(page, "Go on with the analysis").click();
  await expect(effort).not.toHaveText(stopped);

  await playPoints(page, "a1 i8 a3 j8 a5");
  await expect(lines.first()).toContainText("wins in 2, proven");
});

test("a study of 100,000 nodes opens, takes a move and is saved", async ({ page }) => {
  const at = (row: number, col: number) => String.fromCharCode(97 + col, 97 + row);
  const fan = (row: number): string =>
    row === 5
      ? ""
      : Array.from(
          { length: 10 },
          (_, col) => `(;${"BW"[row % 2]}[${at(2 * row, col)}]${fan(row + 1)})`,
        ).join("");
  await openFile(page, `(;SZ[15]${fan(0)})`);
  await playPoints(page, "j15 j13 o1");
  await savesDone(page);
  await page.reload();
  await expectStones(page, "j15 black", "j13 white", "o1 black");
  expect((await sgfOf(page)).match(/;[BW]/g)).toHaveLength(111_111);
});

test("Restart, Analysis and a five all leave the study as it is", async ({ page }) => {
  await study(page, "h8a1i8a3j8a5k8a7");
  await playPoints(page, "l8");
  await comment(page).fill("five");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await chooseFromMenu(page, "Analysis board");
  await button(page, "Restart").click();
  await expectStones(page);
  await button(list(page), "l8").click();
  await expect(comment(page)).toHaveValue("five");
});

test("a phone shows the comment under the board", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "omok/#size=15&moves=h8");
  await chooseFromMenu(page, "Analysis board");
  await button(page, "Study").click();
  await comment(page).fill("the center");
  await page.keyboard.press("Escape");
  await expect(page.locator(".coach")).toHaveText("the center");
});

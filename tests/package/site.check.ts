import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { plainHost } from "../browser/support/plain-host.ts";
import { scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";
import { openPage } from "./page.ts";

const packages = join(root, "build/package");

async function cellsOfSudokuAt(url: string): Promise<number> {
  const { page } = await openPage(url);
  await page.getByRole("link", { name: "Sudoku" }).first().click();
  await page.getByRole("grid").waitFor();
  return page.getByRole("gridcell").count();
}

test("the site's zip plays from a plain static host", async () => {
  const folder = scratchFolder();
  execFileSync("cmake", ["-E", "tar", "xf", ...globSync(join(packages, "*-site.zip"))], {
    cwd: folder,
  });
  using host = await plainHost(globSync(join(folder, "*"))[0]);
  expect(await cellsOfSudokuAt(host.url)).toBe(81);
});

test("quadrille.html plays from the disk", async () => {
  expect(await cellsOfSudokuAt(pathToFileURL(join(packages, "quadrille.html")).href)).toBe(81);
});

import { expect, test } from "vitest";
import { GAMES } from "../../web/shell/games.ts";
import { quadrille } from "../support/cli.ts";
import { loadWasm } from "../support/engines.ts";

test.each(GAMES)("skills lists those of %s as the site has them, a line each", async (game) => {
  const engine = await loadWasm(game);
  const { skills } = engine<{ skills: Record<string, string>[] }>(`${game}.skills`, {});
  expect(skills).not.toEqual([]);
  expect(quadrille(["skills", game, "--json"]).json()).toEqual(skills);
  expect(quadrille(["skills", game])).toMatchObject({
    status: 0,
    lines: skills.map(({ skill, chapter }) => `${skill} ${chapter}`),
  });
});

test.each([
  [["chess"], "'chess' is not one of sudoku, mines, fifteen, omok"],
  [["--json"], "GAME is required"],
  [["sudoku", "omok"], "'omok' is not expected here"],
])("skills refuses %j, and says why", (args, cause) => {
  const { status, stdout, stderr } = quadrille(["skills", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

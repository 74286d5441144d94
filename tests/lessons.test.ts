import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BASICS } from "../web/games/sudoku/names.ts";
import { GAMES } from "../web/shell/games.ts";
import { root } from "./support/paths.ts";

// That the other languages have all that English has is held by locales.test.ts, and that every
// Sudoku technique has its lesson by wasm/sudoku-sentences.test.ts.
test.each(GAMES)("every chapter of %s has a name, and every skill a lesson", async (game) => {
  const { CHAPTERS, SKILLS } = await import(`../web/games/${game}/skills.ts`);
  const keys = Object.keys(
    JSON.parse(readFileSync(`${root}/web/locales/en/${game}-lessons.json`, "utf8")),
  );
  const skills: string[] = game === "sudoku" ? [...BASICS] : SKILLS;
  expect(keys).toEqual(
    expect.arrayContaining([
      ...Object.keys(CHAPTERS).map((chapter) => `${game}.chapter.${chapter}`),
      ...skills.flatMap((skill) => [`${game}.idea.${skill}`, `${game}.spot.${skill}`]),
    ]),
  );
});

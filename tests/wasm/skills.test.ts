import { expect, test } from "vitest";
import { GAMES } from "../../web/shell/games.ts";
import { loadWasm } from "../support/engines.ts";

type Skill = { skill: string; chapter: string };

function moduleOf(skills: Skill[]): string {
  const chapters = [...Map.groupBy(skills, ({ chapter }) => chapter)].map(
    ([chapter, members]) =>
      `  ${chapter}: [\n${members.map(({ skill }) => `    "${skill}",\n`).join("")}  ],\n`,
  );
  return `// The engine's skills, in order. Do not edit: \`npx vitest run tests/wasm/skills -u\` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
${chapters.join("")}} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();
`;
}

test.each(GAMES)("TypeScript has the skills of %s as the engine lists them", async (game) => {
  const engine = await loadWasm(game);
  const { skills } = engine<{ skills: Skill[] }>(`${game}.skills`, {});
  expect(new Set(skills.map(({ skill }) => skill)).size).toBe(skills.length);
  await expect(moduleOf(skills)).toMatchFileSnapshot(`../../web/games/${game}/skills.ts`);
});

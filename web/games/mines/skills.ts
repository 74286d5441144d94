// The engine's skills, in order. Do not edit: `npx vitest run -u tests/wasm/skills` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  single: [
    "satisfied",
    "full",
  ],
  pair: [
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "pair",
  ],
  several: [
    "several",
  ],
  count: [
    "count",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();

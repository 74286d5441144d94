// The engine's skills, in order. Do not edit: `npx vitest run tests/wasm/skills -u` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  single: [
    "satisfied",
    "full",
    "chord",
  ],
  wall: [
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
  ],
  pair: [
    "reduction",
    "pair",
    "hole",
    "triangle",
  ],
  several: [
    "corner",
    "chain",
    "several",
  ],
  endgame: [
    "count",
    "guess",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();

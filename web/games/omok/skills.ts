// The engine's skills, in order. Do not edit: `npx vitest run tests/wasm/skills -u` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  fives: [
    "five",
    "block-four",
  ],
  threes: [
    "open-four",
    "open-three",
    "block-three",
    "broken-three",
  ],
  forks: [
    "four-three",
    "double-four",
    "double-three",
    "block-fork",
  ],
  forced_wins: [
    "win-by-fours",
    "stop-fours",
    "right-defence",
    "win-by-threats",
  ],
  renju: [
    "forbidden",
    "foul-trap",
  ],
  openings: [
    "direct-openings",
    "indirect-openings",
    "alike-offers",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();

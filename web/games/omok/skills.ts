// The engine's skills, in order. Do not edit: `npx vitest run -u tests/wasm/skills` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  fives: [
    "five",
    "block-four",
  ],
  fours: [
    "four",
    "open-four",
  ],
  threes: [
    "open-three",
    "block-three",
  ],
  shape: [
    "build",
    "block-two",
    "develop",
  ],
  forks: [
    "double-four",
    "four-three",
    "double-three",
    "block-fork",
  ],
  forced_wins: [
    "win-by-fours",
    "stop-fours",
    "win-by-threats",
  ],
  rules: [
    "foul-trap",
    "swap2",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();

// The engine's skills, in order. Do not edit: `npx vitest run tests/wasm/skills -u` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  tiles: [
    "tile",
  ],
  rows: [
    "row_park",
    "row_join",
    "row_turn",
    "row_untangle",
  ],
  columns: [
    "column_park",
    "column_join",
    "column_turn",
    "column_untangle",
  ],
  ending: [
    "last_square",
    "shortest",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();

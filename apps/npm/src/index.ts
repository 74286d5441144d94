export { type Input, QuadrilleError, type Seed } from "./commands.ts";
export * as fifteen from "./fifteen.ts";
export * as mines from "./mines.ts";
export * as omok from "./omok.ts";
export * as sudoku from "./sudoku.ts";

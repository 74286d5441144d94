import { WINS } from "../support/winning.ts";
import type { Scene } from "./scene.ts";

const { fragment, keys } = WINS.sudoku;

export const SUDOKU: Scene[] = [
  { name: "first", address: "sudoku/", isFirstVisit: true },
  { name: "hint", address: `sudoku/#${fragment}`, play: (player) => player.askWhy() },
  {
    name: "won",
    address: `sudoku/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result")),
  },
];

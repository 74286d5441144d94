import { WINS } from "../support/winning.ts";
import type { Scene } from "./scene.ts";

const { fragment, keys } = WINS.mines;

export const MINES: Scene[] = [
  { name: "first", address: "mines/", isFirstVisit: true },
  { name: "hint", address: `mines/#${fragment}`, play: (player) => player.askWhy() },
  {
    name: "won",
    address: `mines/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result")),
  },
];

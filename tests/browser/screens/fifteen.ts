import { WINS } from "../support/winning.ts";
import type { Scene } from "./scene.ts";

const { fragment, keys } = WINS.fifteen;

export const FIFTEEN: Scene[] = [
  { name: "first", address: "fifteen/", isFirstVisit: true },
  { name: "hint", address: `fifteen/#${fragment}`, play: (player) => player.askWhy() },
  {
    name: "won",
    address: `fifteen/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result")),
  },
];

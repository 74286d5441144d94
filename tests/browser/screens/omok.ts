import { WINS } from "../support/winning.ts";
import type { Scene } from "./scene.ts";

const { fragment, keys } = WINS.omok;

export const OMOK: Scene[] = [
  { name: "first", address: "omok/", isFirstVisit: true },
  { name: "hint", address: `omok/#${fragment}`, play: (player) => player.askWhy() },
  {
    name: "won",
    address: `omok/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result")),
  },
];

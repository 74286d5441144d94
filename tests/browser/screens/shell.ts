import { WINS } from "../support/winning.ts";
import type { Player, Scene } from "./scene.ts";

const LONG_GAME = "sudoku/#game=long";

const sheet = (name: string, item: string, selector: string, address = LONG_GAME): Scene => ({
  name,
  address,
  async play(player) {
    await player.choose(item);
    await player.sees(`dialog:modal ${selector}`);
  },
});

async function beatTheBest(player: Player): Promise<void> {
  await player.keys(["ArrowLeft"]);
  await player.sees(".result[data-mood=feat] .result-lesson");
}

export const SHELL: Scene[] = [
  { name: "home-first", address: "", isFirstVisit: true },
  { name: "home", address: "" },
  { name: "statistics-first", address: "statistics/", isFirstVisit: true },
  { name: "statistics-page", address: "statistics/" },
  {
    name: "menu",
    address: LONG_GAME,
    play: (player) => player.press("Menu").then(() => player.sees(".menu")),
  },
  sheet("daily", "Daily challenge", ".calendar"),
  sheet("games", "My games", ".saved-games li", "mines/"),
  sheet("statistics", "Statistics", ".trend", "fifteen/"),
  sheet("share", "Share", ".qr-code path[d]"),
  sheet("help", "How to play", ".prose"),
  sheet("settings", "Settings", ".backup"),
  {
    name: "paused",
    address: LONG_GAME,
    play: (player) => player.press("Pause"),
  },
  { name: "best", address: "fifteen/#game=best", play: beatTheBest },
  {
    name: "review",
    address: `omok/#${WINS.omok.fragment}&moves=h8h9i8i9j8j9k8k9o15l9`,
    play: (player) => player.press("Review").then(() => player.sees(".replay-marks i")),
  },
  { name: "bad-link", address: "sudoku/#puzzle=12", play: (player) => player.sees(".warning") },
];

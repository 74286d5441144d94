import { GAMES } from "../../../web/shell/games.ts";
import { SOLUTION } from "../support/sudoku.ts";
import type { Player, Scene } from "./scene.ts";

const lesson = (name: string, address: string, play?: Scene["play"]): Scene => ({
  name,
  address,
  async play(player) {
    await player.sees(".drill-actions");
    await play?.(player);
  },
});

async function readAll({ page }: Player): Promise<void> {
  while (await page.locator(".drill-frame").isVisible()) await page.keyboard.press("Enter");
}

async function skipTo(player: Player, selector: string): Promise<void> {
  while (!(await player.page.locator(selector).isVisible())) {
    await player.press("Skip");
    await player.sees(".stage[aria-busy=false]");
  }
}

const LESSONS = {
  sudoku: "sashimi_swordfish",
  mines: "pair",
  fifteen: "column_untangle",
  omok: "stop-fours",
};

export const LEARN: Scene[] = [
  { name: "page-first", address: "learn/", isFirstVisit: true },
  { name: "page", address: "learn/" },
  { name: "map-first", address: "mines/#learn", isFirstVisit: true },
  { name: "map", address: "sudoku/#learn" },
  ...GAMES.flatMap((game) => [
    lesson(`${game}-frame`, `${game}/#learn=${LESSONS[game]}`),
    lesson(`${game}-try`, `${game}/#learn=${LESSONS[game]}`, readAll),
  ]),
  lesson("openings", "omok/#learn=indirect-openings", readAll),
  lesson("offers", "omok/#learn=alike-offers", readAll),
  lesson("shown", "sudoku/#learn=unique_rectangle", (player) => player.keys(["h"])),
  lesson("shown-killer", "sudoku/#learn=innies_outies", (player) => player.keys(["h"])),
  lesson("wrong", "omok/#placement", async (player) => {
    await player.keys(["Control+Home", "Enter"]);
    await player.sees(".coach[data-kind=mistake]");
  }),
  lesson("practice", "sudoku/#practice"),
  lesson("placed", "mines/#placement", (player) => skipTo(player, ".coach[data-kind=good]")),
  {
    name: "offer",
    address: `sudoku/#puzzle=..${SOLUTION.slice(2)}`,
    play: (player) =>
      player.keys(["3", "5", "ArrowRight", "3"]).then(() => player.sees(".result-lesson")),
  },
  {
    name: "rank",
    address: "omok/",
    play: (player) => player.choose("My rank").then(() => player.sees(".omok-rank")),
  },
];

import { loadWasm } from "../../support/engines.ts";
import { CLASSIC } from "../support/sudoku.ts";
import { recordLink } from "../support/test.ts";
import { WINS } from "../support/winning.ts";
import type { Player, Scene } from "./scene.ts";
import { SUDOKU_KINDS } from "./sudoku-kinds.ts";

const { fragment, keys } = WINS.sudoku;
const address = `sudoku/#${fragment}`;

const sheet = (name: string, item: string, selector: string): Scene => ({
  name,
  address,
  play: (player) => player.choose(item).then(() => player.sees(`dialog:modal ${selector}`)),
});

/** Opens a puzzle at the point where `technique` is the next step. */
async function openExample({ page }: Player, technique: string, seed: number): Promise<void> {
  const engine = await loadWasm("sudoku");
  const { puzzle, moves } = engine<{ puzzle: string; moves: string[] }>("sudoku.example", {
    technique,
    seed,
    attempts: 30,
  });
  const move = ["notes+", ...moves].join(";");
  const record = { version: 1, game: "sudoku", setup: puzzle, moves: [move], times: [0] };
  await page.goto(recordLink("sudoku", record));
  await page.locator(".sudoku-notes").first().waitFor();
}

/** The seeds of the examples that have the most words in Russian, among the first 12 of each technique. */
const LONGEST_HINTS: Record<string, number> = {
  multi_coloring: 9,
  unique_rectangle: 12,
  xy_chain: 2,
  house_forcing_chain: 1,
  dynamic_forcing_chain: 2,
};

export const SUDOKU: Scene[] = [
  { name: "first", address: "sudoku/", isFirstVisit: true },
  { name: "more", address: "sudoku/#game=long", play: (player) => player.showMore() },
  {
    name: "marks",
    address,
    play: (player) =>
      player.keys(["f", "ArrowRight", "ArrowRight", "x", "4", "ArrowRight", "v", "5"]),
  },
  {
    name: "hint-where",
    address,
    async play(player) {
      await player.keys(["f", "ArrowRight", "ArrowRight", "Control+4", "h"]);
      await player.sees(".coach-actions");
    },
  },
  { name: "hint", address, play: (player) => player.askWhy() },
  ...Object.entries(LONGEST_HINTS).map(
    ([technique, seed]): Scene => ({
      name: `hint-${technique}`,
      address,
      play: (player) => openExample(player, technique, seed).then(() => player.askWhy()),
    }),
  ),
  {
    name: "solution",
    address,
    async play(player) {
      await player.choose("Step through the solution");
      await player.sees(".sudoku-figure");
    },
  },
  {
    name: "review",
    address,
    async play(player) {
      await openExample(player, "unique_rectangle", LONGEST_HINTS.unique_rectangle);
      await player.page.getByRole("gridcell", { name: "empty" }).first().click();
      for (const digit of "123") await player.page.keyboard.press(digit);
      await player.choose("Replay");
      await player.press("Review");
      await player.press("Next mark");
      await player.sees(".sudoku-figure");
    },
  },
  {
    name: "unsolvable",
    address: `sudoku/#puzzle=531${CLASSIC.slice(3)}`,
    async play(player) {
      await player.showMore();
      await player.press("Solve");
      await player.sees(".coach:not([data-tip])");
    },
  },
  {
    name: "won",
    address,
    play: (player) => player.keys(keys).then(() => player.sees(".result .link-button")),
  },
  { name: "new-game", address, play: (player) => player.chooseKind() },
  {
    name: "links",
    address,
    async play(player) {
      await openExample(player, "dynamic_forcing_chain", LONGEST_HINTS.dynamic_forcing_chain);
      await player.askWhy();
      await player.press("Link by link");
      await player.press("Next link");
    },
  },
  sheet("entry", "Type, paste or open", ".sudoku-editor"),
  {
    name: "typo",
    address,
    async play(player) {
      await player.choose("Type, paste or open");
      await player.sees("dialog [role=gridcell]:focus");
      await player.page.keyboard.type(`13${CLASSIC.slice(2)}`);
      await player.sees("[data-marks~=suspect]");
    },
  },
  {
    name: "collection",
    address,
    async play(player) {
      await player.choose("Type, paste or open");
      await player.page.getByLabel("Paste a puzzle here").fill(`${CLASSIC}\n`.repeat(200));
      await player.sees(".sudoku-pager");
    },
  },
  sheet("save", "Save or copy the puzzle", "textarea"),
  sheet("print", "Print", ".sudoku-preview svg"),
  ...SUDOKU_KINDS,
];

// A seeded player presses things at random. Whatever comes of it, the screen must show what the
// saved Record says, as a second engine reads that Record.

import type { Page } from "@playwright/test";
import { GAMES, type GameId } from "../../web/shell/games.ts";
import { loadWasm } from "../support/engines.ts";
import { cellLabels, expect, openGame, test } from "./support/test.ts";

const ACTIONS = process.env.QUADRILLE_THOROUGH ? 2000 : 300;
const BETWEEN_CHECKS = 10;

const MINE_WORDS = {
  ".": "covered",
  S: "covered",
  0: "empty",
  F: "flag",
  "?": "question mark",
  X: "exploded mine",
  "*": "mine",
  W: "wrong flag",
};
const digitsAfter = (label: string, words: string) =>
  new RegExp(`, ${words} ([\\d ]+)`).exec(label)?.[1].replaceAll(" ", "") ?? "";

/** One cell in the same words from both sides: from its label, and from the engine's cell. */
const READINGS = {
  sudoku: {
    seen: (label: string) =>
      [
        digitsAfter(label, "column \\d,") || "0",
        digitsAfter(label, "notes"),
        digitsAfter(label, "corner notes"),
        label.includes("conflict"),
      ].join(),
    meant: ({ digit, center, corner, conflict }) =>
      [digit, center.join(""), corner.join(""), conflict].join(),
  },
  mines: {
    seen: (label: string) => label.split(", ")[2],
    meant: (cell) => MINE_WORDS[cell] ?? cell,
  },
  fifteen: {
    seen: (label: string) => label.split(", ")[2],
    meant: ({ tile }) => `${tile || "gap"}`,
  },
  omok: { seen: (label: string) => label.split(", ")[1], meant: ({ stone }) => stone ?? "empty" },
};

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const KEYS: Record<GameId, string[]> = {
  sudoku: [..."123456789123456789nxzvfd", "Backspace", "Shift+ArrowRight", "Enter", ...ARROWS],
  mines: [..."dfffco", "Enter", ...ARROWS],
  fifteen: [..."wasdg", "Enter", ...ARROWS, ...ARROWS],
  omok: ["Enter", "Space", ...ARROWS],
};

/** Mulberry32, which also stands in for the page's own randomness. */
function randomFrom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The open game's Record, once no save is under way. */
const savedRecord = (page: Page, game: GameId) =>
  page.evaluate(async (game) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const id = JSON.parse(sessionStorage[`quadrille:${game}.open`]);
    const database = await done(indexedDB.open("quadrille"));
    const record = await done(database.transaction("records").objectStore("records").get(id));
    database.close();
    return record;
  }, game);

function actionsFor(page: Page, game: GameId, random: () => number) {
  const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)];
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const click = async (button: "left" | "right") => {
    const [across, down] = [random(), random()];
    const { x, y, width, height } = await page.evaluate(() =>
      document.querySelector("[role=grid]")?.getBoundingClientRect().toJSON(),
    );
    await page.mouse.click(x + across * width, y + down * height, { button });
  };
  const reload = async () => {
    await page.reload();
    await page.getByRole("grid").waitFor();
  };
  const tool = (name: string) =>
    page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  const weighted: [number, () => Promise<unknown>][] = [
    [60, () => click("left")],
    [game === "mines" ? 20 : 0, () => click("right")],
    [70, () => press(pick(KEYS[game]))],
    [22, () => press("Control+z")],
    [10, () => press("Control+y")],
    [24, () => press("h")],
    [3, () => press("Escape")],
    [1, () => press("F2")],
    [1, () => tool("Restart")],
    [1, () => tool("Replay").then(() => press("ArrowRight", "ArrowRight", "Escape"))],
    [1, reload],
  ];
  const bag = weighted.flatMap(([weight, action]) => Array<typeof action>(weight).fill(action));
  return () => pick(bag)();
}

test.use({ viewport: { width: 800, height: 600 }, contextOptions: { reducedMotion: "reduce" } });

for (const [index, game] of GAMES.entries()) {
  test(`${game} takes ${ACTIONS} random actions`, async ({ page }) => {
    test.setTimeout(15 * 60_000);
    const complaints: string[] = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    // Boards are dealt from two words of randomness, and ids are bytes, which must stay unique.
    await page.addInitScript(`{
      const fill = crypto.getRandomValues.bind(crypto);
      const random = (${randomFrom})(sessionStorage.visits = Number(sessionStorage.visits ?? 0) + 1);
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array ? array.map(() => random() * 2 ** 32) : fill(array);
    }`);
    const engine = await loadWasm(game);
    const { seen, meant } = READINGS[game];
    const boards = new Set<string>();
    const difference = async () => {
      const [labels, record] = [await cellLabels(page), await savedRecord(page, game)];
      if (record === undefined) return "no Record";
      const { handle, cells } = engine("open", { record });
      engine("close", { handle });
      boards.add(labels.join());
      if (labels.length !== cells.length) return "another size";
      return labels.find((label, at) => seen(label) !== meant(cells[at]));
    };

    await openGame(page, `${game}/`);
    const act = actionsFor(page, game, randomFrom(index + 1));
    for (let count = 1; count <= ACTIONS; count++) {
      await act();
      if (count % BETWEEN_CHECKS > 0) continue;
      await expect
        .poll(difference, { message: `after action ${count}`, intervals: [20, 100] })
        .toBeUndefined();
      if (game === "omok" && count === ACTIONS / 2) {
        await page.keyboard.press("Escape"); // A game may just have ended, with its dialog.
        await page.getByRole("button", { name: "Computer", exact: true }).click();
        await page.getByRole("button", { name: "Start", exact: true }).click();
      }
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(complaints).toEqual([]);
    // A player stuck behind a dialog would also see no difference.
    expect(boards.size).toBeGreaterThan(ACTIONS / BETWEEN_CHECKS / 3);
  });
}

// Finds the moves of each game's first chapter from what a screen reader hears of the board.

import type { Page } from "@playwright/test";
import type { GameId } from "../../../web/shell/games.ts";
import { boardOf } from "./fifteen.ts";
import { seen } from "./mines.ts";
import { gridOf } from "./sudoku.ts";
import { cellLabels } from "./test.ts";

/** A cell by its index, and what to do there besides pressing it. */
export type Move = { cell: number; digit?: string; isFlag?: boolean };

const indices = (count: number) => [...Array(count).keys()];

/** Of a 4x4 or a 9x9. */
function housesIn(side: number): number[][] {
  const box = Math.sqrt(side);
  return [
    (cell: number) => Math.floor(cell / side),
    (cell: number) => cell % side,
    (cell: number) => Math.floor(cell / side / box) * box + Math.floor((cell % side) / box),
  ].flatMap((houseOf) =>
    indices(side).map((house) => indices(side * side).filter((cell) => houseOf(cell) === house)),
  );
}

async function sudoku(page: Page, skill: string): Promise<Move | undefined> {
  const [grid, labels] = [await gridOf(page), await cellLabels(page)];
  const side = Math.sqrt(grid.length);
  const houses = housesIn(side);
  const housesOf = (cell: number) => houses.filter((house) => house.includes(cell));
  const fits = ({ cell, digit }: Move) =>
    grid[cell] === "." &&
    housesOf(cell)
      .flat()
      .every((other) => grid[other] !== digit);
  const moves = indices(grid.length)
    .flatMap((cell) => indices(side).map((index) => ({ cell, digit: `${index + 1}` })))
    .filter(fits);
  return moves.find(({ cell, digit }) => {
    const isAloneIn = (house: number[], counts: (other: number) => boolean) =>
      house.filter(counts).length === 1;
    if (skill === "notes")
      return /yellow/.test(labels[cell]) && !RegExp(`notes[ \\d]* ${digit}`).test(labels[cell]);
    if (skill === "naked_single") return moves.filter((other) => other.cell === cell).length === 1;
    const counts = (other: number) =>
      skill.endsWith("_single") ? fits({ cell: other, digit }) : grid[other] === ".";
    return housesOf(cell).some((house) => isAloneIn(house, counts));
  });
}

async function mines(page: Page, skill: string): Promise<Move | undefined> {
  const rows = await seen(page);
  const [signs, width] = [rows.join(""), rows[0].length];
  const around = (cell: number, sign: string) =>
    indices(signs.length).filter(
      (other) =>
        signs[other] === sign &&
        Math.abs((other % width) - (cell % width)) <= 1 &&
        Math.abs(Math.floor(other / width) - Math.floor(cell / width)) <= 1,
    );
  for (const cell of indices(signs.length)) {
    const covered = around(cell, ".");
    const needed = Number(signs[cell]) - around(cell, "F").length;
    if (covered.length === 0 || needed !== (skill === "full" ? covered.length : 0)) continue;
    return skill === "chord" ? { cell } : { cell: covered[0], isFlag: skill === "full" };
  }
}

/** The first slide of a shortest way for the first tile that is not home. */
async function fifteen(page: Page): Promise<Move | undefined> {
  const tiles = (await boardOf(page)).split(/[ /]/).map(Number);
  const home = tiles.findIndex((tile, cell) => tile !== cell + 1);
  const queue = [{ gap: tiles.indexOf(0), tile: tiles.indexOf(home + 1), first: -1 }];
  for (const { gap, tile, first } of queue) {
    if (tile === home) return { cell: first };
    for (const next of [gap - 4, gap + 4, gap % 4 > 0 ? gap - 1 : -1, gap % 4 < 3 ? gap + 1 : -1]) {
      const step = { gap: next, tile: next === tile ? gap : tile, first: first < 0 ? next : first };
      const isNew = !queue.some((known) => known.gap === step.gap && known.tile === step.tile);
      if (next >= home && next < 16 && isNew) queue.push(step);
    }
  }
}

async function omok(page: Page, skill: string): Promise<Move | undefined> {
  const stones = (await cellLabels(page)).map((label) => /, (black|white)/.exec(label)?.[1]);
  const side = Math.sqrt(stones.length);
  const isBlacksTurn = stones.filter(Boolean).length % 2 === 0;
  const color = isBlacksTurn === (skill === "five") ? "black" : "white";
  const runFrom = (cell: number, across: number, down: number): number => {
    const [col, next] = [(cell % side) + across, cell + across + down * side];
    return col >= 0 && col < side && stones[next] === color ? 1 + runFrom(next, across, down) : 0;
  };
  const makesFive = (cell: number) =>
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].some(([x, y]) => runFrom(cell, x, y) + runFrom(cell, -x, -y) >= 4);
  const cell = stones.findIndex((stone, index) => stone === undefined && makesFive(index));
  return cell < 0 ? undefined : { cell };
}

export const NEXT_MOVE: Record<GameId, (page: Page, skill: string) => Promise<Move | undefined>> = {
  sudoku,
  mines,
  fifteen,
  omok,
};

import { type Area, indexOf, posOf, range, type Size } from "../../../board/geometry.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { House, Sudoku } from "../protocol.ts";

export const SIZE: Size = { width: 9, height: 9 };
export const DIGITS = range(9, 1);
export const CELLS = range(81);

/** The engine's name for a cell, such as "r4c5". */
export function cellName(index: number): string {
  const { row, col } = posOf(SIZE, index);
  return `r${row + 1}c${col + 1}`;
}

export const cellIndex = (name: string): number =>
  indexOf(SIZE, { row: Number(name[1]) - 1, col: Number(name[3]) - 1 });

let houses: House[] = [];

/** Asks the engine for its houses. Call it before anything is drawn. */
export function loadHouses(engine: Pick<Engine<Sudoku>, "call">): void {
  houses = engine.call("sudoku.houses", {}).houses;
}

function houseNamed(name: string): House {
  const house = houses.find((each) => each.name === name);
  if (!house) throw new Error(`no house ${name} has been loaded`);
  return house;
}

/** The rectangle that a house such as "r4", "c5" or "b5" covers on the board. */
export const areaOf = (house: string): Area => houseNamed(house).area;

export const cellsIn = (house: string): string[] => houseNamed(house).cells;

export const housesOf = (cell: string): string[] =>
  houses.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name);

// A puzzle's size, houses and clues, as the engine tells them.

import { indexOf, type Pos, posOf, range, type Size } from "../../../board/geometry.ts";
import type { Engine } from "../../../engine/engine.ts";
import { isPlain } from "../names.ts";
import { aids } from "../preferences.ts";
import type { Design, Sudoku } from "../protocol.ts";

const MOST_KEPT = 8;
const kept = new Map<string, Design>();

/** The same object each time. Any but a plain setup needs `loadKinds` first. */
export function designOf(engine: Engine<Sudoku>, setup: string): Design {
  const design =
    kept.get(setup) ??
    (isPlain(setup)
      ? engine.call("sudoku.layout", { setup })
      : engine.callWhole("sudoku.layout", { setup }));
  kept.delete(setup);
  kept.set(setup, design);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  return design;
}

type Playing = { engine: Engine<Sudoku>; game: { record: { peek(): { setup: string } } } };

export const designIn = ({ engine, game }: Playing): Design =>
  designOf(engine, game.record.peek().setup);

type Sided = Pick<Design, "side">;

export const sizeOf = ({ side }: Sided): Size => ({ width: side, height: side });
export const digitsOf = ({ side }: Sided): number[] => range(side, 1);

/** The engine's name for a cell, such as "r4c5". */
export const nameAt = ({ row, col }: Pos): string => `r${row + 1}c${col + 1}`;

export function placeOf(name: string): Pos {
  const [row = 0, col = 0] = name.slice(1).split("c").map(Number);
  return { row: row - 1, col: col - 1 };
}

export const cellName = (design: Sided, index: number): string =>
  nameAt(posOf(sizeOf(design), index));
export const cellIndex = (design: Sided, name: string): number =>
  indexOf(sizeOf(design), placeOf(name));
export const cellNames = (design: Sided): string[] =>
  range(design.side ** 2).map((index) => cellName(design, index));

export const cellsIn = ({ houses }: Design, house: string): string[] => houses[house] ?? [];

export const housesOf = (design: Design, cell: string): string[] =>
  Object.keys(design.houses).filter((house) => cellsIn(design, house).includes(cell));

/** The cell and all whose digits must differ from its own. */
export const inSightOf = (design: Design, cell: string): string[] => [
  ...new Set([
    ...housesOf(design, cell).flatMap((house) => cellsIn(design, house)),
    ...(design.other_peers[cell] ?? []),
  ]),
];

/** The engine writes 10 to 16 as A to G, and an empty cell as a dot. */
export const readDigit = (symbol: string): number => Number.parseInt(symbol, 17) || 0;
export const writeDigit = (digit: number): string => digit.toString(17).toUpperCase();

/** Those that plain fonts have too, for a device without emoji. */
const PICTURES = ["☀️", "❤️", "☂️", "☘️", "✈️", "☃️"];

/** Clues count on numbers. */
export const canShowPictures = ({ side, clues }: Pick<Design, "side" | "clues">): boolean =>
  side <= PICTURES.length && clues.length === 0;

/** A digit as the player sees and hears it. */
export const symbolOf = (design: Design, digit: number): string =>
  (canShowPictures(design) && aids.pictures.value && PICTURES[digit - 1]) || writeDigit(digit);

/** Whether something is drawn beside the grid. */
export const hasMargin = ({ side, clues, drawings }: Design): boolean =>
  clues.some(({ outside }) => outside) ||
  drawings.some(({ cells }) => cells.flat().some((at) => at < 0 || at >= side));

/** In how many columns and rows a cell's candidates stand. */
export function spotsOf({ side }: Sided): Size {
  const width = Math.ceil(Math.sqrt(side));
  return { width, height: Math.ceil(side / width) };
}

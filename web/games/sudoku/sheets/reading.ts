import type { ErrorData } from "../../../engine/protocol.ts";
import { loadReaders } from "../../../engine/readers.ts";
import { readText } from "../../../shell/storage/file-text.ts";
import type { Sudoku } from "../protocol.ts";
import type { Collection } from "./collection.ts";

/** More than anyone plays. The rest of a longer file is left unread, and the sheet says so. */
const MOST_PUZZLES = 10_000;
const MOST_ERRORS = 1000;
const PIECE = 256 * 1024;

export type Reading = Collection & { errors: ErrorData[]; isCut: boolean };

/** Reads text or a file of any format, in the worker and piece by piece. */
export async function read(source: string | File, signal: AbortSignal): Promise<Reading> {
  const isText = typeof source === "string";
  const text = await readText(isText ? new Blob([source]) : source);
  const engine = await loadReaders<Sudoku>();
  const reading: Reading = {
    name: isText ? "" : source.name,
    puzzles: [],
    errors: [],
    isCut: false,
  };
  for (let start = 0; start < text.length && !reading.isCut; start += PIECE) {
    const more = start + PIECE < text.length;
    const piece = {
      text: text.slice(start, start + PIECE).toWellFormed(),
      more,
      continues: start > 0,
    };
    const found = await engine.ask("sudoku.read", piece, signal);
    const puzzles = reading.puzzles.concat(found.puzzles);
    reading.puzzles = puzzles.slice(0, MOST_PUZZLES);
    reading.errors = reading.errors.concat(found.errors);
    reading.isCut = puzzles.length > MOST_PUZZLES || (more && reading.errors.length > MOST_ERRORS);
  }
  return reading;
}

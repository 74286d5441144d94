import * as v from "valibot";
import type { Calls } from "../../engine/protocol.ts";

/** `[column, row]`, from 0. */
const Place = v.strictTuple([v.number(), v.number()]);
export type Place = v.InferOutput<typeof Place>;

const Mode = v.picklist(["no-guess", "classic"]);
export type Mode = v.InferOutput<typeof Mode>;

/**
 * Covered, a number, a flag, a question mark, the covered start cell; and after a loss the mine that
 * was hit, another mine, a wrong flag.
 */
export const Cell = v.pipe(v.string(), v.regex(/^[.0-8F?SX*W]$/));
export type Cell = v.InferOutput<typeof Cell>;

export const Summary = v.strictObject({
  mines: v.number(),
  counter: v.number(),
  opened: v.number(),
  mode: Mode,
  firstClick: v.picklist(["opening", "safe"]),
  start: v.nullable(Place),
});

export const replies = {
  "mines.deal": v.strictObject({ setup: v.string() }),
};

type Params = {
  "mines.deal": { setup: string; cell: Place; seed: number };
};

export type Mines = {
  cell: Cell;
  summary: v.InferOutput<typeof Summary>;
  calls: Calls<Params, typeof replies>;
  overlay: never;
};

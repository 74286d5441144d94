// What engine/api/fifteen/ says. Places are cell indices in reading order.

import * as v from "valibot";
import type { Size } from "../../board/geometry.ts";
import type { Calls, Position } from "../../engine/protocol.ts";

/** `tile` is 0 for the gap. `move` is the push that slides it, such as "R3". */
export const Cell = v.strictObject({
  tile: v.number(),
  move: v.nullable(v.string()),
  home: v.boolean(),
});
export type Cell = v.InferOutput<typeof Cell>;

/** Moves counted in tiles (stm) and in straight pushes (mtm). */
export const Summary = v.strictObject({ stm: v.number(), mtm: v.number() });

const Moves = v.array(v.string());
const Numbers = v.array(v.number());

export const replies = {
  "fifteen.scramble": v.strictObject({ setup: v.string() }),
  "fifteen.teach": v.strictObject({
    stage: v.picklist([
      "tile",
      "row_park",
      "row_join",
      "row_turn",
      "row_untangle",
      "column_park",
      "column_join",
      "column_turn",
      "column_untangle",
      "last_square",
    ]),
    line: v.number(),
    tiles: Numbers,
    targets: Numbers,
    paths: v.array(Numbers),
    locked: Numbers,
    moves: Moves,
  }),
  "fifteen.shortest": v.strictObject({
    move: v.string(),
    cell: v.number(),
    remaining: v.number(),
    proven: v.boolean(),
  }),
  "fifteen.solution": v.strictObject({ moves: Moves, proven: v.boolean() }),
  "fifteen.review": v.strictObject({
    done: v.boolean(),
    progress: v.number(),
    played: v.number(),
    best: v.number(),
    proven: v.boolean(),
    wasted: v.number(),
    findings: v.array(
      v.strictObject({
        index: v.number(),
        kind: v.picklist(["mistake", "doubt"]),
        wasted: v.number(),
        better: v.nullable(v.string()),
      }),
    ),
  }),
  "fifteen.read": v.variant("kind", [
    v.strictObject({ kind: v.literal("board"), setup: v.string() }),
    v.strictObject({ kind: v.literal("moves"), moves: Moves, solves: v.boolean() }),
  ]),
  "fifteen.page": v.strictObject({ html: v.string() }),
};

export type Lesson = v.InferOutput<(typeof replies)["fifteen.teach"]>;
export type Method = "teach" | "shortest";
export type PictureFile = { name: string; base64: string };

type Params = {
  "fifteen.scramble": Size & { seed: number; distance?: number };
  "fifteen.teach": Position;
  "fifteen.shortest": Position;
  "fifteen.solution": Position & { method: Method };
  "fifteen.review": Position;
  "fifteen.read": Position & { text: string; as?: "scramble" | "solution" };
  "fifteen.page": { wording: object; stock: PictureFile[]; own: PictureFile[] };
};

/** What a hint or a review mark draws on the board. */
export type Overlay = {
  /** The tiles that it speaks of, the cells that they are bound for, and their ways there. */
  tiles?: number[];
  targets?: number[];
  paths?: number[][];
  /** Finished cells, which stay still. */
  locked?: number[];
  /** The move to make now. */
  move?: string;
};

export type Fifteen = {
  cell: Cell;
  summary: v.InferOutput<typeof Summary>;
  calls: Calls<Params, typeof replies>;
  overlay: Overlay;
};

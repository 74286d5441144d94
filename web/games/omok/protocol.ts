import * as v from "valibot";
import type { Calls, Position } from "../../engine/protocol.ts";

const Color = v.picklist(["black", "white"]);
export type Color = v.InferOutput<typeof Color>;

const Foul = v.picklist(["double-three", "double-four", "overline"]);
const Rule = v.picklist(["freestyle", "standard", "renju", "korean", "caro"]);
export type Rule = v.InferOutput<typeof Rule>;

const Points = v.array(v.string());

export const Cell = v.strictObject({
  stone: v.nullable(Color),
  number: v.number(),
  last: v.boolean(),
  winning: v.boolean(),
  forbidden: v.nullable(Foul),
});
export type Cell = v.InferOutput<typeof Cell>;

export const Summary = v.strictObject({
  size: v.number(),
  rule: Rule,
  to_move: Color,
  result: v.picklist(["open", "black", "white", "draw"]),
  winning_line: Points,
  foul: v.nullable(Foul),
  last: v.nullable(v.string()),
  stones: v.number(),
  phase: v.picklist(["place-three", "first-choice", "place-two", "last-choice", "play"]),
  seat: v.number(),
  black_seat: v.nullable(v.number()),
});
export type Summary = v.InferOutput<typeof Summary>;

export const replies = {
  "omok.parse_moves": v.strictObject({ setup: v.string(), moves: Points }),
  "omok.foul": v.strictObject({ foul: v.nullable(Foul), lines: v.array(Points) }),
};

type Params = {
  "omok.parse_moves": { setup: string; text: string };
  "omok.foul": Position & { point: string };
};

export type Omok = {
  cell: Cell;
  summary: Summary;
  calls: Calls<Params, typeof replies>;
  overlay: never;
};

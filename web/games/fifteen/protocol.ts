// What engine/api/fifteen/ says. Places are cell indices in reading order.

import * as v from "valibot";
import type { Size } from "../../board/geometry.ts";
import {
  type Calls,
  type CoachRequest,
  type DrillRequest,
  drillFields,
  drillReply,
  findingFields,
  hintFields,
  type JudgeRequest,
  judgementFields,
  type Position,
  reviewFields,
} from "../../engine/protocol.ts";
import { SKILLS } from "./skills.ts";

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

const Lesson = v.strictObject({
  ...hintFields(v.picklist(SKILLS.filter((skill) => skill !== "shortest"))),
  kind: v.literal("lesson"),
  line: v.number(),
  /** The tiles that it takes somewhere. In a turn, the leading one is first. */
  tiles: Numbers,
  targets: Numbers,
  paths: v.array(Numbers),
  locked: Numbers,
  /** The pair's other tile, where only one is taken somewhere. */
  partner: v.nullable(v.number()),
  /** The way round, where it ends by turning tiles. */
  clockwise: v.boolean(),
  /** The tile that its first move slides. */
  first_tile: v.number(),
});
export type Lesson = v.InferOutput<typeof Lesson>;

/** The first move of the shortest known way. It slides the tile on `cell`. */
const ShortestMove = v.strictObject({
  ...hintFields(v.literal("shortest")),
  kind: v.literal("shortest"),
  cell: v.number(),
  remaining: v.number(),
  proven: v.boolean(),
});
export type ShortestMove = v.InferOutput<typeof ShortestMove>;

const Finding = v.strictObject({
  ...findingFields(["mistake", "doubt"], SKILLS),
  wasted: v.number(),
});

/** A part of the human method, and after how many moves it was in place for good. */
const Stage = v.strictObject({
  part: v.picklist(["row", "column", "last_square"]),
  line: v.number(),
  end: v.number(),
});

/** A shortest way to do what is left of a drill. It has no `tiles` where all are to go home. */
const Way = v.strictObject({
  ...v.pick(Lesson, ["tiles", "targets", "paths", "locked", "first_tile"]).entries,
  remaining: v.number(),
  move: v.string(),
});
export type Way = v.InferOutput<typeof Way>;

export const replies = {
  "fifteen.drill": drillReply(v.strictObject({ ...drillFields, way: Way })),
  "fifteen.judge": v.strictObject({
    ...judgementFields(["locked", "longer"]),
    way: v.nullable(Way),
  }),
  "fifteen.detours": v.strictObject({
    findings: v.array(v.strictObject({ ...findingFields(["detour"], SKILLS), wasted: v.number() })),
    complete: v.boolean(),
  }),
  "fifteen.deal": v.strictObject({ setup: v.string() }),
  "fifteen.scramble": v.strictObject({ setup: v.string() }),
  "fifteen.hint": v.variant("kind", [Lesson, ShortestMove]),
  "fifteen.solution": v.strictObject({ moves: Moves, proven: v.boolean() }),
  "fifteen.review": v.strictObject({
    ...reviewFields(Finding),
    played: v.number(),
    best: v.number(),
    proven: v.boolean(),
    wasted: v.number(),
  }),
  "fifteen.stages": v.strictObject({ stages: v.array(Stage) }),
  "fifteen.read": v.variant("kind", [
    v.strictObject({ kind: v.literal("board"), setup: v.string(), more: v.boolean() }),
    v.strictObject({ kind: v.literal("moves"), moves: Moves, solves: v.boolean() }),
  ]),
  "fifteen.page": v.strictObject({ html: v.string() }),
};

export type Method = "teach" | "shortest";
export type PictureFile = { name: string; base64: string };

type Params = {
  "fifteen.deal": Size & { seed: number };
  "fifteen.scramble": Size & { seed: number; distance?: number };
  "fifteen.hint": CoachRequest & { method: Method };
  "fifteen.solution": Position & { method: Method };
  "fifteen.review": CoachRequest;
  "fifteen.detours": Position;
  "fifteen.drill": DrillRequest;
  "fifteen.judge": JudgeRequest;
  "fifteen.stages": Position;
  "fifteen.read": Position & { text: string; as?: "scramble" | "solution" };
  "fifteen.page": {
    wording: object;
    style_sheet: string;
    stock: PictureFile[];
    own: PictureFile[];
  };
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

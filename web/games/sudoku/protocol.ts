import * as v from "valibot";
import {
  type Calls,
  type CoachRequest,
  type DrillRequest,
  drillFields,
  drillReply,
  ErrorData,
  findingFields,
  hintFields,
  type JudgeRequest,
  judgementFields,
  type Position,
  reviewFields,
  taskFields,
} from "../../engine/protocol.ts";
import {
  type Format,
  GRADES,
  type Grade,
  KINDS,
  type Kind,
  OTHER_TECHNIQUES,
  type Symmetry,
  TECHNIQUES,
  type Technique,
} from "./names.ts";

const Numbers = v.array(v.number());
/** Cells such as "r4c5", or houses such as "r4", "c5", "b5" and, for an extra one, "x1". */
const Names = v.array(v.string());
const Moves = v.array(v.string());
/** For each cell, its candidates as in "359A". */
const Candidates = v.array(v.string());
const Solutions = v.picklist(["none", "unique", "multiple"]);
const GradeKey = v.picklist(GRADES);
const TechniqueKey = v.picklist(TECHNIQUES);
const LessonKey = v.picklist([...TECHNIQUES, ...OTHER_TECHNIQUES]);

export const Cell = v.strictObject({
  digit: v.number(),
  given: v.boolean(),
  conflict: v.boolean(),
  corner: Numbers,
  center: Numbers,
  color: v.number(),
});
export type Cell = v.InferOutput<typeof Cell>;

export const Summary = v.strictObject({
  remaining: Numbers,
  empty: v.number(),
  conflicts: v.number(),
  /** `sum` is that of the `cells` at fault. */
  broken: v.array(
    v.strictObject({
      clue: v.number(),
      cause: v.picklist(["repeat", "sum", "other"]),
      cells: Names,
      sum: v.number(),
    }),
  ),
});

/** A column and a row, from 0. It may lie beside the grid. */
const Place = v.strictTuple([v.number(), v.number()]);

/** `rule` is the key that f-puzzles has for it. `partners` are an arrow's bulb, or a clone's twin. */
const Clue = v.strictObject({
  rule: v.string(),
  cells: Names,
  values: Numbers,
  partners: Names,
  outside: v.nullable(Place),
});
export type Clue = v.InferOutput<typeof Clue>;

const Drawing = v.strictObject({
  shape: v.picklist(["line", "cage", "circle", "rectangle", "text", "shade"]),
  cells: v.array(Place),
  text: v.string(),
  ink: v.string(),
  fill: v.string(),
  width: v.number(),
  height: v.number(),
  angle: v.number(),
});
export type SettersDrawing = v.InferOutput<typeof Drawing>;

const Design = v.strictObject({
  side: v.number(),
  kind: v.picklist([...KINDS, "variant"]),
  givens: v.string(),
  houses: v.record(v.string(), Names),
  has_plain_boxes: v.boolean(),
  /** For a cell, the peers that share no house with it. */
  other_peers: v.record(v.string(), Names),
  clues: v.array(Clue),
  drawings: v.array(Drawing),
  title: v.string(),
  author: v.string(),
  prose: v.string(),
  is_unchecked: v.boolean(),
});
export type Design = v.InferOutput<typeof Design>;

/** A clue, or else what is left of `houses` without `boxes` or without the clues in `sums`. */
const Condition = v.strictObject({
  clue: v.nullable(Clue),
  cells: Names,
  houses: Names,
  boxes: Names,
  sums: v.array(Clue),
  /** If it is a sum: its empty cells with their weights, and what they must make. */
  rest: v.nullable(
    v.strictObject({
      terms: v.array(v.strictTuple([v.string(), v.number()])),
      total: v.number(),
      combinations: v.nullable(v.array(Numbers)),
    }),
  ),
});
export type Condition = v.InferOutput<typeof Condition>;

const Candidate = v.strictTuple([v.string(), v.number()]);
export type Candidate = v.InferOutput<typeof Candidate>;

const Look = v.strictObject({ houses: Names, cells: Names, digit: v.nullable(v.number()) });
export type Look = v.InferOutput<typeof Look>;

const Role = v.picklist([
  "pattern",
  "fin",
  "pivot",
  "pincer",
  "extra",
  "subset",
  "link",
  "set_a",
  "set_b",
  "color_a",
  "color_b",
  "color_c",
  "color_d",
  "blocker",
]);
export type Role = v.InferOutput<typeof Role>;

/** A claim in a chain: the digit is (`on`) or is not in these cells, because of the nodes `from`. */
const ChainNode = v.strictObject({
  cells: Names,
  digit: v.number(),
  on: v.boolean(),
  cause: v.picklist(["assumed", "cell", "house", "refuted", "peer", "condition"]),
  condition: v.optional(Condition),
  house: v.nullable(v.string()),
  from: Numbers,
  branch: v.number(),
  depth: v.number(),
});
export type ChainNode = v.InferOutput<typeof ChainNode>;

const Step = v.strictObject({
  technique: LessonKey,
  variant: v.nullable(
    v.picklist([
      "type1",
      "type2",
      "type3",
      "type4",
      "type5",
      "type6",
      "trap",
      "wrap",
      "loop",
      "double",
    ]),
  ),
  digits: Numbers,
  base: Names,
  cover: Names,
  condition: v.optional(Condition),
  marks: v.array(v.strictObject({ role: Role, cells: Names, digits: Numbers })),
  chain: v.array(ChainNode),
  place: v.array(Candidate),
  remove: v.array(Candidate),
  /** Of a hidden single. Without a blocker, only the cell's notes rule the digit out. */
  ruled_out: v.array(v.strictObject({ cell: v.string(), blocker: v.nullable(v.string()) })),
  look: Look,
});
export type Step = v.InferOutput<typeof Step>;

const Rating = v.strictObject({
  solutions: Solutions,
  rating: v.nullable(v.number()),
  grade: v.nullable(GradeKey),
  hardest: v.nullable(LessonKey),
  estimate: v.boolean(),
  conflicts: Names,
});
export type Rating = v.InferOutput<typeof Rating>;

const FoundPuzzle = v.strictObject({
  line: v.number(),
  setup: v.string(),
  move: v.nullable(v.string()),
});
export type FoundPuzzle = v.InferOutput<typeof FoundPuzzle>;

const Finding = v.strictObject({
  ...findingFields(["wrong_entry", "wrong_note", "pause"], TECHNIQUES),
  cell: v.nullable(v.string()),
  digit: v.nullable(v.number()),
  pause_ms: v.number(),
  step: v.nullable(Step),
  board: v.nullable(v.string()),
  candidates: v.nullable(Candidates),
});
export type Finding = v.InferOutput<typeof Finding>;

const Check = v.strictObject({
  puzzle: v.string(),
  status: Solutions,
  solution: v.nullable(v.string()),
  conflicts: Names,
});
export type Check = v.InferOutput<typeof Check>;

/** A step, with the placed digits and the candidates that it reasons from. */
const Reason = v.strictObject({ step: Step, board: v.string(), candidates: Candidates });
export type Reasoning = v.InferOutput<typeof Reason>;
export type Reason = Reasoning & { design: Design };

const Judgement = v.strictObject({
  ...judgementFields(["clash", "wrong_digit", "needed_note", "other_way", "other_cell"]),
  /** The digit at fault. In a clash, `blocker` is the cell that has it already. */
  slip: v.nullable(
    v.strictObject({ cell: v.string(), digit: v.number(), blocker: v.nullable(v.string()) }),
  ),
});
export type Judgement = v.InferOutput<typeof Judgement>;

export const replies = {
  "sudoku.layout": Design,
  "sudoku.sums": v.strictObject({
    sum: v.nullable(v.number()),
    cage: v.nullable(
      v.strictObject({ total: v.number(), rest: v.number(), combinations: v.array(Numbers) }),
    ),
  }),
  "sudoku.adopt": v.strictObject({ setup: v.string() }),
  "sudoku.check": Check,
  "sudoku.typos": v.strictObject({ cells: Names }),
  "sudoku.solve": v.variant("kind", [
    v.strictObject({ kind: v.literal("fill"), move: v.string() }),
    v.strictObject({ kind: v.literal("solved") }),
    v.strictObject({ kind: v.literal("no_solution"), cells: Names }),
    v.strictObject({ kind: v.literal("wrong_entries"), cells: Names, move: v.string() }),
  ]),
  "sudoku.read": v.strictObject({ puzzles: v.array(FoundPuzzle), errors: v.array(ErrorData) }),
  "sudoku.write": v.strictObject({ text: v.string(), extension: v.string() }),
  "sudoku.techniques": v.strictObject({
    techniques: v.array(v.strictObject({ key: LessonKey, practice: TechniqueKey })),
  }),
  "sudoku.generate": v.union([
    v.strictObject({
      puzzle: v.string(),
      rating: v.nullable(v.number()),
      grade: GradeKey,
      hardest: LessonKey,
      estimate: v.boolean(),
    }),
    v.strictObject({ puzzle: v.null() }),
  ]),
  "sudoku.rate": Rating,
  "sudoku.hint": v.variant("kind", [
    v.strictObject({
      ...hintFields(TechniqueKey),
      kind: v.literal("step"),
      step: Step,
      board: v.string(),
      candidates: Candidates,
    }),
    v.strictObject({
      ...hintFields(v.null()),
      kind: v.picklist(["wrong_entry", "wrong_note"]),
      cell: v.string(),
      digit: v.number(),
      look: Look,
    }),
    v.strictObject({
      ...hintFields(v.null()),
      kind: v.picklist(["solved", "no_solution", "several_solutions", "beyond_techniques"]),
    }),
  ]),
  "sudoku.explain": v.strictObject({
    count: v.number(),
    /** Empty until it is done. */
    steps: v.array(v.strictObject({ ...Reason.entries, move: v.string() })),
    solved: v.boolean(),
    ...taskFields,
  }),
  "sudoku.review": v.strictObject(reviewFields(Finding)),
  "sudoku.example": v.strictObject({ puzzle: v.string(), moves: Moves }),
  "sudoku.drill": drillReply(v.strictObject({ ...drillFields, reason: v.nullable(Reason) })),
  "sudoku.judge": Judgement,
};

type Params = {
  "sudoku.layout": { setup: string };
  "sudoku.sums": { setup: string; digits: string; cells: string[] };
  "sudoku.adopt": { setup: string };
  "sudoku.check": { setup: string };
  "sudoku.typos": { setup: string };
  "sudoku.solve": Position;
  "sudoku.read": { text: string; more: boolean; continues: boolean };
  "sudoku.write": { format: Format; games: Position[] };
  "sudoku.techniques": Record<string, never>;
  "sudoku.generate": {
    grade: Grade;
    kind: Kind;
    size: number;
    symmetry: Symmetry;
    seed: number;
    attempts: number;
  };
  "sudoku.rate": { puzzle: string };
  "sudoku.hint": CoachRequest;
  "sudoku.explain": { puzzle: string };
  "sudoku.review": CoachRequest;
  "sudoku.example": { technique: Technique; seed: number; attempts: number };
  "sudoku.drill": DrillRequest;
  "sudoku.judge": JudgeRequest;
};

/** What a hint or a review mark draws. */
export type Overlay = {
  /** The cells to shade while only the place to look may show. */
  look: string[];
  /** Cells at fault. */
  wrong?: string[];
  /** A wrong digit that is about to be entered. */
  slip?: Candidate;
  /** The true digit that a cell's notes lack. */
  missing?: Candidate;
  reason?: Reason;
};

export type Sudoku = {
  cell: Cell;
  summary: v.InferOutput<typeof Summary>;
  calls: Calls<Params, typeof replies>;
  overlay: Overlay;
};

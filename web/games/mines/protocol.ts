import * as v from "valibot";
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
import { LOGICS } from "./logics.ts";
import { SKILLS } from "./skills.ts";

/** `[column, row]`, from 0. */
const Place = v.strictTuple([v.number(), v.number()]);
export type Place = v.InferOutput<typeof Place>;

const Rule = v.picklist(["no-guess", "classic"]);
export type Rule = v.InferOutput<typeof Rule>;

/** The grade of a no-guess board. */
const Logic = v.picklist(LOGICS);
export type Logic = v.InferOutput<typeof Logic>;
const Graded = v.strictObject({ logic: v.nullable(Logic) });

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
  mode: Rule,
  firstClick: v.picklist(["opening", "safe"]),
  start: v.nullable(Place),
});

const Places = v.array(Place);
const Moves = v.array(v.string());

/**
 * One deduction. `pattern` is the form of its proof, and `skill` what players call it. `needs` is
 * what each number lacks once the `known` mines are taken off.
 */
const Step = v.strictObject({
  rule: v.picklist(["single", "pair", "several", "count"]),
  pattern: v.picklist([
    "satisfied",
    "full",
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "pair",
    "several",
    "count",
  ]),
  skill: v.picklist(SKILLS),
  numbers: Places,
  needs: v.array(v.number()),
  known: Places,
  cells: Places,
  safe: Places,
  mines: Places,
  minesLeft: v.number(),
});
export type Step = v.InferOutput<typeof Step>;

/** A cell and its chance of holding a mine. */
const risk = { cell: Place, probability: v.number() };
const Risk = v.strictObject(risk);
export type Risk = v.InferOutput<typeof Risk>;

const advised = { ...hintFields(v.nullable(v.picklist(SKILLS))), doubtful: Places };
const Advice = v.variant("kind", [
  v.strictObject({ kind: v.literal("start"), cell: Place, ...advised }),
  v.strictObject({ kind: v.literal("wrong-flag"), cell: Place, steps: v.array(Step), ...advised }),
  v.strictObject({ kind: v.literal("step"), step: Step, ...advised }),
  v.strictObject({
    kind: v.literal("guess"),
    ...risk,
    exact: v.boolean(),
    unavoidable: v.boolean(),
    safest: Risk,
    ...advised,
  }),
]);
export type Advice = v.InferOutput<typeof Advice>;

const judged = { ...risk, exact: v.boolean() };
const Verdict = v.variant("kind", [
  v.strictObject({ kind: v.literal("certain"), ...judged, steps: v.array(Step) }),
  v.strictObject({ kind: v.literal("needless"), ...judged, safe: Place, steps: v.array(Step) }),
  v.strictObject({ kind: v.literal("forced"), ...judged, safest: Risk }),
]);
export type Verdict = v.InferOutput<typeof Verdict>;

const Finding = v.strictObject({
  ...findingFields(["needless_guess", "forced_guess"], SKILLS),
  ...risk,
  safe: v.nullable(Place),
  advised: v.nullable(Risk),
});
export type Finding = v.InferOutput<typeof Finding>;

const Odds = v.strictObject({ probability: v.array(v.nullable(v.number())), exact: v.boolean() });
export type Odds = v.InferOutput<typeof Odds>;

const Measures = v.strictObject({
  bbbv: v.number(),
  solved: v.number(),
  openings: v.number(),
  islands: v.number(),
  clicks: v.number(),
  left: v.number(),
  right: v.number(),
  chords: v.number(),
  wasted: v.number(),
  efficiency: v.number(),
  rate: v.nullable(v.number()),
});
export type Measures = v.InferOutput<typeof Measures>;

/** What a player sees of a board, without its mines. It can be studied but not played. */
const Snapshot = v.strictObject({
  kind: v.literal("position"),
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  rows: v.array(v.string()),
});
export type Snapshot = v.InferOutput<typeof Snapshot>;

const Judgement = v.strictObject({
  ...judgementFields(["mine", "safe", "unproven", "riskier", "no_chord"]),
  /** The cell at fault. */
  slip: v.nullable(Risk),
});
export type Judgement = v.InferOutput<typeof Judgement>;

export const replies = {
  /** It has a `step` to find, or else a `guess` to make. */
  "mines.drill": drillReply(
    v.strictObject({ ...drillFields, step: v.nullable(Step), guess: v.nullable(Risk) }),
  ),
  "mines.judge": Judgement,
  "mines.deal": v.strictObject({ setup: v.string() }),
  "mines.level": Graded,
  "mines.grade": Graded,
  "mines.odds": Odds,
  "mines.hint": Advice,
  "mines.position_odds": Odds,
  "mines.position_hint": Advice,
  "mines.verdict": Verdict,
  "mines.measures": Measures,
  "mines.review": v.strictObject(reviewFields(Finding)),
  "mines.read": v.strictObject({
    more: v.boolean(),
    first: v.variant("kind", [
      v.strictObject({ kind: v.literal("board"), setup: v.string() }),
      v.strictObject({
        kind: v.literal("replay"),
        setup: v.string(),
        moves: Moves,
        times: v.array(v.number()),
        elapsed: v.number(),
        wasted: v.number(),
      }),
      Snapshot,
    ]),
  }),
  "mines.write": v.strictObject({ data: v.string(), extension: v.string() }),
};

export type FileFormat = "mbf" | "mine" | "grid";

type Seen = { position: Pick<Snapshot, "mines" | "rows"> };

type Params = {
  "mines.deal": { setup: string; cell: Place; seed: number };
  "mines.level": { setup: string };
  "mines.grade": { setup: string };
  "mines.odds": Position;
  "mines.hint": CoachRequest;
  "mines.position_odds": Seen;
  "mines.position_hint": Seen;
  "mines.verdict": Position;
  "mines.measures": Position & { wasted: number; elapsed: number };
  "mines.review": CoachRequest;
  "mines.drill": DrillRequest;
  "mines.judge": JudgeRequest;
  "mines.read": { text: string; bytes: string };
  "mines.write": Position & { format: FileFormat };
};

/** What a hint, a verdict or a mark of the review draws on the board. */
export type Sketch = {
  step?: Step;
  /** Cells that an earlier step has shown to be safe, or that were a better choice. */
  safe?: Place[];
  /** The cell that the words are about: one to open, or one that should not have been. */
  target?: { cell: Place; tone: "advised" | "mistake"; probability?: number };
  safest?: Risk;
  /** Flags that nothing proves. */
  doubtful?: Place[];
};

export type Mines = {
  cell: Cell;
  summary: v.InferOutput<typeof Summary>;
  calls: Calls<Params, typeof replies>;
  overlay: Sketch;
};

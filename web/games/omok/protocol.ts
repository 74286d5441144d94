import * as v from "valibot";
import {
  type Calls,
  type CoachRequest,
  type DrillRequest,
  drillFields,
  drillReply,
  ErrorData,
  findingFields,
  GameRecord,
  hintFields,
  type JudgeRequest,
  judgementFields,
  type Position,
  reviewFields,
  taskFields,
} from "../../engine/protocol.ts";
import { SKILLS, type Skill } from "./skills.ts";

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
  phase: v.picklist([
    "place-three",
    "first-choice",
    "place-two",
    "last-choice",
    "place",
    "swap",
    "branch",
    "declare",
    "offer",
    "pick",
    "play",
  ]),
  seat: v.number(),
  black_seat: v.nullable(v.number()),
  /** The moves that are due in place of a stone. */
  choices: v.array(v.string()),
  /** How far from the center the next stone may lie. */
  reach: v.nullable(v.number()),
  /** The fifth moves on offer, and how many there must be. */
  offers: Points,
  offers_due: v.number(),
  may_pass: v.boolean(),
  /** One of Renju's 26, such as "D4" or "I7". */
  opening: v.nullable(v.string()),
});
export type Summary = v.InferOutput<typeof Summary>;

const Lines = v.array(Points);
const count = v.nullable(v.number());

const Finding = v.strictObject({
  ...findingFields(["losing_move", "missed_win", "mistake"], SKILLS),
  better: v.string(),
  line: Points,
  /** Of a losing move that the search could not settle. */
  unsure: v.boolean(),
});

const Threat = v.strictObject({
  color: Color,
  kind: v.picklist(["four", "three", "fork"]),
  stones: Points,
  points: Points,
});
export type Threat = v.InferOutput<typeof Threat>;

/** `chance` is Black's to win. `win_in` is for the side to move, and negative if it loses. */
const Variation = v.strictObject({
  move: v.string(),
  score: v.number(),
  chance: v.number(),
  win_in: count,
  line: Points,
});
export type Variation = v.InferOutput<typeof Variation>;

/** A study's tree, depth first from the root. `marks` are signs by their points. */
export const FlatTree = v.strictObject({
  depths: v.array(v.number()),
  moves: v.array(v.string()),
  notes: v.array(
    v.strictObject({
      node: v.number(),
      comment: v.string(),
      marks: v.record(v.string(), v.string()),
      properties: v.string(),
    }),
  ),
});
export type FlatTree = v.InferOutput<typeof FlatTree>;

const Written = v.strictObject({
  text: v.string(),
  left_out: v.array(v.picklist(["swap2", "result"])),
});

const FileGame = v.strictObject({
  setup: v.string(),
  moves: Points,
  players: v.array(v.string()),
  ending: GameRecord.entries.ending,
  comments: v.array(v.string()),
  /** None for a bare game, or if it is `too_large`. */
  study: v.nullable(FlatTree),
  too_large: v.boolean(),
  garbled: v.boolean(),
});
export type FileGame = v.InferOutput<typeof FileGame>;

const ONLY_DRILLED = [
  "right-defence",
  "forbidden",
  "direct-openings",
  "indirect-openings",
  "alike-offers",
] as const;
const isHinted = (skill: Skill): skill is Exclude<Skill, (typeof ONLY_DRILLED)[number]> =>
  !ONLY_DRILLED.some((other) => other === skill);

/** What a hint can say of a move. The quiet ones are no skills. */
const TACTICS = [
  ...SKILLS.filter(isHinted),
  ...(["four", "build", "block-two", "develop", "swap2"] as const),
];

/** Why a move is good. `count` is of the winner's moves in `sequence`. */
const Reason = v.strictObject({
  tactic: v.picklist(TACTICS),
  area: Points,
  count,
  lines: Lines,
  sequence: Points,
});
export type Reason = v.InferOutput<typeof Reason>;

const TacticDrill = v.strictObject({
  ...drillFields,
  ...Reason.entries,
  move: v.string(),
  goal: v.picklist(["win", "win_by_fours", "hold", "three"]),
  win_in: v.number(),
  color: Color,
});

const OpeningDrill = v.strictObject({
  ...drillFields,
  /** The opening to make, or the fifth move whose like is to be found. */
  asked: v.string(),
  /** What a third stone would make, by point. */
  openings: v.record(v.string(), v.string()),
});
export type OpeningDrill = v.InferOutput<typeof OpeningDrill>;

const Judgement = v.strictObject({
  ...judgementFields(["loses", "no_threat", "not_a_four", "no_three", "stopped", "not_asked"]),
  /** After a right move, the reply and the rest. After a wrong one, the opponent's win. */
  line: Points,
});
export type Judgement = v.InferOutput<typeof Judgement>;

export const replies = {
  "omok.parse_moves": v.strictObject({ setup: v.string(), moves: Points }),
  "omok.foul": v.strictObject({ foul: v.nullable(Foul), lines: Lines }),
  "omok.read": v.strictObject({
    games: v.array(v.union([FileGame, v.strictObject({ error: ErrorData })])),
    more: v.boolean(),
  }),
  "omok.write": Written,
  "omok.write_study": Written,
  "omok.load_network": v.strictObject({}),
  "omok.move": v.strictObject({ ...taskFields, move: v.string() }),
  "omok.hint": v.strictObject({ ...hintFields(v.nullable(v.picklist(SKILLS))), ...Reason.entries }),
  "omok.drill": drillReply(v.union([TacticDrill, OpeningDrill])),
  "omok.judge": Judgement,
  "omok.threats": v.strictObject({ threats: v.array(Threat) }),
  "omok.analyze": v.strictObject({
    ...taskFields,
    depth: v.number(),
    nodes: v.number(),
    /** Whether the first line wins against every defence. */
    proven: v.boolean(),
    lines: v.array(Variation),
  }),
  "omok.review": v.strictObject({
    ...reviewFields(Finding),
    /** Threats that were left standing, also where the game was lost already. */
    overlooked: v.array(v.strictObject({ move: v.number(), kind: v.string(), skill: v.string() })),
    positions: v.array(
      v.nullable(
        v.strictObject({ chance: v.number(), best: v.nullable(v.string()), win_in: count }),
      ),
    ),
  }),
  "omok.puzzles": v.strictObject({
    puzzles: v.array(
      v.strictObject({
        setup: v.string(),
        moves: v.number(),
        kind: v.picklist(["fours", "threats"]),
      }),
    ),
  }),
  "omok.puzzle_reply": v.strictObject({
    kind: v.picklist(["solved", "wins", "fails"]),
    reply: v.nullable(v.string()),
    moves_left: count,
  }),
};

export type FileFormat = "sgf" | "psq" | "moves";

type Params = {
  "omok.parse_moves": { setup: string; text: string };
  "omok.foul": Position & { point: string };
  "omok.read": { text: string; bytes?: string; setup: string };
  "omok.write": Position & {
    format: FileFormat;
    players: string[];
    reason?: string;
    winner?: number;
  };
  "omok.write_study": FlatTree & { setup: string; players: string[] };
  "omok.load_network": { base64: string };
  "omok.move": Position & { level: number; seed: number };
  "omok.hint": CoachRequest;
  "omok.threats": Position;
  "omok.analyze": Position & { lines?: number; endless?: boolean };
  "omok.review": CoachRequest;
  "omok.drill": DrillRequest;
  "omok.judge": JudgeRequest;
  "omok.puzzles": Record<string, never>;
  "omok.puzzle_reply": Position;
};

/** What a hint or a review mark draws. */
export type Overlay = {
  area?: string[];
  move?: string;
  /** The worse move that was played. */
  played?: string;
  lines?: string[][];
  /** A short text, by point. */
  labels?: Record<string, string>;
  /** A fifth move that Black has offered. */
  offer?: string;
  /** Numbered stones in alternating colors. */
  sequence: string[];
  /** Whether the sequence starts with the side that is not to move. */
  isOpponents?: boolean;
};

export type Omok = {
  cell: Cell;
  summary: Summary;
  calls: Calls<Params, typeof replies>;
  overlay: Overlay;
};

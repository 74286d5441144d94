// What engine/api says. Each game has such a file too. The app takes only the types from these
// schemas; tests/wasm checks real replies against the schemas themselves, so the two cannot drift.

import * as v from "valibot";

export const Status = v.picklist(["playing", "won", "lost", "drawn"]);
export type Status = v.InferOutput<typeof Status>;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Seats count from 0, in the order of a Record's players. */
export const Outcome = v.strictObject({
  seats: Count,
  turn: v.nullable(Count),
  winner: v.nullable(Count),
  reason: v.nullable(v.string()),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** What kind of game it is. Each game's mode.ts gives the fields their types. */
export const Mode = v.record(v.string(), v.optional(v.union([v.string(), Count, v.boolean()])));
export type Mode = v.InferOutput<typeof Mode>;

/** Where a game came from. */
export const Origin = v.strictObject({
  kind: v.picklist([
    "dealt",
    "daily",
    "typed",
    "file",
    "link",
    "lesson",
    "room",
    "race",
    "watched",
  ]),
  day: v.optional(v.string()),
  room: v.optional(v.string()),
  round: v.optional(Count),
  /** The milliseconds of other attempts that count toward its result. Every restart has it. */
  earlier: v.optional(Count),
  /** The id of the game that this is a copy of. */
  original: v.optional(v.string()),
});
export type Origin = v.InferOutput<typeof Origin>;

/** One help, taken with `move` moves on the board. */
export const Help = v.strictObject({
  kind: v.string(),
  move: Count,
  skill: v.nullable(v.string()),
});
export type Help = v.InferOutput<typeof Help>;

export const GameRecord = v.strictObject({
  version: Count,
  id: v.string(),
  game: v.string(),
  setup: v.string(),
  level: v.string(),
  mode: Mode,
  origin: v.nullable(Origin),
  players: v.array(v.string()),
  moves: v.array(v.string()),
  times: v.array(Count),
  start: Count,
  cursor: Count,
  elapsed: Count,
  help: v.array(Help),
  assisted: v.boolean(),
  ended: v.boolean(),
  ending: v.nullable(v.strictObject({ reason: v.string(), winner: v.nullable(Count) })),
  /** What a game keeps beside the moves. The engine only carries it. */
  annotations: v.optional(v.string()),
});
export type GameRecord = v.InferOutput<typeof GameRecord>;

export const ErrorData = v.strictObject({
  code: v.string(),
  message: v.string(),
  details: v.record(v.string(), v.union([v.string(), v.number()])),
  line: v.optional(v.number()),
  move: v.optional(v.number()),
});
export type ErrorData = v.InferOutput<typeof ErrorData>;

/** The replies to the calls that every game has. */
export function frameSchemas<Cell, Summary>(
  cell: v.GenericSchema<unknown, Cell>,
  summary: v.GenericSchema<unknown, Summary>,
) {
  const common = { status: Status, outcome: Outcome, summary };
  const changes = v.array(v.strictTuple([v.number(), cell]));
  return {
    open: v.strictObject({
      ...common,
      cells: v.array(cell),
      width: v.number(),
      height: v.number(),
      record: GameRecord,
      handle: v.number(),
    }),
    play: v.strictObject({ ...common, changes, move: v.string() }),
    seek: v.strictObject({ ...common, changes }),
  };
}

/** What the reply to each slice of a task has. `progress` is from 0 to 1. */
export const taskFields = { done: v.boolean(), progress: v.number() };

/** What every game's hint has. The `moves` act on it. */
export const hintFields = <Skill>(skill: v.GenericSchema<unknown, Skill>) => ({
  ...taskFields,
  skill,
  moves: v.array(v.string()),
});

/** What every game's finding has. `move` is how many moves were made before it. */
export const findingFields = <const Kind extends string, Skill extends string>(
  kinds: readonly Kind[],
  skills: readonly Skill[],
) => ({
  move: Count,
  kind: v.picklist(kinds),
  skill: v.nullable(v.picklist(skills)),
  better: v.nullable(v.string()),
});

/** What every game's review has. It is not `complete` if some moves could not be judged in full. */
export const reviewFields = <Finding>(finding: v.GenericSchema<unknown, Finding>) => ({
  ...taskFields,
  findings: v.array(finding),
  complete: v.boolean(),
});

/** What every game's drill has. Its `record` stands at the position to solve. */
export const drillFields = { record: GameRecord, answers: v.array(v.string()) };

/** The `drill` is null if the position that it was to be made `from` gives none. */
export const drillReply = <Drill>(drill: v.GenericSchema<unknown, Drill>) =>
  v.strictObject({ drill: v.nullable(drill) });

/** A "harmless" move answers nothing, and a "right" one leaves more to do. */
const Ruling = v.picklist(["wrong", "harmless", "right", "solved"]);
export type Ruling = v.InferOutput<typeof Ruling>;

/** What every game says of a move in a drill. `answers` are those accepted after the `reply`. */
export const judgementFields = <const Fault extends string>(faults: readonly Fault[]) => ({
  ruling: Ruling,
  fault: v.nullable(v.picklist(faults)),
  reply: v.nullable(v.string()),
  answers: v.array(v.string()),
});

/** The types of one game: its view, and its own calls by name. */
export type Protocol = {
  cell: unknown;
  summary: unknown;
  calls: Record<string, { params: object; reply: unknown }>;
};

export type FrameReply<P extends Protocol, Name extends "open" | "play" | "seek"> = v.InferOutput<
  ReturnType<typeof frameSchemas<P["cell"], P["summary"]>>[Name]
>;

/** How a question to the worker names the position that it is about. */
export type Position = { setup: string; moves: string[] };

/** What every game's hint and review take. Each passes over what it has no use for. */
export type CoachRequest = Position & { times?: number[]; method?: string; time_ms?: number };

/** `from` is a position of the player's own, to be turned or relabelled in place of a new one. */
export type DrillRequest = { skill: string; seed: number; from?: Position };

/** The position is the drill's, and `played` are the moves since, with the opponent's replies. */
export type JudgeRequest = Position & {
  skill: string;
  played: string[];
  move: string;
  /** The drill's own, where its position leaves the task open. */
  asked?: string;
};

/** Pairs each call's parameters with the type of its reply's schema. */
export type Calls<Params, Replies extends Record<keyof Params, v.GenericSchema>> = {
  [Name in keyof Params]: { params: Params[Name]; reply: v.InferOutput<Replies[Name]> };
};

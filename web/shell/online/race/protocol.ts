// What the server says of a race. A test checks real answers against these schemas.

import * as v from "valibot";
import { Mode } from "../../../engine/protocol.ts";
import { GAMES } from "../../games.ts";

const status = {
  game: v.picklist(GAMES),
  state: v.picklist(["waiting", "countdown", "running", "over"]),
  round: v.number(),
  mode: Mode,
  setup: v.nullable(v.string()),
  hints: v.boolean(),
  typed_names: v.boolean(),
  locked: v.boolean(),
  /** By the served clock. The racers' times count from it. */
  start: v.nullable(v.number()),
  /** The longest head start, in seconds. */
  lead: v.number(),
  penalty: v.number(),
  code: v.string(),
};
const RaceStatus = v.object(status);
export type RaceStatus = v.InferOutput<typeof RaceStatus>;

const racer = {
  player: v.number(),
  name: v.string(),
  progress: v.number(),
  time: v.nullable(v.number()),
  place: v.nullable(v.number()),
  score: v.number(),
  head_start: v.number(),
  penalties: v.number(),
  /** When the progress last reached a new height. */
  advanced: v.number(),
  helped: v.boolean(),
  gave_up: v.boolean(),
  /** From this round: has left or been removed, or has come after its end. */
  absent: v.boolean(),
  left: v.boolean(),
  removed: v.boolean(),
};
const Racer = v.strictObject(racer);
export type Racer = v.InferOutput<typeof Racer>;

/** What has changed since the last one. `percents` is a byte a player, in base64. */
export const Digest = v.strictObject({
  ...v.partial(RaceStatus).entries,
  players: v.optional(v.array(Racer)),
  percents: v.string(),
});
export type Digest = v.InferOutput<typeof Digest>;

export const RaceSummary = v.strictObject({
  ...status,
  seq: v.number(),
  you: v.nullable(v.number()),
  host: v.boolean(),
  served: v.number(),
  players: v.array(
    v.strictObject({
      ...racer,
      moves: v.optional(v.array(v.string())),
      times: v.optional(v.array(v.number())),
    }),
  ),
});
export type RaceSummary = v.InferOutput<typeof RaceSummary>;

export type Setting = "hints" | "typed_names" | "locked";

export type Action =
  | { type: "moves"; from: number; moves: string[]; helped?: boolean }
  | { type: "attend"; present: boolean }
  | { type: "start" | "end" | "give_up" }
  | { type: "name"; name: string }
  | { type: "next"; setup: string; mode?: Mode }
  | ({ type: "set" } & Partial<Record<Setting, boolean>>)
  | { type: "remove"; player: number }
  | { type: "head_start"; player: number; seconds: number };

// What the server says of a game for two. A test checks real answers against these schemas.

import * as v from "valibot";

/** 0 made the room, and 1 joined it. */
const Player = v.picklist([0, 1]);
export type Player = v.InferOutput<typeof Player>;

const both = <T extends v.GenericSchema>(each: T) => v.strictTuple([each, each]);

const OfferType = v.picklist(["draw", "takeback", "rematch"]);
type OfferType = v.InferOutput<typeof OfferType>;

const state = {
  seq: v.number(),
  setup: v.string(),
  full: v.boolean(),
  names: both(v.string()),
  score: both(v.number()),
  game: v.number(),
  first: Player,
  turn: Player,
  length: v.number(),
  result: v.picklist(["open", "black", "white", "draw"]),
  reason: v.nullable(
    v.picklist(["five", "foul", "no-moves", "passes", "resignation", "time", "agreement"]),
  ),
  winner: v.nullable(Player),
  clock: v.nullable(
    v.strictObject({
      initial: v.number(),
      increment: v.number(),
      left: both(v.number()),
      since: v.nullable(v.number()),
    }),
  ),
  /** When the flag falls, by the served clock. Events that release 1 stored lack it. */
  deadline: v.optional(v.nullable(v.number())),
  offer: v.nullable(v.strictObject({ type: OfferType, by: Player, seq: v.number() })),
};

export const RoomSummary = v.object({ ...state, history: v.array(v.string()) });
export type RoomSummary = v.InferOutput<typeof RoomSummary>;

export const RoomEvent = v.strictObject({
  ...state,
  type: v.string(),
  player: v.nullable(Player),
  at: v.number(),
  move: v.optional(v.string()),
});
export type RoomEvent = v.InferOutput<typeof RoomEvent>;

export type Action =
  | { type: "move"; move: string; ply: number }
  | { type: "name"; name: string }
  | { type: OfferType | "resign" | "accept" | "decline" };

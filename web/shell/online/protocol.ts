// What the server says in every kind of room. A test checks real answers against the schemas.

import * as v from "valibot";

export const Presence = v.strictObject({
  type: v.literal("presence"),
  you: v.nullable(v.number()),
  host: v.boolean(),
  online: v.array(v.boolean()),
  spectators: v.number(),
  now: v.number(),
  /** The server's own clock, which stands still while it cannot serve. Deadlines are on it. */
  served: v.number(),
});
export type Presence = v.InferOutput<typeof Presence>;

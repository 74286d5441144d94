// What is known of a player's learning. Facts are only added, each under a key of its own, so two
// tabs cannot disagree and a backup merges as a union.

import * as v from "valibot";
import { Count } from "../../engine/protocol.ts";
import type { GameId } from "../games.ts";
import { loadAttachments, saveAttachment } from "../storage/attachments.ts";
import { LAST_TIME } from "../storage/released.ts";

const Time = v.pipe(Count, v.maxValue(LAST_TIME));

/** A drill's first end: solved, or missed by a wrong move, a look at the answer or a skip. */
const Attempt = v.object({
  id: v.string(),
  at: Time,
  skill: v.string(),
  purpose: v.picklist(["lesson", "drill", "placement"]),
  isRight: v.boolean(),
  elapsed: Count,
  /** The id of the Finding that it was made from. */
  finding: v.optional(v.string()),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** What a finished game has shown. Its id is that of the game's Result. */
const Review = v.object({
  id: v.string(),
  at: Time,
  setup: v.string(),
  /** Up to the last of the findings. */
  moves: v.array(v.string()),
  findings: v.array(v.object({ move: Count, kind: v.string(), skill: v.string() })),
});
export type Review = v.InferOutput<typeof Review>;

export type Facts = { attempts: Attempt[]; reviews: Review[] };

/** Those of this page, which then count even where storage fails. The page reports that itself. */
const added = new Map<string, unknown>();

export async function loadFacts(game: GameId): Promise<Facts> {
  const stored = await loadAttachments(`learn/${game}/`).catch(() => []);
  const all = [...new Map([...stored, ...added])];
  const ofKind = (kind: string) =>
    all.filter(([key]) => key.startsWith(`learn/${game}/${kind}/`)).map(([, fact]) => fact);
  return {
    attempts: ofKind("attempt").filter((fact) => v.is(Attempt, fact)),
    reviews: ofKind("review").filter((fact) => v.is(Review, fact)),
  };
}

async function add(game: GameId, kind: string, fact: Attempt | Review): Promise<void> {
  const key = `learn/${game}/${kind}/${fact.id}`;
  added.set(key, fact);
  await saveAttachment(key, fact).catch(() => undefined);
}

export const addAttempt = (game: GameId, attempt: Attempt) => add(game, "attempt", attempt);
export const addReview = (game: GameId, review: Review) => add(game, "review", review);

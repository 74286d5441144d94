// A rank against this computer, as a function of the Results. It follows Glickman's Glicko system,
// with each level an opponent whose rating is known.

import { clamp } from "../../../board/geometry.ts";
import { isAssisted, type Result } from "../../../shell/storage/entry.ts";
import { readMode } from "../mode.ts";
import { STRENGTHS } from "../preferences.ts";

export const PLACEMENT_GAMES = 3;

/** In Elo points. Each level takes about 88% of the points from the one below. */
const LEVEL_GAP = 350;
const RANK_GAP = 100;
const FIRST = { rating: 2 * LEVEL_GAP, doubt: 2 * LEVEL_GAP };
/** A player changes, so a rating never grows surer than this. */
const LEAST_DOUBT = 110;
const SLOPE = Math.LN10 / 400;

const KYUS = 18;
const DANS = 9;

export type Rank = {
  /** The games that count. Until there are PLACEMENT_GAMES, the rank is only a guess. */
  games: number;
  kind: "kyu" | "dan";
  number: number;
  /** The computer's level that makes the closest game. */
  level: number;
};

export const countsForRank = (result: Result): boolean =>
  readMode(result.mode).kind === "computer" &&
  result.origin.kind === "dealt" &&
  !isAssisted(result);

const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** `results` are newest first. */
export function rankOf(results: Result[]): Rank {
  const games = results.filter(countsForRank).reverse();
  let { rating, doubt } = FIRST;
  const seen = new Set<Result["status"]>();
  for (const { mode, status } of games) {
    const opponent = (readMode(mode).rank - 1) * LEVEL_GAP;
    const expected = 1 / (1 + Math.exp(SLOPE * (opponent - rating)));
    const variance = 1 / (1 / doubt ** 2 + SLOPE ** 2 * expected * (1 - expected));
    // A first upset far from the guess would otherwise throw it past every level.
    rating += clamp(SLOPE * variance * (POINTS[status] - expected), -doubt, doubt);
    // Nothing but wins, or losses, leaves the rating open on one side.
    if (seen.add(status).size > 1) doubt = Math.max(Math.sqrt(variance), LEAST_DOUBT);
  }
  const step = clamp(Math.round(rating / RANK_GAP), 0, KYUS + DANS - 1);
  return {
    games: games.length,
    ...(step < KYUS
      ? { kind: "kyu", number: KYUS - step }
      : { kind: "dan", number: step - KYUS + 1 }),
    level: clamp(Math.round(rating / LEVEL_GAP) + 1, 1, STRENGTHS.length),
  };
}

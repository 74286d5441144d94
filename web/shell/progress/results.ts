import type { Mode } from "../../engine/protocol.ts";
import { isAssisted, isSolved, type Result } from "../storage/entry.ts";
import type { Scoring } from "./scoring.ts";

export const isTimed = (scoring: Scoring, mode: Mode): boolean => scoring.isTimed?.(mode) ?? true;

export function resultsIn(scoring: Scoring, mode: Mode, results: Result[]): Result[] {
  const name = scoring.modeName(mode);
  return results.filter((result) => scoring.modeName(result.mode) === name);
}

/** Those of `results` that count towards the records of `mode`. */
export const unassistedIn = (scoring: Scoring, mode: Mode, results: Result[]): Result[] =>
  resultsIn(scoring, mode, results).filter((result) => !isAssisted(result));

export const timesOf = (results: Result[]): number[] =>
  results.filter(isSolved).map(({ elapsed }) => elapsed);

export const bestOf = (times: number[]): number | undefined =>
  times.length === 0 ? undefined : times.reduce((a, b) => Math.min(a, b));

export const meanOf = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export type Achievement = {
  /** The best time of the other wins, where there are any. */
  rival?: number;
  isBest: boolean;
  records: string[];
};

/** What `result` means beside all the player's `results`. Boards from elsewhere set no records. */
export function achievementOf(scoring: Scoring, result: Result, results: Result[]): Achievement {
  const { id, mode, elapsed } = result;
  if (!isSolved(result) || isAssisted(result) || mode.known) return { isBest: false, records: [] };
  const others = unassistedIn(scoring, mode, results).filter((other) => other.id !== id);
  const rival = isTimed(scoring, mode) ? bestOf(timesOf(others)) : undefined;
  const isBest = rival !== undefined && elapsed < rival;
  return { rival, isBest, records: scoring.records?.(result, others) ?? [] };
}

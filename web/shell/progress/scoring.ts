import type { Mode } from "../../engine/protocol.ts";
import type { GameId } from "../games.ts";
import type { Result } from "../storage/entry.ts";
import type { Fact } from "../ui/facts.tsx";

/** How a game's results are filed and shown. The statistics page loads this much of each game. */
export type Scoring = {
  id: GameId;
  /** Results whose modes have one name are counted together. */
  modeName(mode: Mode): string;
  /** Decimals of a second in results and statistics. */
  timeDecimals?: number;
  /** False where it matters who wins, and not how soon. */
  isTimed?(mode: Mode): boolean;
  /** In words, what else than the best time a win has beaten among the `others` of its mode. */
  records?(win: Result, others: Result[]): string[];
  /** More rows for one mode's statistics, from its unassisted results, newest first. */
  statistics?(results: Result[]): Fact[];
};

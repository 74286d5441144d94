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
  /** More rows for one mode's statistics, from its unassisted results, newest first. */
  statistics?(results: Result[]): Fact[];
};

// Who sits where.

import type { OpenGame } from "../../shell/play/open-game.ts";
import { modeOf } from "./mode.ts";
import type { Omok } from "./protocol.ts";

/** The name in a Record's players of the seat that the engine plays. */
export const COMPUTER = "computer";

/** None where the player has both seats, or only watches. */
export function seatOf(game: OpenGame<Omok>): number | undefined {
  const { kind, seat } = modeOf(game);
  const { players, cursor } = game.record.value;
  const { turn } = game.frame.value.outcome;
  if (game.origin.value.kind === "room") return seat === "first" ? 0 : 1;
  if (kind === "puzzle" && turn !== null) return (turn + cursor) % 2;
  return kind === "computer" && players.includes(COMPUTER)
    ? 1 - players.indexOf(COMPUTER)
    : undefined;
}

export function isComputersTurn(game: OpenGame<Omok>): boolean {
  const { turn } = game.frame.value.outcome;
  return game.origin.value.room === undefined && turn !== null && turn !== (seatOf(game) ?? turn);
}

/** The engine's outcome, in colors. */
export function resultOf(game: OpenGame<Omok>): "open" | "black" | "white" | "draw" {
  const { status, outcome, summary } = game.frame.value;
  if (status === "playing") return "open";
  if (outcome.winner === null) return "draw";
  return outcome.winner === (summary.black_seat ?? 0) ? "black" : "white";
}

import type { GameRules } from "../../shell/play/rules.ts";
import { dealMode, preferredMode } from "./deals.ts";
import { modeOf, modeOnBoard } from "./mode.ts";
import { enterRoom } from "./online/records.ts";
import { currentRoom } from "./online/room.ts";
import type { Omok } from "./protocol.ts";
import { scoring } from "./scoring.ts";
import { seatOf } from "./seats.ts";
import { t } from "./words.ts";

export const rules: GameRules<Omok> = {
  ...scoring,

  preferredMode,
  deal: dealMode,
  modeOnBoard,
  // The computer opens anew.
  restart: (game) => (modeOf(game).kind === "computer" ? { moves: [], start: 0 } : {}),

  fromLink(fragment, engine) {
    const room = fragment.get("room");
    if (room !== null) return enterRoom(room);
    if (!["size", "rule", "moves"].some((name) => fragment.has(name))) return undefined;
    const { setup, moves } = engine.call("omok.parse_moves", {
      setup: `${fragment.get("size") ?? 15} ${fragment.get("rule") ?? "freestyle"}`,
      text: fragment.get("moves") ?? "",
    });
    return { setup, moves };
  },

  hasBoard: (game) => modeOf(game).kind === "puzzle",
  hidesAnswer: true,
  seatOf,
  isWaiting: () => currentRoom.value?.isYourTurn === false,
  hasResult: (game) => modeOf(game).kind !== "analysis",
  leaveWarning: () =>
    currentRoom.value?.isOnTheClock ? () => t("omok.online.leaving") : undefined,
};

import type { GameRules } from "../../shell/play/rules.ts";
import { dealMode, preferredMode } from "./deals.ts";
import { isStudy, modeOf, modeOnBoard } from "./mode.ts";
import { currentRoom, isInRoom } from "./online/current.ts";
import { loadOnline, online } from "./online/load.ts";
import type { Omok } from "./protocol.ts";
import { scoring } from "./scoring.ts";
import { seatOf } from "./seats.ts";

export const rules: GameRules<Omok> = {
  ...scoring,

  preferredMode,
  deal: dealMode,
  modeOnBoard,
  // The computer opens anew.
  restart: (game) =>
    modeOf(game).kind === "computer" && !isStudy(game) ? { moves: [], start: 0 } : {},

  fromLink(fragment, engine) {
    const room = fragment.get("room");
    if (room !== null) return loadOnline().then(({ enterRoom }) => enterRoom(room));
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
  isWaiting: () => isInRoom.value && !currentRoom.value?.isYourTurn,
  hasResult: (game) => !isStudy(game),
  isOpenEnded: (game) => modeOf(game).kind === "analysis",
  leaveWarning: () => (currentRoom.value?.isOnTheClock ? online.value?.leaveWarning : undefined),
};

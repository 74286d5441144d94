import type { GameRules } from "../../shell/play/rules.ts";
import { dealKnown, dealMode, preferredMode } from "./deals.ts";
import type { Fifteen } from "./protocol.ts";
import { scoring } from "./scoring.ts";

export const rules: GameRules<Fifteen> = {
  ...scoring,

  preferredMode,
  deal: dealMode,
  modeOnBoard: (game) => ({ width: game.frame.peek().width, height: game.frame.peek().height }),
  fromLink(fragment, engine) {
    const board = fragment.get("board");
    return board === null ? undefined : dealKnown(engine, "link", board);
  },
  restart: (game) => ({ mode: { ...game.mode.peek(), known: true } }),

  measures: (game) => game.frame.peek().summary,
};

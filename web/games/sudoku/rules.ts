import type { GameRules } from "../../shell/play/rules.ts";
import { CLASSIC, dealMode } from "./deals.ts";
import { grade } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { scoring } from "./scoring.ts";

export const isFill = (move: string): boolean => move.startsWith("fill=");

export const rules: GameRules<Sudoku> = {
  ...scoring,

  preferredMode: () => ({ grade: grade.value }),
  deal: dealMode,
  firstDeal: CLASSIC,
  fromLink(fragment) {
    const setup = fragment.get("puzzle");
    return setup === null ? undefined : { setup, mode: {} };
  },
  async modeBySearch(game, engine) {
    const { setup, mode, origin } = game.record.peek();
    if (origin?.kind !== "link" || mode.grade || mode.technique) return undefined;
    const { grade } = await engine.ask("sudoku.rate", { puzzle: setup });
    return grade ? { grade } : undefined;
  },

  hidesAnswer: true,
  givesUp: isFill,
};

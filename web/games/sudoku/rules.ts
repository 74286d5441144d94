import type { GameRules } from "../../shell/play/rules.ts";
import { adopt, CLASSIC, dealMode } from "./deals.ts";
import { grade } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { scoring } from "./scoring.ts";

export const isFill = (move: string): boolean => move.startsWith("fill=");

export const rules: GameRules<Sudoku> = {
  ...scoring,

  preferredMode: () => ({ grade: grade.value }),
  deal: dealMode,
  firstDeal: CLASSIC,
  fromLink(fragment, engine) {
    const puzzle = fragment.get("puzzle");
    return puzzle === null ? undefined : adopt(engine, "link", puzzle);
  },

  hidesAnswer: true,
  givesUp: isFill,
};

import type { GameRules } from "../../shell/play/rules.ts";
import { freshDeal, hasMines, restart, sharedDeal } from "./deals.ts";
import { measuresToKeep } from "./figures.ts";
import { figuresOf, readMode } from "./mode.ts";
import { board, rule } from "./preferences.ts";
import type { Mines } from "./protocol.ts";
import { scoring } from "./scoring.ts";

export const rules: GameRules<Mines> = {
  ...scoring,

  preferredMode: () => ({ ...figuresOf(board.value), rule: rule.value }),
  deal: (engine, mode) => freshDeal(engine, readMode(mode)),
  modeOnBoard(game) {
    const { width, height, summary } = game.frame.peek();
    return { width, height, mines: summary.mines, rule: summary.mode };
  },
  restart,
  fromLink(fragment, engine) {
    const setup = fragment.get("board");
    return setup === null ? undefined : sharedDeal(engine, setup);
  },

  hasBoard: hasMines,
  hidesAnswer: true,
  // Not before the first opening, though flags may come earlier; and no undo stops it again.
  hasStarted: (game) => game.record.value.moves.some((move) => move.startsWith("o")),

  measures: measuresToKeep,
};

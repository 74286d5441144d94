import wasm from "@wasm/sudoku.wasm?url";
import type { GameDefinition } from "../../shell/definition.ts";
import { Board } from "./board/board.tsx";
import { isSingle } from "./coach/steps.ts";
import { adopt, CLASSIC, generate } from "./deals.ts";
import { help, tip } from "./help.ts";
import { Pad } from "./input/pad.tsx";
import { loadCoach, menu } from "./menu.ts";
import { EntryOrder, NewGame, Settings, Tools } from "./panels.tsx";
import { grade } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { Result } from "./result.tsx";
import { scoring } from "./scoring.ts";
import { t } from "./words.ts";

export const definition: GameDefinition<Sudoku> = {
  ...scoring,
  wasm,

  deal: (engine, signal) => generate(engine, grade.value, signal),
  firstDeal: CLASSIC,
  fromLink(fragment, engine) {
    const puzzle = fragment.get("puzzle");
    return puzzle === null ? undefined : adopt(engine, puzzle);
  },
  toLink: (game) => `puzzle=${game.record.value.setup}`,

  words: { newGame: () => t("sudoku.generate"), resultNewGame: () => t("sudoku.newPuzzle") },
  isLong: ({ step, overlay: { reason } }) =>
    step === "why" && reason !== undefined && !isSingle(reason.step.technique),
  Board,
  Status: EntryOrder,
  Tools,
  Controls: Pad,
  NewGame,
  Settings,
  tip,
  help,
  menu,

  resultTitle(game) {
    const isFilledIn = game.position.moves.at(-1)?.startsWith("fill=");
    return t(isFilledIn ? "sudoku.result.filled" : "sudoku.result.won");
  },
  Result,

  hint: async (controller, signal) => (await loadCoach()).hint(controller, signal),
  async *review(record, engine, signal) {
    yield* await (await loadCoach()).review(record, engine, signal);
  },
};

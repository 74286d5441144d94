import wasm from "@wasm/sudoku.wasm?url";
import type { GameDefinition } from "../../shell/definition.ts";
import { Board } from "./board.tsx";
import { adopt, CLASSIC, generate } from "./deals.ts";
import { help, tip } from "./help.ts";
import { loadCoaching, menu } from "./menu.ts";
import { Pad } from "./pad.tsx";
import { EntryOrder, NewGame, Settings, Tools } from "./panels.tsx";
import { grade } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { Result } from "./result.tsx";
import { scoring } from "./scoring.ts";
import { isSingle } from "./teaching/steps.ts";
import { t } from "./words.ts";

export const game: GameDefinition<Sudoku> = {
  ...scoring,
  wasm,

  deal: (engine, signal) => generate(engine, grade.value, signal),
  firstDeal: CLASSIC,
  fromLink(fragment, engine) {
    const puzzle = fragment.get("puzzle");
    return puzzle === null ? undefined : adopt(engine, puzzle);
  },
  toLink: (table) => `puzzle=${table.record.value.setup}`,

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

  resultTitle(table) {
    const isFilledIn = table.position.moves.at(-1)?.startsWith("fill=");
    return t(isFilledIn ? "sudoku.result.filled" : "sudoku.result.won");
  },
  Result,

  hint: async (session, signal) => (await loadCoaching()).hint(session, signal),
  async *review(record, engine, signal) {
    yield* await (await loadCoaching()).review(record, engine, signal);
  },
};

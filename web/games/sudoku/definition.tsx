import wasm from "@wasm/sudoku.wasm?url";
import { Footprints } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { Board } from "./board/board.tsx";
import { loadHouses } from "./board/cells.ts";
import { loadCoach, showSolution } from "./coach/load.ts";
import { help, tip } from "./help.ts";
import { Pad } from "./input/pad.tsx";
import { EntryOrder, NewGame, Settings, Tools } from "./panels.tsx";
import type { Sudoku } from "./protocol.ts";
import { ResultDetails } from "./result.tsx";
import { isFill, rules } from "./rules.ts";
import { LEARN, OWN_PUZZLE, PRINT, SAVE } from "./sheets/index.ts";
import { t } from "./words.ts";

export const definition: GameDefinition<Sudoku> = {
  ...rules,
  wasm,
  attach: ({ engine }) => loadHouses(engine),
  toLink: (game) => `puzzle=${game.record.value.setup}`,

  words: { newGame: () => t("sudoku.generate"), resultNewGame: () => t("sudoku.newPuzzle") },
  Board,
  Status: EntryOrder,
  Tools,
  Controls: Pad,
  NewGame,
  Settings,
  tip,
  help,
  menu: [
    LEARN,
    { icon: Footprints, label: () => t("sudoku.menu.solution"), run: showSolution },
    OWN_PUZZLE,
    SAVE,
    PRINT,
  ],

  resultTitle(game) {
    const isFilledIn = isFill(game.position.moves.at(-1) ?? "");
    return t(isFilledIn ? "sudoku.result.filled" : "sudoku.result.won");
  },
  ResultDetails,

  hint: async (controller, signal) => (await loadCoach()).hint(controller, signal),
  async *review(record, engine, signal) {
    yield* await (await loadCoach()).review(record, engine, signal);
  },
};

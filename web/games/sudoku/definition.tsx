import { Footprints } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { loadPart, soon } from "../../shell/ui/lazy.tsx";
import { Board } from "./board/board.tsx";
import { loadCoach, showSolution } from "./coach/load.ts";
import { help, tip } from "./help.ts";
import { IN_HAND } from "./input/entry-state.ts";
import { Pad } from "./input/pad.tsx";
import { MoreTools, Tools } from "./input/tools.tsx";
import { loadedKinds } from "./kinds/load.ts";
import { isPlain } from "./names.ts";
import type { Sudoku } from "./protocol.ts";
import { isFill, rules } from "./rules.ts";
import { OWN_PUZZLE, PRINT, SAVE, WORDS } from "./sheets/index.ts";
import { t } from "./words.ts";

export const definition: GameDefinition<Sudoku> = {
  ...rules,
  inHand: IN_HAND,
  toLink: ({ record }) =>
    `${isPlain(record.value.setup) ? "puzzle" : "fpuzzles"}=${record.value.setup}`,

  words: { newGame: () => t("sudoku.generate"), resultNewGame: () => t("sudoku.newPuzzle") },
  Board,
  Status({ controller, game }) {
    const kinds = isPlain(game.record.peek().setup) ? undefined : loadedKinds();
    return kinds ? <kinds.RulesButton controller={controller} /> : null;
  },
  Tools,
  MoreTools,
  Side: soon(async () => (await import("./side.tsx")).Side),
  Controls: Pad,
  NewGame: soon(async () => (await import("./sheets/new-game.tsx")).NewGame, WORDS),
  Settings: soon(async () => (await import("./sheets/settings.tsx")).Settings, WORDS),
  tip,
  help,
  menu: [
    { icon: Footprints, label: () => t("sudoku.menu.solution"), run: showSolution },
    OWN_PUZZLE,
    SAVE,
    PRINT,
  ],

  resultTitle(game) {
    const isFilledIn = isFill(game.position.moves.at(-1) ?? "");
    if (game.mode.value.unchecked) return t("sudoku.result.unchecked");
    return t(isFilledIn ? "sudoku.result.filled" : "sudoku.result.won");
  },
  ResultDetails: soon(async () => (await import("./result.tsx")).ResultDetails),

  hint: async (controller, signal) => (await loadCoach()).hint(controller, signal),
  loadCourse: async (engine) =>
    (await loadPart(import("./learn/course.ts"), "sudoku-lessons")).courseOf(engine),
  loadRace: async () => (await loadPart(import("./race.tsx"), WORDS)).race,
  async *review(record, engine, signal) {
    yield* await (await loadCoach()).review(record, engine, signal);
  },
};

import type { Engine } from "../../engine/engine.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import { heldDigit, mode, selection } from "./input/entry-state.ts";
import { loadedKinds } from "./kinds/load.ts";
import { readMode } from "./mode.ts";
import { isPlain } from "./names.ts";
import { isDigitFirst } from "./preferences.ts";
import type { Check, Sudoku } from "./protocol.ts";
import { t, techniqueName } from "./words.ts";

let checked: { setup: string; status: Check["status"] } | undefined;

/** Kept, since the tip is worded again after every tap. */
function solutionsOf(engine: Engine<Sudoku>, setup: string): Check["status"] {
  if (checked?.setup !== setup) checked = { setup, ...engine.call("sudoku.check", { setup }) };
  return checked.status;
}

/** What is worth knowing just now. Once the game is under way, that is mostly nothing. */
export function tip(controller: GameController<Sudoku>): string | undefined {
  const { engine, game } = controller;
  const { setup, mode: gameMode, start, cursor } = game.record.value;
  const { status, summary } = game.frame.value;
  if (status !== "playing") return undefined;
  if (!isPlain(setup)) return loadedKinds()?.tip(controller, selection.value);
  if (summary.empty === 0) return t("sudoku.tip.full");
  if (mode.value !== "digit") return t(`sudoku.tip.${mode.value}`);
  if (isDigitFirst.value && heldDigit.value === undefined) return t("sudoku.tip.digitFirst");
  const { technique } = readMode(gameMode);
  if (technique && cursor === start)
    return t("sudoku.tip.practice", { technique: techniqueName(technique) });
  const solutions = solutionsOf(engine, setup);
  if (solutions !== "unique") return t(`sudoku.solutions.${solutions}`);
  const isLost = !isDigitFirst.value && selection.value.length === 0;
  return isLost && (cursor === 0 || heldDigit.value) ? t("sudoku.tip.start") : undefined;
}

export const help = () => ({
  paragraphs: (["goal", "entry", "notes", "hints"] as const).map((part) =>
    t(`sudoku.help.${part}`),
  ),
  keys: [
    { label: t("sudoku.keys.move"), value: "← ↑ → ↓" },
    { label: t("sudoku.keys.extend"), value: "Shift + ← ↑ → ↓" },
    { label: t("sudoku.keys.digit"), value: "1–9, A–G" },
    { label: t("sudoku.keys.center"), value: "Ctrl + 1–9" },
    { label: t("sudoku.keys.corner"), value: "Shift + 1–9" },
    { label: t("sudoku.erase"), value: "0, Backspace, Delete" },
    { label: t("sudoku.keys.notes"), value: "N" },
    { label: t("sudoku.keys.modes"), value: "Z, X, C, V" },
    { label: t("sudoku.fillNotes"), value: "F" },
    { label: t("sudoku.digitFirst"), value: "D" },
    { label: t("sudoku.keys.letGo"), value: "Esc" },
  ],
});

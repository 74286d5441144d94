import type { Mode } from "../../engine/protocol.ts";
import { choiceIn, countIn } from "../../shell/play/mode.ts";
import { LOGICS } from "./logics.ts";
import { RULES } from "./preferences.ts";
import type { Logic, Rule } from "./protocol.ts";
import { t } from "./words.ts";

export type MinesMode = {
  width: number;
  height: number;
  mines: number;
  rule: Rule;
  /** The grade that it was dealt at. A board that was not dealt by grade has none. */
  logic?: Logic;
  known?: boolean;
};

/** Sizes as a setup writes them: width, height and mines. */
export const PRESETS = {
  starter: "10x10/10",
  beginner: "9x9/10",
  intermediate: "16x16/40",
  expert: "30x16/99",
  evil: "30x20/130",
} as const;
export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const presetOf = (size: string): Preset | undefined =>
  PRESET_NAMES.find((name) => PRESETS[name] === size);

export const sizeOf = ({ width, height, mines }: MinesMode): string =>
  `${width}x${height}/${mines}`;

export function figuresOf(size: string) {
  const [width = 0, height = 0, mines = 0] = size.split(/[x/]/).map(Number);
  return { width, height, mines };
}

export const readMode = ({ width, height, mines, rule, logic, known }: Mode): MinesMode => ({
  width: countIn(width) ?? 10,
  height: countIn(height) ?? 10,
  mines: countIn(mines) ?? 10,
  rule: choiceIn(rule, RULES) ?? "no-guess",
  logic: choiceIn(logic, LOGICS),
  known: known === true,
});

/** A no-guess board of Evil's size that was not dealt by grade may be far easier, so it stands apart. */
function levelOf(mode: MinesMode): Preset | undefined {
  const preset = presetOf(sizeOf(mode));
  return preset === "evil" && mode.rule === "no-guess" && !mode.logic ? undefined : preset;
}

export function modeName(stored: Mode): string {
  if (stored.rule === undefined) return t("mines.board");
  const mode = readMode(stored);
  const preset = levelOf(mode);
  const rule = t(`mines.mode.${mode.rule}`);
  // A narrow screen cuts the name short, and should cut figures rather than the rule.
  const parts = preset
    ? [t(`mines.preset.${preset}`), rule]
    : [rule, sizeOf(mode).replace("x", "×")];
  return (mode.known ? [...parts, t("mines.shared")] : parts).join(" · ");
}

// A level is a board and a mode, "30x16/99 no-guess", and has its own records.

import type { Engine } from "../../engine/engine.ts";
import type { Deal } from "../../shell/definition.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { inspect } from "../../shell/play/records.ts";
import { MODES } from "./preferences.ts";
import type { Mines, Mode } from "./protocol.ts";
import { t } from "./words.ts";

export const PRESETS = {
  starter: "10x10/10",
  beginner: "9x9/10",
  intermediate: "16x16/40",
  expert: "30x16/99",
} as const;
export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const presetOf = (board: string): Preset | undefined =>
  PRESET_NAMES.find((name) => PRESETS[name] === board);

export function figuresOf(board: string) {
  const [width = "", height = "", mines = ""] = board.split(/[x/]/);
  return { width, height, mines };
}

export function levelName(level: string): string {
  const [board = "", modeName, origin] = level.split(" ");
  const mode = MODES.find((known) => known === modeName);
  if (mode === undefined) return t("mines.board");
  const preset = presetOf(board);
  // A narrow screen cuts the name short, and should cut figures rather than the mode.
  const parts = preset
    ? [t(`mines.preset.${preset}`), t(`mines.mode.${mode}`)]
    : [t(`mines.mode.${mode}`), board.replace("x", "×")];
  return (origin === "shared" ? [...parts, t("mines.shared")] : parts).join(" · ");
}

export function freshDeal(board: string, mode: Mode, firstClick: string): Deal {
  const level = `${board} ${mode}`;
  return { setup: `${level} ${mode === "classic" ? firstClick : "opening"}`, level };
}

/** A board from a link or a file. Its mines may be known, so it keeps records apart. */
export function sharedDeal(engine: Engine<Mines>, setup: string): Deal {
  const { width, height, summary } = inspect(engine, "mines", setup);
  const level = `${width}x${height}/${summary.mines} ${summary.mode}`;
  if (summary.start === null) return { setup, level };
  return { setup, level: `${level} shared`, moves: [`o${summary.start}`] };
}

export function retryDeal(game: OpenGame<Mines>): Deal {
  const { setup, level } = game.record.value;
  const { start } = game.frame.value.summary;
  return start === null ? { setup, level } : { setup, level, moves: [`o${start}`], assisted: true };
}

// A step of the taught method in words, and as a drawing. Both are read from the step's own moves.

import { directionOf } from "../input/moves.ts";
import type { Lesson, Overlay } from "../protocol.ts";
import { t } from "../words.ts";

/** What is left to do, which for a pair near home is less than its whole turn. */
export function formOf({ skill, tiles, paths, moves }: Lesson) {
  if (skill === "tile") return moves.length === 1 ? "last_slide" : skill;
  if (skill === "row_untangle" || skill === "column_untangle") return "untangle";
  if (skill === "last_square") return tiles.length === 1 ? "last_slide" : skill;
  if (skill !== "row_turn" && skill !== "column_turn") return skill;
  if (tiles.length === 1) return "half_turn";
  if (moves.length === 2) return "turn";
  return paths.every((path) => path.length === 2) ? "gap_turn" : "whole_turn";
}

const TASKS = {
  tile: "tile",
  last_slide: "tile",
  half_turn: "tile",
  turn: "turn",
  gap_turn: "turn",
  whole_turn: "turn",
  untangle: "untangle",
  row_park: "row_park",
  row_join: "row_join",
  column_park: "column_park",
  column_join: "column_join",
  last_square: "last_square",
} as const;

export function wordsFor(lesson: Lesson, nameOf: (tile: number) => string) {
  const { skill, line, tiles, partner, clockwise, first_tile, moves } = lesson;
  const form = formOf(lesson);
  const part = skill === "last_square" ? skill : skill.startsWith("column") ? "column" : "row";
  const values = () => {
    const [first, second, third] = tiles.map(nameOf);
    return {
      first,
      second,
      third,
      count: tiles.length,
      partner: partner === null ? "" : nameOf(partner),
      part,
      line: line + 1,
      clockwise,
      moves: moves.length,
      slid: nameOf(first_tile),
      direction: directionOf(moves[0] ?? ""),
    };
  };
  return {
    title: () => t(`fifteen.part.${part}`, values()),
    task: () => t(`fifteen.task.${TASKS[form]}`, values()),
    reason: () => `${t(`fifteen.reason.${form}`, values())} ${t("fifteen.next", values())}`,
  };
}

export function overlayOf({ tiles, partner, targets, paths, locked, moves }: Lesson): Overlay {
  const named = partner === null ? tiles : [...tiles, partner];
  return { tiles: named, targets, paths, locked, move: moves[0] };
}

/** One step of a tile from cell to cell. `way` counts the paths, and `lane` is its place abreast. */
export type Crossing = { from: number; to: number; way: number; lane: number };

/** Steps over the same line get lanes side by side, about the line's middle, so that none hides another. */
export function crossingsOf(paths: number[][]): Crossing[] {
  const steps = paths.flatMap((path, way) =>
    path.slice(1).map((to, index) => ({ from: path[index] ?? to, to, way })),
  );
  const lineOf = ({ from, to }: { from: number; to: number }) => String([from, to].sort());
  return steps.map((step) => {
    const abreast = steps.filter((other) => lineOf(other) === lineOf(step));
    return { ...step, lane: abreast.indexOf(step) - (abreast.length - 1) / 2 };
  });
}

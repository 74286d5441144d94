import type { Help } from "../../engine/protocol.ts";

export type HelpKind =
  /** Asked for, or shown by a setting. */
  | "hint"
  | "review"
  | "solution"
  | "analysis"
  | "odds"
  | "warning"
  /** Moves that the player did not make, as in a friend's link. */
  | "given"
  /** The board was seen before: to its end, or in an attempt that uncovered some of it. */
  | "seen"
  /** A loss was taken back. */
  | "undo"
  /** Release 1 noted only that there was help. */
  | "unknown";

export const helpOf = (kind: HelpKind, move = 0, skill: string | null = null): Help => ({
  kind,
  move,
  skill,
});

export const hasHelp = (help: Help[], kind: HelpKind): boolean =>
  help.some((each) => each.kind === kind);

/**
 * `own` and, once each, what was taken in other games on the same board. Given moves stay with
 * their game, so that trying one's own link costs nothing.
 */
export function withBoardHelp(own: Help[], others: Help[]): Help[] {
  const all = [...own];
  for (const { kind, skill } of others) {
    const isNew = !all.some((each) => each.kind === kind && each.skill === skill);
    if (isNew && kind !== "given") all.push({ kind, skill, move: 0 });
  }
  return all;
}

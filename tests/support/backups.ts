import { addDays, today } from "../../web/shell/i18n/days.ts";

const HOUR = 3600_000;

/** A won Omok game, or with fewer moves an unfinished one. */
export function savedGame(id: string, moves = "a1 a2 b1 b2 c1 c2 d1 d2 e1", facts = {}) {
  const played = moves.split(" ");
  const common = { id, game: "omok", level: "person 15 freestyle", elapsed: 1000, assisted: false };
  const entry = {
    ...common,
    status: played.length === 9 ? "won" : "playing",
    moves: played.length,
    measures: {},
    updated: Date.now(),
    revision: { writer: "elsewhere", count: played.length },
    ...facts,
  };
  const record = { ...common, version: 1, game: entry.game, setup: "15 freestyle", moves: played };
  return { entry, record };
}

/** An unfinished game that opens, of the `game` and `level` in `facts`. */
export function gameInProgress(id: string, setup: string, moves: string, facts: object) {
  const { entry, record } = savedGame(id, moves, { ...facts, status: "playing" });
  return { entry, record: { ...record, ...facts, setup } };
}

export const backupOf = (games: unknown[], more = {}) => ({
  format: "quadrille-backup",
  version: 1,
  games,
  ...more,
});

const LEVELS = [
  ["sudoku", "easy"],
  ["mines", "30x16/99 no-guess"],
  ["fifteen", "4x4"],
  ["omok", "computer:3 15 freestyle"],
  ["sudoku", "hard"],
];

/**
 * Results to count, not games to open: five levels in turn, going back in time. Of each ten at a
 * level the fourth is assisted. The first three Sudokus are the latest dailies.
 */
export function madeUpBackup(count: number) {
  const games = Array.from({ length: count }, (_, index) => {
    const [game, level] = LEVELS[index % LEVELS.length] ?? [];
    const turn = Math.floor(index / LEVELS.length);
    const isDaily = level === "easy" && turn < 3;
    return savedGame(isDaily ? `daily:${addDays(today(), -turn)}/a` : `game${index}`, undefined, {
      game,
      level,
      assisted: turn % 10 === 3,
      status: game === "mines" && turn % 10 >= 7 ? "lost" : "won",
      elapsed: 60_000 + 1000 * ((turn * 37) % 100),
      updated: Date.now() - index * 3 * HOUR,
    });
  });
  return backupOf(games);
}

// The backup of a player whose figures are as long as figures get.

import { addDays, today } from "../../../web/shell/i18n/days.ts";
import { backupOf, gameInProgress, savedGame } from "../../support/backups.ts";
import { CLASSIC } from "../support/sudoku.ts";

const MINUTE = 60_000;
const STREAK = 123;
const GAMES_A_LEVEL = 24;

const LEVELS: [game: string, level: string, minutes: number, measures: object][] = [
  ["sudoku", "expert", 75, {}],
  ["sudoku", "medium", 12, {}],
  ["mines", "16x16/40 no-guess", 11, { bbbv: 120, rate: 1.25, efficiency: 0.87, flags: 0 }],
  ["mines", "30x16/99 classic", 65, { bbbv: 220, rate: 0.25, efficiency: 1.02 }],
  ["fifteen", "4x4", 11, { stm: 1234, mtm: 987 }],
  ["fifteen", "10x10", 85, { stm: 12_345, mtm: 9876 }],
  ["omok", "computer:3 15 renju", 20, {}],
  ["omok", "puzzle:3", 2, {}],
];

/** By game and skill, a mark for each answer. */
const DRILLED = {
  sudoku: {
    rules: "+++",
    full_house: "+++",
    hidden_single: "-++++",
    notes: "+",
    pointing: "+--",
    sashimi_swordfish: "--",
  },
  omok: { five: "+++", "stop-fours": "-" },
};

function drillAttempts() {
  return Object.entries(DRILLED).flatMap(([game, skills]) =>
    Object.entries(skills).flatMap(([skill, marks], age) =>
      [...marks].map((mark, index) => {
        const [id, at] = [`${skill}${index}`, Date.now() - age * 24 * 60 * MINUTE + index - MINUTE];
        const attempt = {
          id,
          at,
          skill,
          purpose: "drill",
          isRight: mark === "+",
          elapsed: MINUTE / 2,
        };
        return [`learn/${game}/attempt/${id}`, { json: attempt }];
      }),
    ),
  );
}

/** In the 15-puzzle, `#game=best` is one slide to the left from a best time. */
export function veteranBackup() {
  const finished = LEVELS.flatMap(([game, level, minutes, measures], kind) =>
    Array.from({ length: kind % 2 ? GAMES_A_LEVEL : STREAK }, (_, age) => {
      const isDaily = kind % 2 === 0;
      const canLose = !isDaily && game === "mines";
      const isLost = canLose && age % 3 === 2;
      const id = isDaily ? `daily:${addDays(today(), -age - 1)}/${game}` : `${level} ${age}`;
      return savedGame(id, undefined, {
        ...{ game, level, measures, assisted: age % 10 === 7, status: isLost ? "lost" : "won" },
        elapsed: Math.round(minutes * MINUTE * (1 + age / 70 + ((age * 37) % 23) / 90)),
        updated: Date.now() - (age * 24 + kind + 1) * 60 * MINUTE,
      });
    }),
  );
  const backup = backupOf([
    ...finished,
    gameInProgress("best", "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", "L", {
      game: "fifteen",
      level: "4x4",
      elapsed: 10 * MINUTE + 5432,
    }),
    gameInProgress("long", CLASSIC, "r1c3=4", {
      game: "sudoku",
      level: "expert",
      elapsed: 65 * MINUTE + 43_210,
    }),
  ]);
  return { ...backup, belongings: Object.fromEntries(drillAttempts()) };
}

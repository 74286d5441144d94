import { expect, test } from "vitest";
import { levelOf, modeOfLevel, upgradeRecord } from "../../web/shell/storage/released.ts";

test.each([
  ["sudoku", "hard", { grade: "hard" }],
  ["sudoku", "ungraded", {}],
  ["sudoku", "x_wing", { technique: "x_wing" }],
  ["mines", "30x16/99 no-guess", { width: 30, height: 16, mines: 99, rule: "no-guess" }],
  [
    "mines",
    "6x5/4 classic shared",
    { width: 6, height: 5, mines: 4, rule: "classic", known: true },
  ],
  ["fifteen", "4x3", { width: 4, height: 3 }],
  ["fifteen", "4x4 12", { width: 4, height: 4, distance: 12 }],
  ["fifteen", "4x4 known", { width: 4, height: 4, known: true }],
  ["omok", "computer:3 17 renju", { kind: "computer", rank: 3, size: 17, rule: "renju" }],
  ["omok", "online 15 caro", { kind: "online", size: 15, rule: "caro" }],
  ["omok", "puzzle:5", { kind: "puzzle", rank: 5 }],
])("%s's level %s is a mode, and is written the same again", (game, level, mode) => {
  expect(modeOfLevel(game, level)).toEqual(mode);
  expect(levelOf(game, mode)).toBe(level);
});

test.each([
  [{ id: "daily:2026-03-02/a" }, { origin: { kind: "daily", day: "2026-03-02" } }],
  [{ id: "daily:2026-02-30/a" }, { origin: { kind: "dealt" } }],
  [{ id: "room:abc:2" }, { origin: { kind: "room", room: "abc", round: 2 } }],
  [{ level: "computer:1 15 caro", players: ["computer", ""] }, { mode: { seat: "second" } }],
  [
    { game: "sudoku", level: "x_wing", assisted: true, moves: ["notes", "r1c1=1"] },
    { origin: { kind: "lesson" }, start: 1, help: [{ kind: "unknown" }] },
  ],
])("a Record of release 1 with %j gains %j", (fields, gained) => {
  expect(upgradeRecord({ game: "omok", moves: [], ...fields })).toMatchObject(gained);
});

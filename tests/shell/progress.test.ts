import { expect, test } from "vitest";
import { achievementOf } from "../../web/shell/progress/results.ts";
import { compareLatest, runningMeans } from "../../web/shell/progress/statistics/trend.ts";

const scoring = { id: "sudoku", modeName: ({ grade }) => grade };

const result = (id: string, elapsed: number, more = {}) => ({
  ...{ id, elapsed, mode: { grade: "easy" }, status: "won", reason: "solved", help: [] },
  ...more,
});

const HINTED = { help: [{ kind: "hint" }] };

test.each([
  ["a quicker win", {}, {}, true],
  ["an equal time", { elapsed: 90 }, {}, false],
  ["a win with help", HINTED, {}, false],
  ["giving up", { reason: "given-up" }, {}, false],
  ["a board from a link", { mode: { grade: "easy", known: true } }, {}, false],
  ["a win beside a quicker one", {}, { elapsed: 10 }, false],
  ["a win beside a quicker one with help", {}, { elapsed: 10, ...HINTED }, true],
  ["a win beside a quicker loss", {}, { elapsed: 10, status: "lost" }, true],
  ["a win beside a quicker one of another mode", {}, { elapsed: 10, mode: { grade: "x" } }, true],
])("whether %s is a personal best", (_, own, other, isBest) => {
  const latest = result("latest", 60, own);
  const all = [latest, result("old", 90), result("other", 120, other)];
  expect(achievementOf(scoring, latest, all).isBest).toBe(isBest);
});

test("a first win beats nothing", () => {
  const first = result("first", 60);
  expect(achievementOf(scoring, first, [first])).toEqual({ isBest: false, records: [] });
});

test("the latest games are set against as many before them, once there are six", () => {
  expect(compareLatest([9, 9, 9, 3, 3])).toBeUndefined();
  expect(compareLatest([99, 8, 9, 10, 2, 3, 4])).toEqual({ count: 3, before: 9, latest: 3 });
  const many = [500, 20, 10].flatMap((time) => Array(10).fill(time));
  expect(compareLatest(many)).toEqual({ count: 10, before: 20, latest: 10 });
});

test("a running mean begins with the values that there are", () => {
  expect(runningMeans([6, 2, 1, 9], 3)).toEqual([6, 4, 3, 4]);
});

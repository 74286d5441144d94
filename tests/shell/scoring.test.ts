import { expect, test } from "vitest";
import { sittingOf } from "../../web/shell/progress/sitting.ts";
import type { Result } from "../../web/shell/storage/entry.ts";
import { newDevice } from "./device.ts";

const MINUTE = 60_000;

newDevice();
const { scoring: fifteen } = await import("../../web/games/fifteen/scoring.ts");
const { scoring: mines } = await import("../../web/games/mines/scoring.ts");
const { loadCatalogs } = await import("../../web/shell/i18n/translate.ts");
await loadCatalogs("mines", "fifteen");

const win = (seconds: number, measures = {}, at = 0): Result => ({
  ...{ id: `${at}`, game: "", mode: {}, origin: { kind: "dealt" }, board: null, help: [] },
  ...{ status: "won", reason: null, elapsed: seconds * 1000, measures, at },
});

/** Given oldest first, and returned as they are listed, newest first. */
const solves = (seconds: number[]) => seconds.map((time, at) => win(time, {}, at)).reverse();

test("a flagless record beats only wins that are known to be flagless", () => {
  const flagless = { flags: 0 };
  expect(
    mines.records?.(win(20, flagless), [win(30, flagless), win(10), win(5, { flags: 1 })]),
  ).toEqual(["Best without flags"]);
  expect(mines.records?.(win(20, flagless), [win(30)])).toEqual([]);
  expect(mines.records?.(win(20, flagless), [win(20, flagless)])).toEqual([]);
  expect(mines.records?.(win(20, { flags: 2 }), [win(30, flagless)])).toEqual([]);
  expect(
    mines.records?.(win(20, { rate: 2, efficiency: 1 }), [win(9, { rate: 1, efficiency: 1 })]),
  ).toEqual(["Best 3BV/s"]);
});

test("an average is a record when it beats every other run of its length", () => {
  const recordsOf = (seconds: number[], age = 0) => {
    const others = solves(seconds);
    return fifteen.records?.(others.splice(age, 1)[0], others);
  };
  expect(recordsOf([30, 30, 20, 20, 20])).toEqual([]);
  expect(recordsOf([30, 30, 20, 20, 20, 25])).toEqual(["Best ao5"]);
  expect(recordsOf([30, 30, 20, 20, 20, 99])).toEqual([]);
  expect(recordsOf([30, 30, 20, 20, 20, 25, 10], 1)).toEqual([]);
  expect(recordsOf(Array.from({ length: 101 }, (_, index) => 200 - index))).toEqual([
    "Best ao5, ao12, ao50, ao100",
  ]);
});

test("the statistics have each average that there are solves for, and its best", () => {
  // From 1 s up to 60 s. An average of such a run is its middle.
  const facts = fifteen.statistics?.(solves(Array.from({ length: 60 }, (_, index) => index + 1)));
  expect(facts?.map(({ label, value }) => `${label} ${value}`)).toEqual([
    "ao5 0:58.000",
    "Best ao5 0:03.000",
    "ao12 0:54.500",
    "Best ao12 0:06.500",
    "ao50 0:35.500",
    "Best ao50 0:25.500",
  ]);
});

test("a sitting goes back to the last hour without play", () => {
  const results = [
    win(90 * 60, {}, 300 * MINUTE),
    win(60, {}, 160 * MINUTE),
    win(60, {}, 90 * MINUTE),
  ];
  expect(sittingOf(results, 310 * MINUTE)).toEqual(results.slice(0, 2));
  expect(sittingOf(results, 361 * MINUTE)).toEqual([]);
});

test("a level keeps the results from before grades, but a custom board is no Evil one", () => {
  const expert = { width: 30, height: 16, mines: 99, rule: "no-guess" };
  expect(mines.modeName({ ...expert, logic: "hard" })).toBe(mines.modeName(expert));
  const large = { width: 30, height: 20, mines: 130, rule: "no-guess" };
  expect(mines.modeName({ ...large, logic: "evil" })).toBe("Evil · No-guess");
  expect(mines.modeName(large)).toBe("No-guess · 30×20/130");
});

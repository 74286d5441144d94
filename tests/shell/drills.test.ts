// A drill on the board, in place of the player's game.

import { beforeEach, expect, test, vi } from "vitest";
import { drillPlan, lessonPlan, placementPlan } from "../../web/shell/learn/plans.ts";
import { BOARDS } from "./boards.ts";
import { answerInWorkers, newDevice } from "./device.ts";
import { type Learner, newLearner } from "./learner.ts";

beforeEach(() => {
  newDevice();
  answerInWorkers();
});

/** The engine's rulings on each of `moves` as the first. */
async function sortOut({ engine, course, controller }: Learner, skill: string, moves: string[]) {
  const { setup, moves: lead } = controller.game.record.value;
  const rule = (move: string) =>
    engine
      .ask(`${course.id}.judge`, { skill, setup, moves: lead, played: [], move })
      .catch(() => undefined);
  const judged = await Promise.all(moves.map(rule));
  const firstThat = (holds: (ruling?: string) => boolean) =>
    moves[judged.findIndex((each) => holds(each?.ruling))];
  return {
    wrong: firstThat((ruling) => ruling === "wrong"),
    right: firstThat((ruling) => /right|solved/.test(ruling ?? "")),
  };
}

const OPENINGS = Array.from({ length: 49 }, (_, cell) => `o${cell % 7},${Math.floor(cell / 7)}`);

test("a wrong move is never shown in Minesweeper, counts once, and leaves the player's game alone", async () => {
  const learner = await newLearner("mines", BOARDS.mines.deal);
  const { controller } = learner;
  await learner.play(BOARDS.mines.first);
  const own = learner.record();
  const set = await learner.begin(drillPlan("satisfied"));
  const { run } = set.turn.value;
  const { cells } = controller.game.frame.value;
  const { wrong, right } = await sortOut(learner, "satisfied", OPENINGS);
  expect(controller.isClockRunning).toBe(false);

  for (let tries = 0; tries < 2; tries++) {
    controller.playOrThrow(wrong);
    expect(controller.game.frame.value.cells).toEqual(cells);
    await vi.waitUntil(() => controller.canPlay);
  }
  expect(run.remark.value?.tone).toBe("mistake");
  controller.playOrThrow(right);
  await vi.waitUntil(() => run.remark.value?.tone === "good");
  expect(controller.game.position.moves.at(-1)).toBe(right);
  expect((await learner.loadFacts("mines")).attempts).toMatchObject([
    { skill: "satisfied", isRight: false },
  ]);

  controller.learning.go(undefined);
  expect(learner.record()).toMatchObject({ id: own.id, moves: own.moves, assisted: false });
  expect(await learner.listGames()).toHaveLength(1);
  expect(await learner.listResults()).toEqual([]);
});

test("moves made in haste after a wrong one are taken back with it", async () => {
  const learner = await newLearner("fifteen");
  const { controller } = learner;
  const { run } = (await learner.begin(drillPlan("shortest"))).turn.value;
  const { right } = await sortOut(learner, "shortest", [..."UDLR"]);
  const back = { U: "D", D: "U", L: "R", R: "L" }[right];
  for (const move of [right, back, right, back]) controller.playOrThrow(move);
  expect(controller.game.position.moves).toHaveLength(4);
  await vi.waitUntil(() => run.remark.value?.tone === "mistake");
  expect(controller.game.position.moves).toEqual([right]);
});

test("a look at the answer or a skip is a miss, but not the answer of a lesson's example", async () => {
  const learner = await newLearner("omok");
  const set = await learner.begin(lessonPlan("five"));
  const solveShown = async () => {
    const { run } = set.turn.value;
    run.show();
    learner.controller.playOrThrow(run.remark.value.shown.overlay.move);
    await vi.waitUntil(() => run.isSolved.value);
    await set.next();
  };
  await solveShown();
  await solveShown();
  await Promise.all([set.next(), set.next()]);
  expect(set.marks.value).toEqual([true, false, false]);
  expect(set.isOver.value).toBe(false);
});

test("a placement ends at the first miss", async () => {
  const learner = await newLearner("omok");
  const set = await learner.begin(placementPlan(learner.course));
  const { run } = set.turn.value;
  learner.controller.playOrThrow(run.drill.solution.shown.overlay.move);
  await vi.waitUntil(() => run.isSolved.value);
  await set.next();
  await set.next();
  expect(set.isOver.value).toBe(true);
  const levels = (await learner.masteries()).map(({ level }) => level);
  expect(levels.slice(0, 7)).toEqual(["placed", "placed", "new", "new", "new", "new", "new"]);
});

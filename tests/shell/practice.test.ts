// From a player's own games to their practice set.

import { beforeEach, expect, test } from "vitest";
import { today } from "../../web/shell/i18n/days.ts";
import { BOARDS } from "./boards.ts";
import { answerInWorkers, newDevice } from "./device.ts";
import { type Learner, newLearner } from "./learner.ts";

beforeEach(() => {
  newDevice();
  answerInWorkers();
});

const plans = () => import("../../web/shell/learn/plans.ts");

type Hint = { skill: string; moves: string[] };

/** Each follows the hints, and goes wrong in its own way where the hint is of a weak skill. */
const PLAYERS = {
  sudoku: {
    weak: ["pointing", "naked_single"],
    async deal({ engine }: Learner, seed: number) {
      return { setup: (await engine.ask("sudoku.generate", { grade: "hard", seed })).puzzle };
    },
    stumble({ controller, engine }: Learner, { moves }: Hint) {
      const { solution } = engine.call("sudoku.check", controller.game.position);
      const cell = moves[0].slice(0, 4);
      const digit = Number(solution[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1]);
      controller.playOrThrow(`${cell}=${(digit % 9) + 1}*`);
      controller.playOrThrow(`${cell}=0`);
    },
  },
  mines: {
    weak: ["full", "reduction"],
    async deal({ engine }: Learner, seed: number) {
      const wish = { setup: "16x16/55 no-guess opening", cell: [8, 8], seed };
      return { ...(await engine.ask("mines.deal", wish)), moves: ["o8,8"], start: 1 };
    },
    /** A lucky guess, so that the game goes on. */
    async stumble({ controller, engine }: Learner, { moves }: Hint) {
      const { position } = controller.game;
      const { probability } = await engine.ask("mines.odds", position);
      const bits = BigInt(`0x1${position.setup.split(" ")[4]}`)
        .toString(2)
        .slice(1);
      const [col, row] = moves[0].slice(1).split(",").map(Number);
      const away = (cell: number) => Math.hypot((cell % 16) - col, Math.floor(cell / 16) - row);
      const [cell] = [...bits]
        .flatMap((bit, index) => (bit === "0" && probability[index] > 0 ? [index] : []))
        .sort((a, b) => away(a) - away(b));
      if (cell !== undefined) controller.playOrThrow(`o${cell % 16},${Math.floor(cell / 16)}`);
    },
  },
  fifteen: {
    weak: ["row_join", "column_park"],
    deal: ({ engine }: Learner, seed: number) =>
      engine.call("fifteen.deal", { width: 4, height: 4, seed }),
    stumble({ controller }: Learner, { moves }: Hint) {
      const back = { U: "D", D: "U", L: "R", R: "L" }[moves[0]];
      for (const move of moves.length > 1 ? Array(6).fill([moves[0], back]).flat() : []) {
        controller.playOrThrow(move);
      }
    },
  },
};

async function playOneGame(learner: Learner, game: keyof typeof PLAYERS, seed: number) {
  const { controller, engine } = learner;
  const { weak, deal, stumble } = PLAYERS[game];
  const ask = (): Promise<Hint> =>
    engine.ask(`${game}.hint`, { ...controller.game.position, method: "teach" });
  controller.start(await deal(learner, seed));
  for (let step = seed; controller.canPlay; step++) {
    const hint = await ask();
    // Anyone slips now and then.
    if (weak.includes(hint.skill) || step % 60 === 0) await stumble(learner, hint);
    for (const move of controller.canPlay ? (await ask()).moves : []) controller.playOrThrow(move);
  }
  await controller.catchUp();
  await learner.review();
}

test.each(["sudoku", "mines", "fifteen"] as const)(
  "after five games of %s, most of a practice set is the two skills that the player is weak in",
  async (game) => {
    const learner = await newLearner(game, BOARDS[game].deal);
    for (let seed = 1; seed <= 5; seed++) await playOneGame(learner, game, seed);
    const { practiceItems, planOf } = await plans();
    const items = practiceItems(await learner.masteries(), today());
    const counts = PLAYERS[game].weak.map(
      (weak) => items.filter(({ skill }) => skill === weak).length,
    );
    expect(items).toHaveLength(10);
    expect(Math.min(...counts), items.map(({ skill }) => skill).join()).toBeGreaterThan(0);
    expect(counts[0] + counts[1]).toBeGreaterThan(items.length / 2);

    const set = await learner.begin(planOf(items));
    const own: boolean[] = [];
    for (; !set.isOver.value; await set.next()) own.push(set.turn.value?.isOwn ?? false);
    expect(own.filter(Boolean).length).toBeGreaterThan(2);
    expect(own).toContain(false);
  },
);

test("in Omok only the player's own moves become Findings, each with the skill that was missed", async () => {
  const deal = {
    setup: "15 freestyle",
    mode: { kind: "computer", rank: 3 },
    players: ["computer", ""],
  };
  const learner = await newLearner("omok", deal);
  // Both sides overlook the same four.
  await learner.play("a1 h8 a2 i8 a3 j8 a4 o15 o1 o13 a5");
  const [{ findings }] = await learner.review();
  expect(findings.map(({ move }) => move % 2)).toEqual(findings.map(() => 1));
  expect(findings.map(({ skill }) => skill)).toContain("block-four");
});

test("a beginner who blocks nothing in Omok is given the blocks to practice", async () => {
  const mode = { kind: "computer", rank: 2 };
  const learner = await newLearner("omok", {
    setup: "17 freestyle",
    mode,
    players: ["", "computer"],
  });
  await learner.play("i9 i8 a1 h7 a5 g8 a9 h9 a13 h8 e1 j8 i1 k8");
  const [{ findings }] = await learner.review();
  expect(findings.map(({ skill }) => skill)).toContain("block-fork");
});

test("a hint and a long pause become Findings, and the game is reviewed only once", async () => {
  const learner = await newLearner("fifteen", { setup: "1 2 3/5 0 6/4 7 8" });
  const { controller } = learner;
  await learner.play("R");
  controller.takeHelp("hint", "column_turn");
  await learner.play("U L");
  controller.addTime(60_000);
  await learner.play("L");
  await learner.review();
  const reviews = await (await newLearner("fifteen")).review();
  expect(reviews.map(({ findings }) => findings)).toEqual([
    [
      { move: 1, kind: "hint", skill: "column_turn" },
      { move: 3, kind: "pause", skill: "last_square" },
    ],
  ]);
});

test("progress is in the backup, and two devices merge to one, however often", async () => {
  const attempt = (id: string) =>
    ({ id, at: 1000, skill: "tile", purpose: "drill", isRight: true, elapsed: 9 }) as const;
  const first = await newLearner("fifteen");
  await first.addAttempt("fifteen", attempt("a"));
  await first.addAttempt("fifteen", attempt("b"));
  const { backup } = await first.gather();
  backup.attachments["learn/fifteen/attempt/damaged"] = { json: { ...attempt("damaged"), at: -5 } };

  newDevice();
  const second = await newLearner("fifteen");
  await second.addAttempt("fifteen", attempt("c"));
  expect((await second.masteries())[0].level).toBe("learning");
  await second.merge(backup);
  await second.merge(backup);
  expect((await second.loadFacts("fifteen")).attempts.map(({ id }) => id)).toEqual(["a", "b", "c"]);
  expect((await second.masteries())[0].level).toBe("strong");
});

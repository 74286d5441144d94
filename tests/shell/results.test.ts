// A result is final, honest, and the player's own.

import { beforeEach, describe, expect, test, vi } from "vitest";
import { BOARDS, SOLUTION } from "./boards.ts";
import { newDevice, newTab } from "./device.ts";

const DAILY = { origin: { kind: "daily", day: "2027-03-09" } };

beforeEach(() => {
  vi.restoreAllMocks();
  newDevice();
});

function stopwatch() {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  return (seconds: number) => {
    now += seconds * 1000;
  };
}

const kindsOf = ({ help }) => help.map(({ kind }) => kind);

describe.each(Object.entries(BOARDS))("%s", (game, { deal, first, rest }) => {
  test("undo, redo, another ending and deletion leave the Result as it was", async () => {
    const wait = stopwatch();
    const tab = await newTab(game, { ...deal, ...DAILY });
    await tab.play(first);
    wait(5);
    await tab.play(rest);
    const results = await tab.listResults();
    expect(results).toMatchObject([{ game, status: "won", elapsed: 5000, help: [] }]);

    tab.controller.undo();
    wait(60);
    tab.controller.redo();
    expect(tab.record()).toMatchObject({ elapsed: 5000, assisted: false });
    tab.controller.undo();
    await tab.play(rest.split(" ").at(-1));
    await tab.markDeleted(tab.record().id, true);
    expect(await tab.listResults()).toEqual(results);
    expect([...(await tab.loadProgress(game)).values()]).toEqual(results);
  });

  test("help outlives Restart, with the move that it was taken at", async () => {
    const tab = await newTab(game, deal);
    await tab.play(first);
    tab.controller.takeHelp("hint", "a-skill");
    const move = tab.record().cursor;
    expect(tab.record().help).toEqual([{ kind: "hint", move, skill: "a-skill" }]);
    tab.controller.restart();
    await tab.play(`${first} ${rest}`);
    expect(kindsOf((await tab.listResults())[0])).toContain("hint");
  });

  test("help on the same board in another tab counts, unseen", async () => {
    const tab = await newTab(game, deal);
    await tab.play(first);
    const other = await newTab(game, deal);
    other.controller.takeHelp("solution");
    await other.storeJournal();
    // Help in the very millisecond of the end may as well have come after it.
    await new Promise((resume) => setTimeout(resume, 3));
    await tab.play(rest);
    expect((await tab.listResults()).map(kindsOf)).toEqual([["solution"]]);
  });

  test("a review after the end spares that Result, and not the next", async () => {
    const tab = await newTab(game, deal);
    await tab.play(`${first} ${rest}`);
    tab.controller.takeHelp("review");
    expect(tab.record().assisted).toBe(false);
    tab.controller.restart();
    await tab.play(`${first} ${rest}`);
    const helped = (await tab.listResults()).map((result) => kindsOf(result).includes("review"));
    expect(helped.sort()).toEqual([false, true]);
  });

  test("two tabs that end one game have one Result", async () => {
    const tab = await newTab(game, deal);
    await tab.play(first);
    const other = await newTab(game);
    await tab.play(rest);
    await other.play(rest);
    expect(await other.listResults()).toHaveLength(1);
  });

  test("a friend's win is never one's own, however it is opened and replayed", async () => {
    const friend = await newTab(game, { ...deal, ...DAILY });
    await friend.play(`${first} ${rest}`);
    const link = `record=${await friend.packRecord(friend.record())}`;
    newDevice();
    const tab = await newTab(game, deal);
    await tab.follow(link);
    await tab.follow(link);
    expect(await tab.listed()).toHaveLength(1);
    tab.controller.undo();
    await tab.play(rest.split(" ").at(-1));
    expect(tab.controller.status).toBe("won");
    expect([await tab.listResults(), await tab.listDailyResults()]).toEqual([[], []]);
  });

  test("finishing a friend's game is assisted and apart, and spares one's own", async () => {
    const tab = await newTab(game, deal);
    await tab.play(first);
    const own = tab.record();
    await tab.follow(`record=${await tab.packRecord(own)}`);
    expect(tab.record().assisted).toBe(true);
    const linked = tab.record().id;
    await tab.controller.resume(own.id);
    await tab.controller.catchUp();
    expect(tab.record().assisted).toBe(false);
    await tab.controller.resume(linked);
    tab.controller.restart();
    await tab.play(first);
    await tab.play(rest);
    expect(await tab.listResults()).toMatchObject([
      {
        mode: { known: true },
        origin: { kind: "link" },
        help: expect.arrayContaining([expect.objectContaining({ kind: "given" })]),
      },
    ]);
  });
});

test("a Sudoku's time before Restart counts toward its Result", async () => {
  const wait = stopwatch();
  const { deal, first, rest } = BOARDS.sudoku;
  const tab = await newTab("sudoku", deal);
  await tab.play(first);
  wait(100);
  tab.controller.restart();
  await tab.play(first);
  wait(2);
  await tab.play(rest);
  expect(await tab.listResults()).toMatchObject([{ elapsed: 102_000, help: [] }]);
});

test.each([
  ["sudoku", { elapsed: 30_000, help: [] }],
  ["fifteen", { elapsed: 0, mode: { known: true } }],
])("%s, worked out after Restart, sets no record in the first attempt", async (game, result) => {
  const wait = stopwatch();
  const { deal, first, rest } = BOARDS[game];
  const tab = await newTab(game, deal);
  await tab.play(first);
  const { id } = tab.record();
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 1000);
  tab.controller.restart();
  await tab.play(first);
  wait(30);
  await tab.controller.resume(id);
  await tab.controller.catchUp();
  await tab.play(rest);
  expect(await tab.listResults()).toMatchObject([result]);
});

test("the clock runs while a plain replay shows the board", async () => {
  const wait = stopwatch();
  const tab = await newTab("sudoku", BOARDS.sudoku.deal);
  await tab.play(BOARDS.sudoku.first);
  tab.controller.rules.review = async function* () {};
  tab.controller.openReplay();
  wait(9);
  expect([tab.controller.elapsed, tab.record().assisted]).toEqual([9000, false]);
});

test("a Sudoku that was solved once is assisted the second time", async () => {
  const { deal, first, rest } = BOARDS.sudoku;
  const tab = await newTab("sudoku", deal);
  await tab.play(`${first} ${rest}`);
  tab.controller.start(deal);
  await tab.controller.catchUp();
  expect(tab.record().assisted).toBe(true);
});

test("filling in the solution solves no day, even when redone", async () => {
  const tab = await newTab("sudoku", { ...BOARDS.sudoku.deal, ...DAILY });
  tab.controller.takeHelp("solution");
  await tab.play(`fill=${SOLUTION}`);
  tab.controller.undo();
  tab.controller.redo();
  expect(await tab.listResults()).toMatchObject([{ reason: "given-up" }]);
  expect((await tab.loadProgress("sudoku")).size).toBe(0);
});

test("a loss that is taken back stays a loss, and the win after it solves the day with help", async () => {
  const { deal, first, rest } = BOARDS.mines;
  const tab = await newTab("mines", { ...deal, ...DAILY });
  await tab.play("o4,0");
  tab.controller.undo();
  await tab.play(`${first} ${rest}`);
  expect(await tab.listResults()).toMatchObject([{ status: "lost", help: [] }]);
  expect(kindsOf((await tab.loadProgress("mines")).get("2027-03-09"))).toContain("undo");
});

test.each([
  [["", "computer"], "won"],
  [["computer", ""], "lost"],
])("Black's five against players %j is %s", async (players, status) => {
  const tab = await newTab("omok", { setup: "15 freestyle", mode: { kind: "computer" }, players });
  await tab.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
  expect(await tab.listResults()).toMatchObject([{ status, reason: "five" }]);
});

test.each([
  ["room", 1],
  ["watched", 0],
])("a game of origin %s gives %i Result", async (kind, count) => {
  const origin = { kind, room: "r", round: 1 };
  const tab = await newTab("omok", { setup: "15 freestyle", mode: { kind: "online" }, origin });
  const ending = { reason: "resignation", winner: 1 };
  tab.controller.amend({ moves: ["h8"], times: [0], cursor: 1, elapsed: 7000, ending });
  tab.controller.amend({ players: ["Ann", "Bo"] });
  expect(await tab.listResults()).toMatchObject(
    Array(count).fill({ status: "lost", elapsed: 7000, reason: "resignation" }),
  );
});

test("help in a window beside this one counts, also while the database takes no Result", async () => {
  const device = newDevice();
  const events = new EventTarget();
  const { deal, first, rest } = BOARDS.fifteen;
  const tab = await newTab("fifteen", deal);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  const beside = await newTab("fifteen", deal);
  await beside.controller.catchUp();
  tab.controller.takeHelp("hint");
  const key = Object.keys(localStorage).find((key) => key.includes("journal"));
  await tab.storeJournal();

  Object.assign(document, { hidden: false });
  events.dispatchEvent(Object.assign(new Event("storage"), { key, newValue: "{}" }));
  await expect.poll(() => beside.record().assisted).toBe(true);
  device.isFull = true;
  await beside.play(`${first} ${rest}`);
  expect((await beside.listResults()).map(kindsOf)).toEqual([["hint"]]);
});

test("a Result that waits for room is not assisted by another tab's having heard of it", async () => {
  const device = newDevice();
  const { deal, first, rest } = BOARDS.sudoku;
  device.isDatabaseFull = true;
  const other = await newTab("sudoku", deal);
  await other.play(first);
  const tab = await newTab("sudoku", deal);
  await tab.play(`${first} ${rest}`);
  await other.controller.catchUp();
  expect(kindsOf(other.record())).toEqual(["seen"]);
  other.controller.setVisible(false);
  device.isDatabaseFull = false;
  await other.storeJournal();
  expect((await other.listResults()).map(kindsOf)).toEqual([[]]);
});

test("a Result that waits for room is exported as it will be stored", async () => {
  const device = newDevice();
  const { deal, first, rest } = BOARDS.sudoku;
  const tab = await newTab("sudoku", deal);
  await tab.controller.catchUp();
  const other = await newTab("sudoku", deal);
  other.controller.takeHelp("hint");
  await other.storeJournal();
  device.isFull = true;
  await tab.play(`${first} ${rest}`);
  const { results } = (await tab.gather()).backup;
  expect(results.map(kindsOf)).toEqual([["hint"]]);
  device.isFull = false;
  expect((await tab.gather()).backup.results).toEqual(results);
});

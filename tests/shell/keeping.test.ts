// Nothing that a player made is lost, and the player is taken back to their game.

import { beforeEach, expect, test, vi } from "vitest";
import { backupOf, savedGame } from "../support/backups.ts";
import { BOARDS } from "./boards.ts";
import { newDevice, newPage, newTab } from "./device.ts";

let device: ReturnType<typeof newDevice>;

beforeEach(() => {
  vi.useRealTimers();
  device = newDevice();
});

const imported = (games: unknown[], more = {}) => ({
  ...backupOf(games),
  ...{ results: [], settings: {}, attachments: {}, ...more },
});

test("a new game in one tab spares the board that another has played on since", async () => {
  const tab = await newTab("omok");
  await tab.controller.newGame();
  const other = await newTab("omok");
  expect(other.record().id).toBe(tab.record().id);
  await other.play("h8");
  await tab.controller.newGame();
  await tab.controller.newGame();
  await tab.storeJournal();
  expect(await tab.listed()).toEqual(["h8"]);
  await expect.poll(async () => (await tab.listGames()).length).toBe(2);
});

test("tabs that take turns leave one game, and those that part leave two", async () => {
  const tabs = [await newTab("omok"), await newTab("omok")];
  for (const [index, move] of ["a1", "a2", "a3", "a4"].entries()) {
    const [tab, other] = index % 2 === 0 ? tabs : tabs.toReversed();
    other.controller.setVisible(false);
    tab.controller.setVisible(true);
    await tab.controller.catchUp();
    await tab.play(move);
  }
  expect(await tabs[0].listed()).toEqual(["a1 a2 a3 a4"]);
  await tabs[0].play("b1");
  await tabs[0].play("b2");
  expect(await tabs[0].listed()).toEqual(["a1 a2 a3 a4", "a1 a2 a3 b1 b2"]);
});

test("a copy that both tabs go on with parts again", async () => {
  const tab = await newTab("omok");
  const other = await newTab("omok");
  await tab.play("a1");
  await other.play("b1");
  await tab.controller.resume(other.record().id);
  await tab.play("c1");
  await other.play("d1");
  expect(await tab.listed()).toEqual(["a1", "b1 c1", "b1 d1"]);
});

test("while the database is full, the version that became the copy stays the copy", async () => {
  const tab = await newTab("omok");
  const other = await newTab("omok");
  const { id } = tab.record();
  device.isDatabaseFull = true;
  for (const [at, move] of [
    [tab, "a1"],
    [other, "b1"],
    [tab, "a2"],
    [other, "b2"],
    [tab, "a3"],
  ]) {
    vi.setSystemTime(Date.now() + 1000);
    await at.play(move);
  }
  device.isDatabaseFull = false;
  await tab.storeJournal();
  expect(tab.record().id).toBe(id);
  expect(await tab.listed()).toEqual(["a1 a2 a3", "b1 b2"]);
});

test("a typed board is kept before its first move", async () => {
  const { deal } = BOARDS.sudoku;
  const tab = await newTab("sudoku", { ...deal, origin: { kind: "typed" } });
  await tab.controller.newGame(() => deal);
  await tab.controller.newGame(() => deal);
  expect(await tab.listed()).toEqual([""]);
});

test("a hint keeps a restarted game, though its board has had one before", async () => {
  const tab = await newTab("fifteen", BOARDS.fifteen.deal);
  tab.controller.takeHelp("hint");
  await tab.play("L");
  tab.controller.restart();
  tab.controller.takeHelp("hint");
  expect(await tab.listed()).toEqual(["", "L"]);
});

test("an untouched board that one tab has replaced is there for the other's reload", async () => {
  const [tab, other] = [await newTab("omok"), await newTab("omok")];
  const { id } = other.record();
  await tab.controller.newGame();
  await expect.poll(() => tab.loadGame(id)).toBeUndefined();
  other.controller.setVisible(false);
  expect(await tab.loadGame(id)).toMatchObject({ entry: { id, listed: false } });
});

test("a link is not mistaken for the restart of a game that came by one", async () => {
  const tab = await newTab("omok");
  await tab.follow("size=15");
  await tab.play("h8");
  tab.controller.takeHelp("hint");
  tab.controller.restart();
  await tab.follow("size=15");
  expect(tab.record().assisted).toBe(false);
  expect(await tab.listed()).toEqual(["", "h8"]);
});

test("a deleted game comes back whole, until it has been gone for a month", async () => {
  const tab = await newTab("omok");
  await tab.play("h8 h9");
  const { id } = tab.record();
  await tab.markDeleted(id, true);
  expect((await tab.gather()).backup.games).toEqual([]);
  await tab.removeLongDeleted(await tab.listGames());
  await tab.markDeleted(id, false);
  expect(await tab.listed()).toEqual(["h8 h9"]);
  await tab.markDeleted(id, true);
  vi.setSystemTime(Date.now() + 31 * 24 * 3600_000);
  await tab.removeLongDeleted(await tab.listGames());
  expect(await tab.loadGame(id)).toBeUndefined();
});

test("with storage full, an export has the newest moves and Results, and room brings them in", async () => {
  const tab = await newTab("omok");
  await tab.play("a1 a2");
  device.isFull = true;
  await tab.play("b1 b2 c1 c2 d1 d2 e1");
  expect(tab.storageTrouble.value?.code).toBe("storage.full");
  expect((await tab.gather()).backup).toMatchObject({
    games: [{ record: { cursor: 9 } }],
    results: [{ status: "won" }],
  });
  device.isFull = false;
  await tab.storeJournal();
  expect(tab.storageTrouble.value).toBeUndefined();
  expect(await (await newPage()).listResults()).toHaveLength(1);
});

test("a database that never answers is reported, and the journal is read", async () => {
  const tab = await newTab("omok");
  await tab.storeJournal();
  vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  const page = await newPage();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  const listing = page.listGames();
  await vi.advanceTimersByTimeAsync(3500);
  expect(await listing).toEqual([]);
  expect(page.storageTrouble.value?.code).toBe("storage.silent");
});

test("a glance at the daily, a link or an import leaves the game to continue", async () => {
  const tab = await newTab("omok");
  await tab.play("h8");
  const { id } = tab.record();
  await tab.controller.playDaily("2026-03-02");
  await tab.follow("size=19");
  await tab.merge(imported([savedGame("later", "a1")], { settings: { "omok.open": "later" } }));
  expect((await tab.gameToContinue("omok"))?.id).toBe(id);
  expect((await newTab("omok")).record().id).toBe(id);
});

test("on a new device, an import leads to its game and not to the untouched board", async () => {
  const tab = await newTab("omok");
  await tab.merge(imported([savedGame("mine", "a1")], { settings: { "omok.open": "mine" } }));
  expect((await newTab("omok")).record().moves).toEqual(["a1"]);
});

test("an import that goes on from the game on the board replaces it there", async () => {
  const tab = await newTab("omok", { setup: "15 freestyle" });
  await tab.play("a1");
  tab.controller.takeHelp("hint");
  await tab.merge(imported([savedGame(tab.record().id, "a1 a2")]));
  await tab.controller.catchUp();
  expect(tab.record()).toMatchObject({ moves: ["a1", "a2"], assisted: true });
  expect(await tab.listed()).toEqual(["a1 a2"]);
});

test.each([
  { elapsed: -5 },
  { elapsed: "1" },
  { updated: 1e20 },
  { measures: { rate: null } },
  { game: "chess" },
  { origin: { kind: "daily", day: 7 } },
])("an import passes over a game with %j", async (facts) => {
  const page = await newPage();
  const merged = await page.merge(imported([savedGame("a", undefined, facts)]));
  expect(merged).toEqual({ added: 0, known: 0, unreadable: 1 });
  expect(await page.listResults()).toEqual([]);
});

test("Results are a union, whatever is imported how often", async () => {
  const backups = [];
  for (const _ of [1, 2]) {
    newDevice();
    const tab = await newTab("fifteen", BOARDS.fifteen.deal);
    await tab.play("L L");
    backups.push((await tab.gather()).backup);
  }
  const page = await newPage();
  const forged = { ...backups[1].results[0], elapsed: 0.5 };
  const negative = { ...forged, id: "other", elapsed: -5 };
  for (const backup of [...backups, ...backups, imported([], { results: [forged, negative] })]) {
    await page.merge(backup);
  }
  expect(await page.listResults()).toEqual(backups.flatMap(({ results }) => results).reverse());
});

test.each([
  ["fifteen", "fifteen.level", "99x99", { width: 4, height: 4 }],
  ["mines", "mines.board", "999x999/5", { width: 10, mines: 10 }],
  ["mines", "mines.board", { toString: 1 }, { width: 10, mines: 10 }],
])("%s opens in spite of %s = %j", async (game, key, value, mode) => {
  localStorage.setItem(`quadrille:${key}`, JSON.stringify(value));
  expect((await newTab(game)).record().mode).toMatchObject(mode);
});

test.each([
  ["omok", "size=19&rule=renju", { size: 19, rule: "renju" }],
  ["fifteen", "board=1,2,3/4,0,5", { width: 3, height: 2 }],
  ["mines", "board=6x5/4+classic+safe+0,0+08008084", { width: 6, mines: 4, rule: "classic" }],
])("a new game of %s after the link %s is of its kind, and dealt", async (game, link, mode) => {
  const tab = await newTab(game);
  await tab.follow(link);
  await tab.controller.newGame();
  expect(tab.record()).toMatchObject({ mode, origin: { kind: "dealt" } });
  expect(tab.record().mode.known).toBeUndefined();
});

test("neither Undo nor Restart goes behind a practice position", async () => {
  const { deal } = BOARDS.sudoku;
  const tab = await newTab("sudoku", { ...deal, moves: ["r1c1=5"], start: 1 });
  await tab.play("r1c2=4");
  tab.controller.undo();
  tab.controller.undo();
  expect(tab.record().cursor).toBe(1);
  tab.controller.restart();
  expect(tab.record()).toMatchObject({ moves: ["r1c1=5"], cursor: 1 });
});

test.each([[[]], [["h8"]]])(
  "undo stops at the computer's opening, with %j saved",
  async (moves) => {
    const deal = { setup: "15 freestyle", mode: { kind: "computer" }, players: ["computer", ""] };
    const tab = await newTab("omok", { ...deal, moves });
    await tab.play(moves.length === 0 ? "h8 a1 h9" : "a1 h9");
    for (const _ of [1, 2, 3]) tab.controller.undo();
    expect(tab.record()).toMatchObject({ cursor: 1, moves: ["h8", "a1", "h9"] });
    tab.controller.redo();
    expect(tab.record().cursor).toBe(3);
  },
);

test("work that leaving the page cuts short, or holds back, is done on coming back", async () => {
  const events = new EventTarget();
  const tab = await newTab("omok");
  await tab.play("h8");
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  tab.letGoWhilePageIsLeft();
  let tries = 0;
  const writing = tab.transact("readwrite", async (transaction) => {
    await transaction.objectStore("belongings").add("photo", "key");
    if (++tries === 1) events.dispatchEvent(new Event("pagehide"));
  });
  await expect.poll(() => tries).toBe(1);
  const reading = tab.listed();
  expect((await (await newPage()).gather()).backup.attachments).toEqual({});

  events.dispatchEvent(new Event("pageshow"));
  await writing;
  expect(await reading).toEqual(["h8"]);
  expect((await tab.gather()).backup.attachments).toEqual({ key: { json: "photo" } });
  expect(tab.storageTrouble.value).toBeUndefined();
});

// One suite for both databases, against the real program.

import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import english from "../../web/locales/en/online.json";
import { RaceSummary } from "../../web/shell/online/race/protocol.ts";
import { linuxTest } from "../support/linux-test.ts";
import { gather, Racer, raceThroughKills, TWO_SLIDES } from "../support/races.ts";
import { seatTwo } from "../support/rooms.ts";
import { eventually, listen } from "./listening.ts";
import { refused, serveOn, useStores } from "./stores.ts";
import { serve } from "./support.ts";

const { stores, postgres } = useStores();

const SOLVE = { from: 0, moves: ["L", "L"] };
const GRID = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const SUDOKU = { game: "sudoku", setup: `....${GRID.slice(4)}` };
/** A mine in the third of five columns of each of two rows. The start opens the left two. */
const MINES = { game: "mines", setup: "5x2/2 classic opening 0,0 210" };

describe.each(stores)("on %s", (_name, newDatabase) => {
  const start = async (...args: string[]) => serveOn(await newDatabase(), ...args);

  test("a race goes from its code to its places, and keeps its board and moves until their time", async () => {
    const server = await start();
    const [host, guest, late] = [new Racer(server), new Racer(server), new Racer(server)];
    const created = await host.send("", TWO_SLIDES);
    expect(created).toMatchObject({
      status: 201,
      body: { code: expect.stringMatching(/^[A-Z\d]{6}$/) },
    });
    const [race, code] = [String(created.body.race), String(created.body.code)];
    const state = async () => v.parse(RaceSummary, (await guest.send(`/${race}`)).body);
    expect((await guest.ask(`codes/${code.toLowerCase()}`)).body).toEqual({
      race,
      game: "fifteen",
    });
    for (const _ of "12") expect((await guest.send(`/${race}/join`, {})).body.player).toBe(1);
    const heard = await listen(guest, race);

    expect(await guest.act(race, "moves", SOLVE)).toMatchObject(refused(409, "race.not_started"));
    await host.act(race, "start");
    expect(await state()).toMatchObject({ state: "countdown", setup: null });
    expect(await guest.act(race, "moves", SOLVE)).toMatchObject(refused(409, "race.not_started"));
    await eventually(() => heard.digests().at(-1)?.state).toBe("running");
    expect(heard.digests().flatMap(({ setup, state }) => (setup ? state : []))).toEqual([
      "running",
    ]);

    expect((await late.send(`/${race}/join`, {})).body.player).toBe(2);
    await host.act(race, "moves", { from: 0, moves: ["L"] });
    await eventually(() => [
      ...Buffer.from(heard.digests().at(-1)?.percents ?? "", "base64"),
    ]).toEqual([50, 0, 0]);
    await guest.act(race, "moves", SOLVE);
    await host.act(race, "moves", { from: 1, moves: ["L"] });
    expect(JSON.stringify(await state()) + heard.text()).not.toContain("moves");
    expect(await guest.act(race, "moves", SOLVE)).toMatchObject(refused(409, "game.over"));

    await late.act(race, "give_up");
    const { players, state: stage } = await state();
    expect(stage).toBe("over");
    expect(players).toMatchObject([
      { place: 2, progress: 1, score: 2, moves: ["L", "L"] },
      { place: 1, progress: 1, score: 3 },
      { place: null, time: null, score: 0, gave_up: true },
    ]);
    expect(await guest.ask(`codes/${code}`)).toMatchObject(refused(404, "room.no_such_code"));
    expect(server.log()).toBe("");
  });

  test("moves are replayed: a retry is harmless, an undo stands, and a bad list changes nothing", async () => {
    const { race, host, players, state, start: go } = await gather([await start()], 1, SUDOKU);
    const [player] = players;
    const progress = async () => (await state()).players[0].progress;
    await go();
    const first = { id: "same", from: 0, moves: ["r1c1=5", "r1c2=3"] };
    const answers = await Promise.all([1, 2].map(() => player.act(race, "moves", first)));
    await player.act(race, "moves", { from: 1, moves: [] });
    expect([...answers, await player.act(race, "moves", first)]).toEqual(Array(3).fill(answers[0]));
    expect(await progress()).toBe(0.25);

    expect(
      await player.act(race, "moves", { from: 0, moves: ["r1c2=3", "r1c3=4", "r9c9=1"] }),
    ).toMatchObject({
      status: 409,
      body: { move: 3 },
    });
    expect(await player.act(race, "moves", { from: 2, moves: [] })).toMatchObject(
      refused(409, "race.missing_moves"),
    );
    expect((await player.act(race, "moves", { from: 0, moves: [7] })).status).toBe(400);
    await player.act(race, "moves", { from: 1, moves: ["r1c2=5"] });
    expect(await progress()).toBe(0);
    await host.act(race, "end");
    expect((await state()).players[0].moves).toEqual(["r1c1=5", "r1c2=5"]);
  });

  test("a mine costs five seconds, whether or not it is taken back, and can cost a place", async () => {
    const { race, players, state, start: go } = await gather([await start()], 3, MINES);
    const rest = ["o4,0"];
    await go();
    await players[0].act(race, "moves", { from: 0, moves: ["o0,0", "o2,0", "o2,1", ...rest] });
    await players[1].act(race, "moves", { from: 0, moves: ["o0,0", "o2,0"] });
    await players[1].act(race, "moves", { from: 1, moves: rest });
    await players[2].act(race, "moves", { from: 0, moves: ["o0,0", ...rest] });
    const { players: results } = await state();
    expect(results).toMatchObject(
      [3, 2, 1].map((place) => ({ place, penalties: place - 1, moves: ["o0,0", ...rest] })),
    );
    expect(results[0].time).toBeGreaterThanOrEqual(10_000);
  });

  test("only the host starts, removes, locks and ends", async () => {
    const server = await start();
    const { race, host, players, state, start: go } = await gather([server], 2);
    const stranger = new Racer(server);
    for (const type of ["start", "end", "next", "set", "remove", "head_start"]) {
      const fields = { player: 1, seconds: 5, locked: true, setup: TWO_SLIDES.setup };
      expect(await players[0].act(race, type, fields)).toMatchObject(refused(403, "room.not_host"));
      expect(await stranger.act(race, type, fields)).toMatchObject(refused(403, "room.no_seat"));
    }
    expect((await fetch(`${server.url}api/races/${race}/actions`, { method: "POST" })).status).toBe(
      401,
    );
    expect((await players[0].act(race, "time")).status).toBe(400);
    expect(await state()).toMatchObject({ seq: 3, state: "waiting" });

    await host.act(race, "set", { locked: true });
    expect(await stranger.send(`/${race}/join`, {})).toMatchObject(refused(409, "race.locked"));
    await go();
    expect(await host.act(race, "moves", SOLVE)).toMatchObject(refused(403, "room.no_seat"));
    await players[1].act(race, "moves", SOLVE);
    await players[0].act(race, "moves", SOLVE);
    await host.act(race, "remove", { player: 1 });
    expect(await players[1].send(`/${race}/join`, {})).toMatchObject(refused(403, "room.removed"));
    expect((await state()).players).toMatchObject([{ place: 1 }, { removed: true, place: null }]);
  });

  test("a head start holds the others back, and the score runs through rounds and restarts", async () => {
    const database = await newDatabase();
    const server = await serveOn(database);
    const address = { url: server.url };
    const { race, host, players, state, start: go } = await gather([address], 2);
    const [parent, child] = players;
    await host.act(race, "head_start", { player: 1, seconds: 600 });
    await go();
    expect(await parent.act(race, "moves", SOLVE)).toMatchObject(refused(409, "race.not_started"));
    await child.act(race, "moves", SOLVE);
    await host.act(race, "end");
    await host.act(race, "next", { setup: "1 2/0 3" });
    await host.act(race, "head_start", { player: 1, seconds: 0 });
    const before = await state();
    await server.stop("SIGKILL");
    address.url = (await serveOn(database)).url;
    expect(await state()).toEqual({ ...before, served: expect.any(Number), round: 2, setup: null });

    await go();
    const move = { from: 0, moves: ["L"] };
    expect(await child.act(race, "moves", { ...move, round: 1 })).toMatchObject(
      refused(409, "race.other_round"),
    );
    for (const player of players) await player.act(race, "moves", { ...move, round: 2 });
    expect((await state()).players.map(({ score }) => score)).toEqual([2, 3]);
  });

  test("nobody waits for one who has left, and one who comes after the end is in the next round", async () => {
    const server = await start();
    const { race, host, players, state, start: go } = await gather([server], 2);
    const absent = async () => (await state()).players.map((player) => player.absent);
    await players[1].act(race, "attend", { present: false });
    await go();
    await players[0].act(race, "moves", { ...SOLVE, helped: true });
    await new Racer(server).send(`/${race}/join`, {});
    expect(await state()).toMatchObject({
      state: "over",
      players: [{ score: 1, helped: true }, {}, {}],
    });
    expect(await absent()).toEqual([false, true, true]);

    await host.act(race, "next", { setup: TWO_SLIDES.setup });
    expect(await absent()).toEqual([false, true, false]);
    await players[1].act(race, "attend");
    expect(await absent()).toEqual([false, false, false]);
  });

  test("a hundred get different names that the site can translate, and one more gets no seat", async () => {
    const server = await start();
    const { race, host, players, state } = await gather([server], 100);
    const names = async () => (await state()).players.map(({ name }) => name);
    const generated = await names();
    expect(new Set(generated).size).toBe(100);
    expect(
      generated.flatMap((name) => name.split(" ")).filter((word) => !(`name.${word}` in english)),
    ).toEqual([]);
    expect(await new Racer(server).send(`/${race}/join`, {})).toMatchObject(
      refused(409, "race.full"),
    );

    const name = `=1+1 <b>"'); -- 오목 😀`;
    expect(await players[0].act(race, "name", { name })).toMatchObject(
      refused(409, "race.no_typed_names"),
    );
    await host.act(race, "set", { typed_names: true });
    await players[0].act(race, "name", { name });
    expect((await names())[0]).toBe(name);
    await host.act(race, "set", { typed_names: false });
    expect(await names()).toEqual(generated);
  });

  test("a listener that resumes is told only what it has missed", async () => {
    const { race, host, players, state, start: go } = await gather([await start()], 3);
    await go();
    const { seq } = await state();
    await players[2].act(race, "moves", SOLVE);
    await players[0].act(race, "moves", { from: 0, moves: ["L"] });
    const heard = await listen(host, race, seq);
    await eventually(heard.presence).toMatchObject({ you: null, host: true });
    expect(heard.ids()).toEqual([seq + 2]);
    expect(heard.digests()).toEqual([
      {
        players: [expect.objectContaining({ player: 2, place: 1 })],
        percents: Buffer.of(50, 0, 100).toString("base64"),
      },
    ]);
  });

  test("no acknowledged move is lost to kill -9", async () => {
    const database = await newDatabase();
    const moments = [0.9, 0.2, 0.6];
    const acknowledged = await raceThroughKills(
      () => serveOn(database),
      3,
      () => moments.pop() ?? 0,
    );
    expect(acknowledged).toBeGreaterThan(20);
  });
});

linuxTest("racers on two processes who finish at once get one order of places", async () => {
  const database = await postgres().create();
  const servers = await Promise.all([serveOn(database), serveOn(database)]);
  const { race, players, state, start } = await gather(servers, 30);
  const [atOne, atTwo] = await Promise.all([listen(players[0], race), listen(players[1], race)]);
  await start();
  const answers = await Promise.all(players.map((player) => player.act(race, "moves", SOLVE)));
  const seqs = answers.map(({ body }) => Number(body.seq));
  const places = seqs.map((seq) => seqs.filter((other) => other <= seq).length);

  for (const asker of players.slice(0, 2)) {
    expect((await state(asker)).players.map(({ place }) => place)).toEqual(places);
  }
  for (const heard of [atOne, atTwo]) {
    await eventually(() =>
      heard
        .digests()
        .at(-1)
        ?.players?.map(({ place }) => place),
    ).toEqual(places);
  }
});

test("what is no board for a race is refused, and so is a room at a race's route", async () => {
  const server = await serve();
  const host = new Racer(server);
  for (const [body, cause] of [
    [{ game: "omok", setup: "15" }, "sudoku, mines, fifteen"],
    [{ game: "sudoku" }, '"setup"'],
    [{ game: "sudoku", setup: GRID }, "over"],
    [{ game: "mines", setup: "9x9/10 no-guess opening" }, "not been dealt"],
    [{ game: "fifteen", setup: "2 1/3 0" }, "solved"],
    [{ ...TWO_SLIDES, hints: "yes" }, '"hints"'],
    [{ ...TWO_SLIDES, mode: { size: [3] } }, '"mode"'],
  ] as const) {
    expect(await host.send("", body)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  }
  const { room } = await seatTwo(server);
  expect(await host.send(`/${room}`)).toMatchObject(refused(404, "room.not_found"));
});

test("a code cannot be found by trying, while a class may all type the right one", async () => {
  const server = await serve({}, "--trust-proxy", "127.0.0.1");
  const { code } = await gather([server], 0);
  const statuses = async (address: string, codes: string[]) => {
    const headers = { "x-forwarded-for": address };
    const answers = codes.map((each) => fetch(`${server.url}api/codes/${each}`, { headers }));
    return (await Promise.all(answers)).map(({ status }) => status);
  };
  const guesses = await statuses("guesser", Array(300).fill("AAAAAA"));
  expect(guesses.filter((status) => status === 404).length).toBeLessThan(55);
  expect(await statuses("guesser", [code])).toEqual([429]);
  expect(new Set(await statuses("school", Array(100).fill(code)))).toEqual(new Set([200]));
});

test("a listener of a busy race gets few and short messages", async () => {
  const { race, host, players, start } = await gather([await serveOn(":memory:")], 60);
  await start();
  const heard = await listen(host, race);
  await eventually(heard.presence).toBeDefined();
  const began = performance.now();
  for (let from = 0; from < 10; from += 1) {
    const moves = [from % 2 ? "R" : "L"];
    await Promise.all(players.map((player) => player.act(race, "moves", { from, moves })));
    await sleep(100);
  }
  const digests = heard.digests().slice(1);
  expect(digests.length).toBeGreaterThan(0);
  expect(digests.length).toBeLessThanOrEqual((performance.now() - began) / 500 + 2);
  expect(
    digests.map((digest) => JSON.stringify(digest).length).filter((bytes) => bytes > 100),
  ).toEqual([]);
});

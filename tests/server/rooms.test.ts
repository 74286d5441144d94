// One suite for both databases, against the real program.

import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { RoomSummary } from "../../web/shell/online/turns/protocol.ts";
import { linuxTest } from "../support/linux-test.ts";
import { playThroughKills, quietMove, seatTwo, Visitor } from "../support/rooms.ts";
import { eventually, listen } from "./listening.ts";
import { refused, serveOn, useStores } from "./stores.ts";

const { stores, postgres } = useStores();

type Seated = Awaited<ReturnType<typeof seatTwo>>;

async function playMoves({ room, black, white }: Seated, moves: string, firstPly = 0) {
  for (const [offset, move] of moves.split(" ").entries()) {
    const ply = firstPly + offset;
    expect(await (ply % 2 ? white : black).act(room, "move", { move, ply })).toMatchObject({
      status: 200,
    });
  }
}

describe.each(stores)("on %s", (_name, newDatabase) => {
  const start = async (...args: string[]) => serveOn(await newDatabase(), ...args);

  test("two play a game to its end, and a listener hears all of it from wherever it resumes", async () => {
    const server = await start();
    const name = `<b>"'); DROP TABLE rooms; -- 오목`;
    const game = await seatTwo(server, { name });
    const live = await listen(game.white, game.room);
    await playMoves(game, "H8 a1 i8 a2 j8 a3 k8 a4 l8");

    const state = await game.state();
    expect(v.parse(RoomSummary, state)).toMatchObject({ names: [name, ""], score: [1, 0] });
    expect(state).toMatchObject({ seq: 11, result: "black", reason: "five" });
    expect(state.moves).toEqual("h8 a1 i8 a2 j8 a3 k8 a4 l8".split(" "));
    expect(await game.white.act(game.room, "move", { move: "a5", ply: 9 })).toMatchObject(
      refused(409, "game.over"),
    );

    await eventually(live.ids).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    const late = await listen(new Visitor(server), game.room, 8);
    await eventually(late.events).toEqual(live.events().slice(8));
    await eventually(late.presence).toMatchObject({
      you: null,
      online: [false, true],
      spectators: 1,
    });
    live.close();
    await eventually(late.presence).toMatchObject({ online: [false, false] });
  });

  test("a spectator, a stranger and the player out of turn change nothing and learn no secret", async () => {
    const server = await start("--log-level", "info");
    const { room, black, white, state } = await seatTwo(server);
    const stranger = new Visitor(server);
    const heard = await listen(stranger, room);
    const move = { move: "h8", ply: 0 };
    const nobody = await fetch(`${server.url}api/rooms/${room}/actions`, {
      method: "POST",
      body: "{}",
    });

    expect(nobody.status).toBe(401);
    expect(await stranger.send(`/${room}/join`, {})).toMatchObject(refused(409, "room.full"));
    expect(await stranger.act(room, "move", move)).toMatchObject(refused(403, "room.no_seat"));
    expect(await stranger.act(room, "resign")).toMatchObject(refused(403, "room.no_seat"));
    expect(await white.act(room, "move", move)).toMatchObject(refused(409, "room.not_your_turn"));
    expect(await black.act(room, "move", { ...move, ply: 2 })).toMatchObject(
      refused(409, "room.wrong_ply"),
    );
    expect(await black.act(room, "move", { ...move, move: "z9" })).toMatchObject(
      refused(400, "omok.off_board"),
    );
    expect(await black.act("nowhere", "resign")).toMatchObject(refused(404, "room.not_found"));
    expect(await white.send(`/${room}/join`, {})).toEqual({
      status: 200,
      body: { color: "white" },
    });
    expect(await state()).toMatchObject({ seq: 2, moves: [], result: "open" });

    await eventually(heard.ids).toEqual([1, 2]);
    const everything = JSON.stringify(await state()) + heard.text() + server.log();
    for (const { secret } of [black, white]) {
      expect(everything).not.toContain(secret);
      expect(everything).not.toContain(createHash("sha256").update(secret).digest("base64"));
    }
  });

  test("a retry is harmless, and a move from before a takeback is refused", async () => {
    const game = await seatTwo(await start());
    const { room, black, white, state } = game;
    const first = { id: "same", move: "h8", ply: 0 };
    expect((await black.act(room, "move", first)).body).toEqual({ seq: 3 });
    expect((await white.act(room, "move", { id: "same", move: "i9", ply: 1 })).body).toEqual({
      seq: 4,
    });
    await black.act(room, "takeback");
    expect(await black.act(room, "accept")).toMatchObject(refused(409, "room.no_offer"));
    await white.act(room, "accept");

    expect(await black.act(room, "move", first)).toEqual({ status: 200, body: { seq: 3 } });
    expect(await black.act(room, "move", { move: "a1", ply: 0, after: 2 })).toMatchObject(
      refused(409, "room.stale"),
    );
    expect(await state()).toMatchObject({ seq: 6, moves: [] });
    expect((await black.act(room, "move", { move: "a1", ply: 0, after: 6 })).status).toBe(200);
  });

  test("a draw, a resignation and a rematch keep the score and swap the colors", async () => {
    const { room, black: host, white: guest, state } = await seatTwo(await start());
    await host.act(room, "draw");
    await guest.act(room, "decline");
    await guest.act(room, "draw");
    await host.act(room, "accept");
    expect(await state()).toMatchObject({ result: "draw", reason: "agreement", score: [0.5, 0.5] });

    await Promise.all([host.act(room, "rematch"), guest.act(room, "rematch")]);
    expect((await guest.send(`/${room}/join`, {})).body).toEqual({ color: "black" });
    expect((await guest.act(room, "move", { move: "h8", ply: 0 })).status).toBe(200);
    await host.act(room, "resign");
    expect(await state()).toMatchObject({
      game: 2,
      result: "black",
      reason: "resignation",
      score: [0.5, 1.5],
    });
  });

  test("a room plays a tournament's opening, with offers and passes", async () => {
    const server = await start();
    const {
      room,
      black: host,
      white: guest,
      state,
    } = await seatTwo(server, { rule: "renju", opening: "soosorv8" });
    const play = async (player: typeof host, ...moves: string[]) => {
      const statuses = [];
      for (const move of moves) {
        const ply = ((await state()).moves as string[]).length;
        statuses.push((await player.act(room, "move", { move, ply })).status);
      }
      return statuses;
    };
    await play(host, "h8", "h9", "h7");
    await play(guest, "black");
    await play(host, "h6", "offer2");
    expect(await play(guest, "black", "g8", "i7", "g9")).toEqual([200, 200, 409, 200]);
    await play(host, "g9", "pass");
    await play(guest, "pass");
    expect(await state()).toMatchObject({
      moves: ["h8", "h9", "h7", "h6", "g9"],
      history: expect.arrayContaining(["offer:g8", "offer:g9"]),
      result: "draw",
      reason: "passes",
    });
  });

  test("the engine judges Swap2 and forbidden moves", async () => {
    const server = await start();
    const { room, black: host, white: guest, state } = await seatTwo(server, { opening: "swap2" });
    for (const [ply, move] of ["h8", "h9", "c3"].entries())
      await host.act(room, "move", { move, ply });
    await guest.act(room, "move", { move: "black", ply: 3 });
    expect((await host.act(room, "move", { move: "a1", ply: 3 })).status).toBe(200);
    await host.act(room, "resign");
    expect(await state()).toMatchObject({
      moves: ["h8", "h9", "c3", "a1"],
      result: "black",
      winner: 1,
    });

    const renju = await seatTwo(server, { rule: "renju" });
    await playMoves(renju, "g8 a1 h8 c1 i9 e1 i10 g1 i8");
    expect(await renju.state()).toMatchObject({ result: "white", reason: "foul" });
  });

  test("a move against the flag's fall either stands or loses, never both", async () => {
    const server = await start();
    const race = async (lead: number) => {
      const game = await seatTwo(server, { clock: { seconds: 2 } });
      await playMoves(game, "h8 i9");
      const { clock } = v.parse(RoomSummary, await game.state());
      await sleep((clock?.since ?? 0) + 2000 - lead - Date.now());
      const { status } = await game.black.act(game.room, "move", { move: "a1", ply: 2 });
      await eventually(async () => (await game.state()).reason).toBe("time");
      const outcome = status === 200 ? { seq: 6, result: "black" } : { seq: 5, result: "white" };
      expect(await game.state()).toMatchObject(outcome);
      return status;
    };
    expect((await Promise.all([-50, -2, 0, 2, 5, 10, 50, 1000].map(race)))[0]).toBe(409);
  });

  test("a clock gains its increment, and its deadline outlives the process", async () => {
    const database = await newDatabase();
    const first = await serveOn(database);
    const game = await seatTwo(first, { clock: { seconds: 4, increment: 60 } });
    await playMoves(game, "h8 i9");
    const last = () => game.black.act(game.room, "move", { id: "last", move: "a1", ply: 2 });
    await last();
    await first.stop("SIGKILL");
    game.black.server = await serveOn(database);
    const heard = await listen(game.black, game.room, 5);
    await eventually(heard.events).toMatchObject([{ type: "time", result: "black" }]);
    const [blackLeft, whiteLeft] = heard.events()[0].clock?.left ?? [];
    expect([blackLeft > 60_000, whiteLeft]).toEqual([true, 0]);
    expect((await last()).body).toEqual({ seq: 5 });
  });

  test("no acknowledged move is lost to kill -9", async () => {
    const database = await newDatabase();
    const moments = [0.9, 0.2, 0.6, 1];
    const { acknowledged } = await playThroughKills(
      () => serveOn(database),
      4,
      () => moments.pop() ?? 0,
    );
    expect(acknowledged).toBeGreaterThan(0);
  });

  test("two who want the same rules are paired, and nobody else", async () => {
    const server = await start();
    const [ann, bo, cy, di] = Array.from({ length: 4 }, () => new Visitor(server));
    const search = async (who: Visitor, fields: object = {}) =>
      (await who.ask("pairings", { id: "first", rule: "renju", ...fields })).body.room;
    expect(await search(di)).toBe(null);
    expect(await search(di, { withdraw: true })).toBe(null);
    expect([await search(ann), await search(ann, { id: "other tab" })]).toEqual([null, null]);
    expect(await search(ann, { id: "other tab", withdraw: true })).toBe(null);
    expect(await search(cy, { size: 19 })).toBe(null);

    const room = await search(bo);
    expect([await search(ann), await search(bo), await search(di)]).toEqual([room, room, null]);
    const { names, setup, full, clock } = v.parse(RoomSummary, (await cy.send(`/${room}`)).body);
    expect({ setup, full, seconds: clock?.initial }).toEqual({
      setup: "15 renju",
      full: true,
      seconds: 300_000,
    });
    expect(new Set(names.filter((name) => /^\w+ \w+$/.test(name))).size).toBe(2);
    const colors = [ann, bo].map(async (who) => (await who.send(`/${room}/join`, {})).body.color);
    expect((await Promise.all(colors)).sort()).toEqual(["black", "white"]);

    await sleep(5500);
    expect(await search(ann, { id: "second" })).toBe(null);
  });

  test("a room expires after its last event", async () => {
    const server = await start("--keep-rooms", "1");
    const host = new Visitor(server);
    const { room } = (await host.send("", {})).body;
    await eventually(async () => (await host.send(`/${room}`)).status).toBe(404);
  });
});

linuxTest(
  "two processes on PostgreSQL share a room, through the death of one and of the database",
  async () => {
    const database = await postgres().create();
    const [one, two] = await Promise.all([serveOn(database), serveOn(database)]);
    const game = await seatTwo(one, {}, two);
    const { room, black, white } = game;
    const moves = (from: number, count: number) =>
      Array.from({ length: count }, (_, offset) => quietMove(from + offset)).join(" ");
    const [atOne, atTwo] = await Promise.all([listen(black, room), listen(white, room)]);
    await playMoves(game, moves(0, 4));
    await eventually(() => [atOne.ids().length, atTwo.ids().length]).toEqual([6, 6]);
    await eventually(atOne.presence).toMatchObject({ you: 0, online: [true, true] });

    await postgres().stop();
    const fifth = { id: "fifth", move: quietMove(4), ply: 4 };
    expect(await black.act(room, "move", fifth)).toMatchObject(refused(503, "store.unavailable"));
    expect((await fetch(`${one.url}healthz`)).status).toBe(503);
    await postgres().start();
    expect((await black.act(room, "move", fifth)).body).toEqual({ seq: 7 });
    await eventually(() => [atOne.ids().length, atTwo.ids().length]).toEqual([7, 7]);
    expect(atTwo.events()).toEqual(atOne.events());

    await one.stop("SIGKILL");
    black.server = two;
    await playMoves(game, moves(5, 3), 5);
    expect((await game.state()).moves).toEqual(moves(0, 8).split(" "));
    await eventually(atTwo.presence).toMatchObject({ online: [false, true] });
  },
);

linuxTest("of two processes that start at once, exactly one wins each race", async () => {
  const database = await postgres().create();
  const [one, two] = await Promise.all([serveOn(database), serveOn(database)]);
  const statuses = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();
  for (let round = 0; round < 10; round += 1) {
    const host = new Visitor(one);
    const { room } = (await host.send("", { color: "black" })).body;
    const joins = [one, two].map((server) => new Visitor(server).send(`/${room}/join`, {}));
    expect(statuses(await Promise.all(joins))).toEqual([200, 409]);
    const moves = [one, two].map((server, index) => {
      host.server = server;
      return host.act(`${room}`, "move", { move: ["a1", "b1"][index], ply: 0 });
    });
    const answers = await Promise.all(moves);
    expect(statuses(answers)).toEqual([200, 409]);
    expect((await host.send(`/${room}`)).body.moves).toEqual([
      answers[0].status === 200 ? "a1" : "b1",
    ]);
  }
  expect(one.log() + two.log()).toBe("");
});

// Only time in which the server serves decides a game or deletes a room.

import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { RoomSummary } from "../../web/shell/online/turns/protocol.ts";
import { scratchFolder } from "../support/cli.ts";
import { gather } from "../support/races.ts";
import { type Address, seatTwo } from "../support/rooms.ts";
import { eventually, listen } from "./listening.ts";
import { serveOn, useStores } from "./stores.ts";
import { ask, launch, logOf, makeSite } from "./support.ts";

const { stores, postgres } = useStores();
const [FAKETIME] = globSync("/usr/lib/*/faketime/libfaketimeMT.so.1");
const CLOCK = 5000;

/** A game in which Black's clock is running. */
async function timedGame(server: Address, seconds = CLOCK / 1000) {
  const game = await seatTwo(server, { clock: { seconds } });
  await game.black.act(game.room, "move", { move: "h8", ply: 0 });
  await game.white.act(game.room, "move", { move: "i9", ply: 1 });
  const playOn = () => game.black.act(game.room, "move", { move: "a1", ply: 2 });
  return { ...game, playOn };
}

describe.each(stores)("on %s", (_name, newDatabase) => {
  test("time in which no process ran is given back, in a game and in a race", async () => {
    const database = await newDatabase();
    const first = await serveOn(database);
    const address = { url: first.url };
    const { race, players, state: standings, start } = await gather([address], 1);
    await start();
    const { state, playOn } = await timedGame(address);
    await first.stop("SIGKILL");
    await sleep(CLOCK + 500);
    address.url = (await serveOn(database)).url;

    const { clock } = v.parse(RoomSummary, await state());
    expect((clock?.since ?? 0) + CLOCK).toBeGreaterThan(Date.now());
    await players[0].act(race, "moves", { from: 0, moves: ["L", "L"] });
    expect((await playOn()).status).toBe(200);
    expect((await standings()).players[0].time).toBeLessThan(CLOCK);
  });

  // The sanitizers intercept the same calls.
  test.skipIf(!FAKETIME || process.env.QUADRILLE_PRESET)(
    "a jump of the system's clock decides and deletes nothing",
    async () => {
      const shift = join(scratchFolder(), "shift");
      const env = {
        LD_PRELOAD: FAKETIME,
        FAKETIME_TIMESTAMP_FILE: shift,
        FAKETIME_NO_CACHE: "1",
        FAKETIME_DONT_FAKE_MONOTONIC: "1",
        QUADRILLE_DB: await newDatabase(),
      };
      const serveShifted = (by: string) => {
        writeFileSync(shift, by);
        return launch(["--port", "0", "--site", makeSite()], { env });
      };
      const first = await serveShifted("+0");
      const address = { url: first.url };
      const { room, black, state, playOn } = await timedGame(address, 300);
      const heard = await listen(black, room);

      for (const minutes of [10, -10]) {
        writeFileSync(shift, `${minutes > 0 ? "+" : ""}${minutes}m`);
        await eventually(() =>
          Math.round(((heard.presence()?.now ?? 0) - Date.now()) / 60_000),
        ).toBe(minutes);
      }
      await first.stop();
      const ahead = await serveShifted("+40d");
      await sleep(1500);
      await ahead.stop();
      address.url = (await serveShifted("+0")).url;

      expect((await playOn()).status).toBe(200);
      const { clock } = v.parse(RoomSummary, await state());
      expect(clock?.left[0]).toBeGreaterThan(240_000);
      expect(clock?.left[0]).toBeLessThan(300_000);
    },
  );
});

test("a stalled PostgreSQL is reported, costs no clock, and does not keep the server from stopping", async ({
  onTestFinished,
}) => {
  const database = await postgres().create();
  const [server, other] = await Promise.all([serveOn(database), serveOn(database)]);
  const { room, black, playOn } = await timedGame(server);
  onTestFinished(() => postgres().signal("SIGCONT"));
  await postgres().signal("SIGSTOP");

  const [health, shown] = await Promise.all([ask(server, "/healthz"), black.send(`/${room}`)]);
  expect([health.status, shown.status, (await ask(server, "/")).status]).toEqual([503, 503, 200]);
  await eventually(() => logOf(server)).toMatchObject([
    { event: "store_failed", cause: expect.stringContaining("does not answer") },
  ]);
  expect(await other.stop()).toBe(0);
  await sleep(CLOCK / 2);

  await postgres().signal("SIGCONT");
  await eventually(async () => (await ask(server, "/healthz")).status).toBe(200);
  expect((await playOn()).status).toBe(200);
});

test("the clock runs on while another process serves", async () => {
  const database = await postgres().create();
  const [one, two] = await Promise.all([serveOn(database), serveOn(database)]);
  const { black, state } = await timedGame(one, 2);
  await one.stop("SIGKILL");
  black.server = two;
  await eventually(state).toMatchObject({ reason: "time", result: "white" });
});

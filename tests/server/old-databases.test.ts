// Every release opens what earlier ones stored. Each folder of fixtures holds the dumps of one schema
// version, and what its release answered about their rooms. Add folders, and never change one.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { RoomSummary } from "../../web/shell/online/turns/protocol.ts";
import { scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";
import { startPostgres } from "../support/postgres.ts";
import { gather, Racer } from "../support/races.ts";
import { Visitor } from "../support/rooms.ts";
import { eventually, listen } from "./listening.ts";
import { serve } from "./support.ts";

type Stored = { room: string; summary: { seq: number; history: string[] } };
type Rooms = Record<"waiting" | "open" | "finished" | "takeback" | "rematch" | "timed", Stored>;

const FIXTURES = join(root, "tests/fixtures/database");

const RESTORERS = {
  async sqlite(dump: string) {
    const file = join(scratchFolder(), "rooms.sqlite");
    const database = new DatabaseSync(file);
    database.exec(readFileSync(dump, "utf8"));
    database.close();
    return file;
  },
  async postgres(dump: string) {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    return postgres.create(dump);
  },
};

async function expectWhole(host: Visitor, { room, summary }: Stored) {
  expect((await host.send(`/${room}`)).body).toMatchObject(summary);
  const heard = await listen(host, room);
  await eventually(heard.presence).toMatchObject({ you: 0 });
  expect(heard.ids()).toEqual(Array.from({ length: summary.seq }, (_, index) => index + 1));
  let history: string[] = [];
  for (const { move, length } of heard.events())
    history = history.concat(move ?? []).slice(0, length);
  expect(history).toEqual(summary.history);
}

const cases = readdirSync(FIXTURES).flatMap((version) =>
  (["sqlite", "postgres"] as const).map((store) => ({ version, store })),
);

test.for(cases)("schema $version on $store opens whole, and play goes on", async (fixture) => {
  const name = join(FIXTURES, fixture.version, fixture.store);
  const database = await RESTORERS[fixture.store](`${name}.sql`);
  const server = await serve({}, "--db", database);
  const [host, guest] = ["h", "g"].map((letter) => new Visitor(server, letter.repeat(32)));
  const { timed, ...untimed }: Rooms = JSON.parse(readFileSync(`${name}.json`, "utf8"));
  for (const stored of Object.values(untimed)) await expectWhole(host, stored);

  const { waiting, open, finished, takeback, rematch } = untimed;
  const state = async ({ room }: Stored) => (await host.send(`/${room}`)).body;
  expect((await guest.send(`/${waiting.room}/join`, {})).body).toEqual({ color: "white" });

  await guest.act(open.room, "accept");
  expect(await state(open)).toMatchObject({ result: "draw", reason: "agreement" });

  await Promise.all([host, guest].map((player) => player.act(finished.room, "rematch")));
  expect(await state(finished)).toMatchObject({ game: 2, moves: [], score: [1, 0] });

  const undone = { move: "a1", ply: 2, after: 4 };
  const retry = await host.act(takeback.room, "move", { ...undone, id: "action-3" });
  expect(retry.body).toEqual({ seq: 5 });
  expect((await host.act(takeback.room, "move", undone)).body.code).toBe("room.stale");
  await host.act(takeback.room, "move", { move: "b2", ply: 2 });
  expect((await state(takeback)).moves).toEqual(["h8", "i9", "b2"]);

  await host.act(rematch.room, "move", { move: "d4", ply: 1 });
  expect(await state(rematch)).toMatchObject({ game: 2, moves: ["c3", "d4"] });

  // It had a minute left when its server stopped, and has most of that still.
  await host.act(timed.room, "move", { move: "a1", ply: 2 });
  const { clock } = v.parse(RoomSummary, await state(timed));
  expect(clock?.left[0]).toBeGreaterThan(20_000);
  expect(clock?.left[0]).toBeLessThan(65_000);

  const { race, players, start } = await gather([server], 1);
  await start();
  expect((await players[0].act(race, "moves", { from: 0, moves: ["L"] })).status).toBe(200);
  expect(server.log()).toBe("");
});

const withRaces = cases.filter(({ version, store }) =>
  existsSync(join(FIXTURES, version, `${store}-races.json`)),
);

test.for(withRaces)(
  "the races of schema $version on $store open whole, and go on",
  async (fixture) => {
    const name = join(FIXTURES, fixture.version, fixture.store);
    const server = await serve({}, "--db", await RESTORERS[fixture.store](`${name}.sql`));
    const [host, slower] = ["h", "k"].map((letter) => new Racer(server, letter.repeat(32)));
    const races = JSON.parse(readFileSync(`${name}-races.json`, "utf8"));
    for (const { race, summary } of [races.waiting, races.running, races.over])
      expect((await host.send(`/${race}`)).body).toMatchObject(summary);

    await slower.act(races.running.race, "moves", { from: 1, moves: ["L"] });
    expect((await host.send(`/${races.running.race}`)).body).toMatchObject({
      state: "over",
      players: [{ place: 1 }, { place: 2 }],
    });
    expect((await host.act(races.waiting.race, "start")).status).toBe(200);
  },
);

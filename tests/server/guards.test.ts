import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, globSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { site } from "../support/paths.ts";
import { gather } from "../support/races.ts";
import { quietMove, seatTwo, Visitor } from "../support/rooms.ts";
import { eventually, listen } from "./listening.ts";
import { ask, dial, launch, logOf, makeSite, serve } from "./support.ts";

test("a bad request is refused by its field", async () => {
  const visitor = new Visitor(await serve());
  for (const [body, cause] of [
    [{ size: 27 }, '"size" must be a whole number from 5 to 26'],
    [{ size: "15" }, '"size"'],
    [{ rule: "go" }, "go"],
    [{ color: "red" }, "black, white, random"],
    [{ name: "가".repeat(41) }, "40 characters"],
    [{ name: "a\u0000b" }, "control characters"],
    [{ clock: { seconds: 0 } }, '"seconds"'],
    [{ clock: 5 }, "object"],
    [[], "object"],
  ] as const) {
    expect(await visitor.send("", body)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  }
  const { room } = (await visitor.send("", { name: "가".repeat(40), color: "black" })).body;
  expect((await visitor.act(`${room}`, "cheat")).status).toBe(400);
  expect((await visitor.act(`${room}`, "move", { move: "h8" })).body.message).toContain('"ply"');
  expect((await visitor.act(`${room}`, "move", { move: "h8", ply: 0 })).body.code).toBe(
    "room.waiting",
  );
  expect((await visitor.send("/a/b/c")).body.code).toBe("http.no_route");
});

test("a disk that takes no more gives 503, acknowledges nothing, and recovers", async () => {
  const server = await serve({}, "--db", join(scratchFolder(), "rooms.sqlite"));
  const { room, black, state } = await seatTwo(server);
  const limitFiles = (bytes: string) =>
    execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  limitFiles("0");
  expect((await black.act(room, "move", { move: "h8", ply: 0 })).status).toBe(503);
  expect(server.log()).toContain("store_failed");
  limitFiles("unlimited");
  expect(await state()).toMatchObject({ seq: 2, moves: [] });
  expect((await black.act(room, "move", { move: "a1", ply: 0 })).body).toEqual({ seq: 3 });
});

test("a disk that fills up gives 503, and play goes on once there is room", async ({ skip }) => {
  const disk = scratchFolder();
  const mount = `mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"`;
  const through = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk];
  const env = { PATH: process.env.PATH ?? "", QUADRILLE_DB: join(disk, "rooms.sqlite") };
  const [unshare, ...words] = through;
  skip(spawnSync(unshare, [...words, "true"]).status !== 0, "a small disk cannot be mounted here");

  const server = await launch(["--port", "0", "--site", makeSite()], { through, env });
  const { room, black, white, state } = await seatTwo(server);
  const heard = await listen(white, room);
  const play = (ply: number) =>
    (ply % 2 ? white : black).act(room, "move", { id: `${ply}`, move: quietMove(ply), ply });
  const ballast = `/proc/${server.pid}/root${disk}/ballast`;
  expect(() => writeFileSync(ballast, Buffer.alloc(2 << 20))).toThrow("ENOSPC");

  // The files may have a little room left within them.
  let stored = 0;
  while ((await play(stored)).status === 200) stored += 1;
  expect(await play(stored)).toMatchObject({ status: 503, body: { code: "store.unavailable" } });
  expect((await ask(server, "/")).text).toBe("home");
  expect(server.log()).toContain("disk is full");

  rmSync(ballast);
  expect((await state()).moves).toHaveLength(stored);
  expect((await play(stored)).body).toEqual({ seq: stored + 3 });
  await eventually(heard.ids).toEqual(Array.from({ length: stored + 3 }, (_, index) => index + 1));
});

test("SQLite's log stays short under constant writing, and loses nothing by it", async () => {
  const database = join(scratchFolder(), "rooms.sqlite");
  const server = await serve({}, "--db", database, "--rate-limit", "0");
  const { room, black } = await seatTwo(server);
  // Each commit logs five pages or more, which makes 60 MB.
  const RENAMES = 3000;
  for (let done = 0; done < RENAMES; done += 1) await black.act(room, "name", { name: `${done}` });
  expect(statSync(`${database}-wal`).size).toBeLessThan(48e6);

  await server.stop("SIGKILL");
  black.server = await serve({}, "--db", database);
  const heard = await listen(black, room);
  await eventually(() => heard.ids().length).toBe(RENAMES + 2);
}, 600_000); // A slow disk syncs that often in minutes.

test("rooms are kept in the user's data folder, and a later release's database is left alone", async () => {
  const home = scratchFolder();
  const start = () =>
    launch(["--port", "0", "--site", makeSite()], { env: { HOME: home, QUADRILLE_DB: "" } });
  const first = await start();
  await seatTwo(first);
  expect(await first.stop()).toBe(0);

  const database = new DatabaseSync(join(home, ".local/share/quadrille/rooms.sqlite"));
  expect(database.prepare("SELECT seq FROM rooms").all()).toEqual([{ seq: 2 }]);
  database.exec("INSERT INTO migrations VALUES (99)");
  database.close();
  const second = await start();
  expect((await ask(second, "/healthz")).status).toBe(503);
  expect((await ask(second, "/")).status).toBe(200);
  await eventually(second.log).toContain("schema version 99");
});

test("a database's password stays out of the log", async () => {
  const server = await serve({}, "--db", "postgresql://user:hunter2%zz@/rooms?host=/nonexistent");
  await eventually(server.log).toContain("store_failed");
  expect(server.log()).not.toContain("hunter2");
});

test("each address has its rate, and only a named proxy may speak for others", async () => {
  const statuses = async (...args: string[]) => {
    const server = await serve({}, "--rate-limit", "1", ...args);
    const from = (n: number) => ask(server, "/", { "x-forwarded-for": `forged, client-${n}` });
    return new Set(
      (await Promise.all(Array.from({ length: 40 }, (_, n) => from(n)))).map(
        ({ status }) => status,
      ),
    );
  };
  expect(await statuses()).toEqual(new Set([200, 429]));
  expect(await statuses("--trust-proxy", "127.0.0.1")).toEqual(new Set([200]));
});

test("an IPv6 listener knows an IPv4 client, such as a proxy, by its usual address", async ({
  skip,
}) => {
  skip(!existsSync("/proc/net/if_inet6"), "there is no IPv6 here");
  const server = await serve({}, "--host", "::ffff:127.0.0.1", "--log-level", "info");
  await ask(server, "/");
  await eventually(() => logOf(server)[1]).toMatchObject({ event: "request", peer: "127.0.0.1" });
});

test("a class may open its rooms at once, but one address not without end", async () => {
  const visitor = new Visitor(await serve());
  let opened = 0;
  while (opened < 1000 && (await visitor.send("", {})).status === 201) opened += 1;
  expect(opened).toBeGreaterThanOrEqual(300);
  expect(opened).toBeLessThan(400);
});

test("only a named origin may use the rooms from another site", async () => {
  const server = await serve({}, "--allow-origin", "https://school.example");
  const preflight = async (origin: string) =>
    (await ask(server, "/api/rooms", { origin }, "OPTIONS")).headers;
  expect(await preflight("https://school.example")).toMatchObject({
    "access-control-allow-origin": "https://school.example",
    "access-control-allow-headers": expect.stringContaining("Authorization"),
  });
  expect(await preflight("https://other.example")).not.toHaveProperty(
    "access-control-allow-origin",
  );
});

test("a listener that stops reading is dropped, while one that reads hears everything", async () => {
  const server = await serve({}, "--rate-limit", "0", "--timeout", "3");
  const { room, black, white } = await seatTwo(server);
  const streams = async () =>
    /^quadrille_streams (\d+)$/m.exec((await ask(server, "/metrics")).text)?.[1];
  const reading = await listen(black, room);
  const { socket } = await dial(server);
  socket
    .on("error", () => undefined)
    .pause()
    .write(`GET /api/rooms/${room}/events HTTP/1.1\r\nHost: x\r\n\r\n`);
  await eventually(streams).toBe("2");

  const RENAMES = 1500;
  const rename = { name: "😀".repeat(40) };
  for (let done = 0; done < RENAMES; done += 10) {
    await Promise.all(
      Array.from({ length: 10 }, (_, n) => (n % 2 ? black : white).act(room, "name", rename)),
    );
  }
  await eventually(streams).toBe("1");
  await eventually(() => reading.ids().length).toBe(RENAMES + 2);
  const late = await listen(white, room);
  await eventually(() => late.ids().length).toBe(RENAMES + 2);
  expect(await server.stop()).toBe(0);
  await reading.ended;
});

test("a hundred pupils behind one address fetch the whole site and race, under the defaults", async () => {
  const server = await launch(["--port", "0", "--site", site]);
  const files = globSync("**/*.*", { cwd: site }).filter((file) => !/\.(br|gz|csp)$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  const visit = async () => {
    const { socket, all } = await dial(server);
    const asks = files.map((file) => `HEAD /${file} HTTP/1.1\r\nHost: x\r\n\r\n`);
    socket.write(`${asks.join("")}HEAD / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
    return (await all()).match(/^HTTP\/1.1 200/gm)?.length;
  };
  expect(await Promise.all(Array.from({ length: 100 }, visit))).toEqual(
    Array(100).fill(files.length + 1),
  );

  const { race, players, state, start } = await gather([server], 100);
  await Promise.all(players.map((player) => listen(player, race)));
  await start();
  await Promise.all(
    players.map((player) => player.act(race, "moves", { from: 0, moves: ["L", "L"] })),
  );
  expect((await state()).state).toBe("over");
});

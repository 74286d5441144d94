// `./run bench server [PART]...` measures the named parts, or all of them. Everything stays on
// loopback. --released names the `quadrille` of an earlier release, to be measured beside this one.

import { execFileSync } from "node:child_process";
import {
  closeSync,
  fdatasyncSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { root, site } from "../../tests/support/paths.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { raceThroughKills } from "../../tests/support/races.ts";
import { playThroughKills } from "../../tests/support/rooms.ts";
import { launchServer, type Server } from "../../tests/support/server.ts";
import { runParts } from "../parts.ts";
import { Crowd, openTables, type Table } from "./load.ts";
import { RaceCrowd } from "./races.ts";

const ROOMS = 5000;
const RATE = 1000;
const SECONDS = 30;
/** Nearly a whole game, since the server holds more of a race as it goes on. */
const RACE_SECONDS = 100;
const KILLS = 100;
const SETTLING = 10_000;

// Beside the build, since the system's scratch folder may be in memory.
const folder = mkdtempSync(join(root, "build/bench-server-"));
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { released: { type: "string", default: process.env.QUADRILLE_RELEASED } },
});

let files = 0;
const newFile = () => join(folder, `${++files}.sqlite`);
const LIMITS = ["--rate-limit", "0", "--timeout", "300"];
const serveOn = (database: string, executable?: string) =>
  launchServer(["--port", "0", "--site", site, "--db", database, ...LIMITS], { executable });

function commitsASecond(): number {
  const COMMITS = 1000;
  const file = openSync(join(folder, "probe"), "w");
  const start = performance.now();
  for (let done = 0; done < COMMITS; done += 1) {
    writeSync(file, Buffer.alloc(4096));
    fdatasyncSync(file);
  }
  closeSync(file);
  return Math.round(COMMITS / ((performance.now() - start) / 1000));
}

const peakMegabytes = ({ pid }: Server): number =>
  Math.round(
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024,
  );

async function measure(title: string, tables: Table[], servers: Server[]) {
  const crowd = new Crowd(tables);
  await crowd.listen();
  // Setting up leaves this process garbage to collect and the disk pages to write: not the server's load.
  execFileSync("sync");
  await sleep(SETTLING);
  const { median, p99, p99OfSending, missing, refused } = await crowd.play(RATE, SECONDS);
  console.log(
    `${title}: median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms ` +
      `(the load's own lateness: ${p99OfSending.toFixed(1)} ms), ` +
      `${missing} moves missing, ${refused} refused, peak ${servers.map(peakMegabytes).join(" + ")} MB`,
  );
  return { median, p99, crowd };
}

/** Every `spacing`th room is played in, so the live rooms lie scattered among the stored ones. */
async function onSqlite(title: string, spacing = 1, executable?: string) {
  const server = await serveOn(newFile(), executable);
  const live = (await openTables(ROOMS * spacing, [server, server])).filter(
    (_, index) => index % spacing === 0,
  );
  const result = await measure(title, live, [server]);
  await server.stop();
  result.crowd.leave();
}

async function withTwoOnPostgres(work: (servers: [Server, Server]) => Promise<{ leave(): void }>) {
  const postgres = await startPostgres({ durable: true });
  try {
    const database = await postgres.create();
    const servers = await Promise.all([serveOn(database), serveOn(database)]);
    const crowd = await work(servers);
    await Promise.all(servers.map((server) => server.stop()));
    crowd.leave();
  } finally {
    await postgres.remove();
  }
}

async function race(
  title: string,
  servers: Server[],
  races = 300,
  players = 30,
  seconds = RACE_SECONDS,
) {
  const crowd = new RaceCrowd();
  await crowd.gather(servers, races, players);
  execFileSync("sync");
  const { median, p99, missing, refused, bytesAPlayer } = await crowd.run(seconds);
  console.log(
    `${races} races of ${players}, ${title}: median ${median} ms, 99th percentile ${p99} ms, ` +
      `${missing} missing, ${refused} refused, ${bytesAPlayer} bytes a second for each player, ` +
      `peak ${servers.map(peakMegabytes).join(" + ")} MB`,
  );
  return crowd;
}

async function raceOnSqlite(races?: number, players?: number, seconds?: number): Promise<void> {
  const server = await serveOn(newFile());
  const crowd = await race("SQLite", [server], races, players, seconds);
  await server.stop();
  crowd.leave();
}

async function throughKills(): Promise<void> {
  const database = newFile();
  const start = () => serveOn(database);
  const { acknowledged, unanswered } = await playThroughKills(start, KILLS, Math.random);
  console.log(
    `kill -9, ${KILLS} times: all ${acknowledged} acknowledged moves are stored once and in order; ` +
      `${unanswered} were stored but not yet answered, and their retries were harmless`,
  );
  const raced = await raceThroughKills(start, KILLS / 4, Math.random);
  console.log(`kill -9 in races, ${KILLS / 4} times: the same for all ${raced}`);
}

const parts = {
  released: async () => options.released && onSqlite("The release on SQLite", 1, options.released),
  sqlite: () => onSqlite("SQLite"),
  growth: () => onSqlite("SQLite, with ten times the rooms stored", 10),
  postgres: () =>
    withTwoOnPostgres(async (servers) => {
      const tables = await openTables(ROOMS, servers);
      return (await measure("PostgreSQL, two processes", tables, servers)).crowd;
    }),
  races: () => raceOnSqlite(),
  "races-postgres": () =>
    withTwoOnPostgres((servers) => race("PostgreSQL, two processes", servers)),
  async traffic() {
    for (const players of [10, 30, 100]) await raceOnSqlite(10, players, 10);
  },
  kills: throughKills,
};

try {
  console.log(
    `Omok: ${ROOMS} rooms, ${2 * ROOMS} streams, ${RATE} moves a second for ${SECONDS} s`,
  );
  console.log(`The disk alone: ${commitsASecond()} commits a second`);
  await runParts(parts, positionals);
} finally {
  rmSync(folder, { recursive: true });
}

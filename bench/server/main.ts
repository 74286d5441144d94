// ./run bench server [sqlite] [growth] [postgres] [kills]. Everything stays on loopback.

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
import { root, site } from "../../tests/support/paths.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { playThroughKills } from "../../tests/support/rooms.ts";
import { type Server, startServer } from "../../tests/support/server.ts";
import { Crowd, openTables, type Table } from "./load.ts";

const ROOMS = 5000;
const RATE = 1000;
const SECONDS = 30;
const KILLS = 100;
const SETTLING = 10_000;

// Beside the build, since the system's scratch folder may be in memory.
const folder = mkdtempSync(join(root, "build/bench-server-"));
const serveOn = (database: string) =>
  startServer(site, "--db", database, "--rate-limit", "0", "--timeout", "300");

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
async function onSqlite(spacing: number) {
  const server = await serveOn(join(folder, `rooms-${spacing}.sqlite`));
  const stored = ROOMS * spacing;
  const live = (await openTables(stored, [server, server])).filter(
    (_, index) => index % spacing === 0,
  );
  const result = await measure(`SQLite, ${stored} rooms stored`, live, [server]);
  await server.stop();
  result.crowd.leave();
  return result;
}

async function onPostgres(): Promise<void> {
  const postgres = await startPostgres({ durable: true });
  try {
    const database = await postgres.create();
    const servers = await Promise.all([serveOn(database), serveOn(database)]);
    const { crowd } = await measure(
      "PostgreSQL, two processes",
      await openTables(ROOMS, servers),
      servers,
    );
    await Promise.all(servers.map((server) => server.stop()));
    crowd.leave();
  } finally {
    await postgres.remove();
  }
}

async function throughKills(): Promise<void> {
  const start = () => serveOn(join(folder, "killed.sqlite"));
  const { acknowledged, unanswered } = await playThroughKills(start, KILLS, Math.random);
  console.log(
    `kill -9, ${KILLS} times: all ${acknowledged} acknowledged moves are stored once and in order; ` +
      `${unanswered} were stored but not yet answered, and their retries were harmless`,
  );
}

const parts = process.argv.slice(2);
const wants = (part: string) => parts.length === 0 || parts.includes(part);
try {
  console.log(`${ROOMS} rooms, ${2 * ROOMS} streams, ${RATE} moves a second for ${SECONDS} s`);
  console.log(`The disk alone: ${commitsASecond()} commits a second`);
  const few = wants("sqlite") || wants("growth") ? await onSqlite(1) : undefined;
  if (few && wants("growth")) {
    const many = await onSqlite(10);
    const [median, p99] = [many.median / few.median, many.p99 / few.p99].map((ratio) =>
      ratio.toFixed(2),
    );
    console.log(`Ten times the rooms: ${median}x the median, ${p99}x the 99th percentile`);
  }
  if (wants("postgres")) await onPostgres();
  if (wants("kills")) await throughKills();
} finally {
  rmSync(folder, { recursive: true });
}

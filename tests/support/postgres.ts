import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A PostgreSQL of our own, on a Unix socket in a scratch folder. Tests need no `durable` one. */
export async function startPostgres({ durable = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "quadrille-pg-"));
  const data = join(folder, "data");
  // PostgreSQL refuses to run as root. In a user namespace root looks like anybody.
  const disguise =
    process.getuid?.() === 0 ? ["unshare", "--user", "--map-user=1000", "--map-group=1000"] : [];
  const run = (...command: string[]) => {
    const [program = "", ...args] = [...disguise, ...command];
    return promisify(execFile)(program, args, { cwd: folder });
  };
  const options = `-k ${folder} -c listen_addresses= -c fsync=${durable ? "on" : "off"}`;
  const start = () =>
    run("pg_ctl", "-D", data, "-l", join(folder, "log"), "-w", "-o", options, "start");
  const stop = () => run("pg_ctl", "-D", data, "-w", "-m", "immediate", "stop");

  await run(
    "initdb",
    "-D",
    data,
    "-U",
    "test",
    "-A",
    "trust",
    "--no-sync",
    "--no-locale",
    "-E",
    "UTF8",
  );
  await writeFile(join(data, "pg_hba.conf"), "local all test trust\nlocal all all scram-sha-256\n");
  await start();
  let databases = 0;
  return {
    start,
    /** As a crash would stop it. */
    stop,
    /** Sends a signal to each of its processes. */
    async signal(name: "SIGSTOP" | "SIGCONT"): Promise<void> {
      const main = Number.parseInt(await readFile(join(data, "postmaster.pid"), "utf8"), 10);
      process.kill(main, name);
      for (const entry of (await readdir("/proc")).filter(Number)) {
        const status = await readFile(`/proc/${entry}/status`, "utf8").catch(() => "");
        if (status.includes(`\nPPid:\t${main}\n`)) process.kill(Number(entry), name);
      }
    },
    /** As the superuser. */
    execute: (sql: string) =>
      run("psql", "--no-psqlrc", "-h", folder, "-U", "test", "-c", sql, "postgres"),
    urlOf: (database: string, user = "test") => `postgresql://${user}@/${database}?host=${folder}`,
    /** The URL of a new database: empty, or as the SQL in the file `dump` leaves it. */
    async create(dump?: string): Promise<string> {
      const name = `rooms${++databases}`;
      await run("createdb", "-h", folder, "-U", "test", name);
      const url = `postgresql://test@/${name}?host=${folder}`;
      if (dump) await run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", dump, url);
      return url;
    },
    async remove(): Promise<void> {
      await stop().catch(() => undefined);
      await rm(folder, { recursive: true });
    },
  };
}

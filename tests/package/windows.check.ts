// What only the Windows package must show. The programs' usual tests run under Wine beside these.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { program, root } from "../support/paths.ts";
import { launchServer } from "../support/server.ts";
import { windowsTree } from "./wine.ts";

async function serve(...args: string[]) {
  const server = await launchServer(["--port", "0", ...args]);
  onTestFinished(() => server.stop());
  return server;
}

test("files with Korean names are read, replaced and named in errors", () => {
  const folder = join(scratchFolder(), "오목 기보");
  mkdirSync(folder);
  const [game, out, missing] = ["대국.txt", "결과.sgf", "없음.txt"].map((name) =>
    join(folder, name),
  );
  writeFileSync(game, "h8i9\r\n");
  writeFileSync(out, "old");
  expect(quadrille(["omok", "convert", "--to", "sgf", "--out", out, game]).status).toBe(0);
  expect(readFileSync(out, "utf8")).toContain(";B[hh];W[ig]");
  expect(readdirSync(folder).sort()).toEqual(["결과.sgf", "대국.txt"]);
  expect(quadrille(["omok", "judge", missing]).stderr).toContain("없음.txt: cannot be read");
});

test("the server finds its site, and keeps its rooms, in folders with Korean names", async () => {
  const database = join(scratchFolder(), "우리 반/방.sqlite");
  const { url } = await serve("--db", database);
  expect(await (await fetch(`${url}sudoku/`)).text()).toContain("Sudoku");
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  expect(readdirSync(join(database, ".."))).toContain("방.sqlite");
});

test("Host a class serves the site, and keeps its rooms in the user's folder", async () => {
  const run = join(scratchFolder(), "run");
  const script = readFileSync(program("quadrille"), "utf8");
  writeFileSync(run, script.replace(/exec .*/, `exec wine cmd /c 'Host a class.cmd'`), {
    mode: 0o755,
  });
  const host = spawn(run, {
    cwd: windowsTree,
    env: { PATH: process.env.PATH, QUADRILLE_PORT: "0" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [, prefix = ""] = /WINEPREFIX='(.*?)'/.exec(script) ?? [];
  onTestFinished(() => host.kill());
  const [printed] = await once(host.stdout, "data");
  const [, port] = /http:\/\/[\d.]+:(\d+)/.exec(`${printed}`) ?? [];
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  expect(
    globSync("drive_c/users/*/AppData/Local/Quadrille/rooms.sqlite", { cwd: prefix }),
  ).toHaveLength(1);
});

test("no name that Windows reads in its own way leads to a file", async () => {
  const { url } = await serve();
  for (const path of [
    "c:/windows/win.ini",
    "index.html::$DATA",
    "index.html.",
    "INDEX~1.HTM",
    "nul",
    "%ff",
  ])
    expect((await fetch(url + path)).status, path).toBe(404);
});

test("a second server cannot take the port of the first", async () => {
  const { port } = await serve();
  await expect(launchServer(["--port", `${port}`])).rejects.toThrow(/cannot listen/);
});

test("PostgreSQL is refused, with what to do instead", async () => {
  await expect(serve("--db", "postgresql://localhost/quadrille")).rejects.toThrow(
    /no PostgreSQL.*SQLite/,
  );
});

test("the tournament engine is one file, and searches the same nodes as on Linux", () => {
  const folder = scratchFolder();
  const script = readFileSync(program("pbrain-quadrille"), "utf8").replace(
    `${windowsTree}/bin`,
    folder,
  );
  writeFileSync(join(folder, "run"), script, { mode: 0o755 });
  cpSync(join(windowsTree, "bin/pbrain-quadrille.exe"), join(folder, "pbrain-quadrille.exe"));
  const input = "START 15\r\nINFO timeout_turn 60000\r\nINFO max_node 50000\r\nTURN 7,7\r\nEND\r\n";
  const onLinux = execFileSync(join(root, "build/native/bin/pbrain-quadrille"), {
    input,
    encoding: "utf8",
  });
  expect(onLinux).toContain("nodes");
  expect(spawnSync(join(folder, "run"), { input, encoding: "utf8" }).stdout).toBe(onLinux);
});

test("the licenses cover the libraries, and no program names the checkout", () => {
  const licenses = readFileSync(
    join(windowsTree, "share/doc/quadrille/licenses-programs.txt"),
    "utf8",
  );
  for (const name of ["icu", "libsqlite", "libstdcxx", "winpthreads", "cli11"])
    expect(licenses).toMatch(RegExp(`^\\S*${name}\\S* \\d`, "m"));
  for (const name of readdirSync(join(windowsTree, "bin")))
    expect(readFileSync(join(windowsTree, "bin", name)).includes(root), name).toBe(false);
});

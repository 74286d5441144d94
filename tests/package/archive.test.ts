import { execFileSync, spawnSync } from "node:child_process";
import {
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { copyInto } from "../../tools/package/prefix.ts";
import { scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";
import { startPostgres } from "../support/postgres.ts";
import { seatTwo } from "../support/rooms.ts";
import { launchServer } from "../support/server.ts";

const scratch = mkdtempSync(join(tmpdir(), "quadrille-"));
const tree = join(scratch, "unpacked elsewhere");

beforeAll(() => {
  const archives = globSync("build/package/*.tar.gz", { cwd: root });
  expect(archives, "./run package makes it").toHaveLength(1);
  mkdirSync(tree);
  execFileSync("tar", ["-xzf", join(root, ...archives), "--strip-components=1", "-C", tree]);
});
afterAll(() => rmSync(scratch, { recursive: true }));

const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

/** A script that runs `program` where an empty folder covers the checkout and its toolchain. */
function withoutCheckout(program: string): string {
  const script = join(scratchFolder(), "run");
  const inside = 'mount -t tmpfs none "$0" && cd / && exec "$@"';
  const command = `unshare --map-root-user --mount sh -c '${inside}' '${root}' '${program}' "$@"`;
  writeFileSync(script, `#!/bin/sh\nPATH=/usr/bin:/bin exec ${command}\n`, { mode: 0o755 });
  return script;
}

test("no file names the checkout", () => {
  const files = filesUnder(tree);
  expect(files).toContain("lib/quadrille/libcrypto.so.3");
  expect(files.filter((file) => readFileSync(join(tree, file)).includes(root))).toEqual([]);
});

test.each(["quadrille", "pbrain-quadrille"])("%s needs only glibc from its host", (name) => {
  const listing = execFileSync("ldd", [join(tree, "bin", name)], { encoding: "utf8" });
  const fromHost = listing.split("\n").filter((line) => line !== "" && !line.includes(tree));
  const glibc = /^\s*(lib(c|m|dl|rt|pthread|resolv)|linux-vdso|\/lib64\/ld-linux-x86-64)\.so/;
  expect(fromHost.join()).toContain("libc.so");
  for (const line of fromHost) expect(line).toMatch(glibc);
});

test("the manual, the completions and the licenses go with it", () => {
  expect(filesUnder(tree)).toEqual(
    expect.arrayContaining([
      "share/man/man1/quadrille.1",
      "share/bash-completion/completions/quadrille",
      "share/zsh/site-functions/_quadrille",
      "share/fish/vendor_completions.d/quadrille.fish",
      "share/doc/quadrille/LICENSE",
    ]),
  );
  const notice = (part: string) =>
    readFileSync(join(tree, `share/doc/quadrille/licenses-${part}.txt`), "utf8");
  const named = (part: string) => notice(part).match(/(?<=^={80}\n)\S+(?= \S+ \()/gm);
  expect(named("programs")).toEqual(
    expect.arrayContaining(["cli11", "icu", "libboost-headers", "libpq", "libstdcxx", "openssl"]),
  );
  expect(named("programs")).not.toContain("gtest");
  expect(notice("programs")).toContain("GNU LESSER GENERAL PUBLIC LICENSE");
  expect(notice("programs")).toMatch(/GNU GENERAL PUBLIC LICENSE\s+Version 3/);
  expect(named("site")).toEqual(
    expect.arrayContaining([...Object.keys(manifest.dependencies), "emscripten", "nlohmann_json"]),
  );
  expect(named("site")).not.toContain("vitest");
  expect(notice("site")).toContain("musl as a whole is licensed");
});

test("installing replaces an earlier version, and spares the rooms that lie beside it", () => {
  const prefix = scratchFolder();
  mkdirSync(join(prefix, "share/quadrille/site"), { recursive: true });
  writeFileSync(join(prefix, "share/quadrille/site/old.js"), "");
  writeFileSync(join(prefix, "share/quadrille/rooms.sqlite"), "");
  copyInto(prefix, tree);
  expect(filesUnder(prefix)).toEqual([...filesUnder(tree), "share/quadrille/rooms.sqlite"].sort());
  expect(spawnSync(join(prefix, "bin/quadrille"), ["--version"]).status).toBe(0);
});

// Some systems let only root make a namespace. In CI that is a failure, not a reason to skip.
const canHide = spawnSync("unshare", ["--map-root-user", "--mount", "true"]).status === 0;

describe.runIf(canHide || process.env.CI)("with the checkout gone", () => {
  const run = (name: string, args: string, input: string | Uint8Array = "") =>
    spawnSync(withoutCheckout(join(tree, "bin", name)), args.split(" ").filter(Boolean), {
      input,
      encoding: "utf8",
      env: {},
    });

  test("the program in dist/, which was not made to move, cannot start", () => {
    const copy = join(scratchFolder(), "quadrille");
    execFileSync("cp", [join(root, "dist/bin/quadrille"), copy]);
    expect(spawnSync(copy, ["--version"]).status).toBe(0);
    expect(`${spawnSync(withoutCheckout(copy), ["--version"]).stderr}`).toMatch(/shared libraries/);
  });

  test("the commands work", () => {
    const pipe = (first: string, second: string) =>
      run("quadrille", second, run("quadrille", first).stdout).stdout;
    expect(pipe("sudoku generate", "sudoku solve")).toMatch(/^[1-9]{81}\n$/);
    expect(pipe("mines generate", "mines stats")).toMatch(/^30x16, mines 99/);
    expect(pipe("fifteen scramble --size 3x3 --distance 9", "fifteen solve")).toContain("9 moves");
    expect(run("quadrille", "fifteen export --lang ru").stdout).toContain('lang="ru"');
    expect(run("pbrain-quadrille", "", "START 15\nINFO max_node 99\nBEGIN\n").stdout).toMatch(
      /7,7\n$/,
    );
  });

  test.each([
    ["CP949", "\xB9\xCE\xBC\xF6", "민수"],
    ["CP1251", "\xCE\xEB\xFF", "Оля"],
  ])("a file in %s is read", (codePage, bytes, name) => {
    const sgf = Buffer.from(`(;CA[${codePage}]PB[${bytes}];B[hh])`, "latin1");
    expect(run("quadrille", "omok convert --to sgf", sgf).stdout).toContain(`PB[${name}]`);
  });

  async function serveAndPlay(database: string) {
    const executable = withoutCheckout(join(tree, "bin/quadrille"));
    const server = await launchServer(["--port", "0", "--db", database], { executable });
    onTestFinished(() => server.stop().then(() => undefined));
    const { room, black, state } = await seatTwo(server);
    await black.act(room, "move", { move: "h8", ply: 0 });
    expect(await state()).toMatchObject({ moves: ["h8"] });
    return server;
  }

  test("serve has every file of the site, and hosts rooms in SQLite", async () => {
    const { url } = await serveAndPlay(join(scratchFolder(), "rooms.sqlite"));
    const site = join(root, "dist/share/quadrille/site");
    const files = filesUnder(site).filter((file) => !/\.(br|gz)$/.test(file));
    expect(files.filter((file) => file.endsWith(".wasm")).length).toBeGreaterThanOrEqual(4);
    for (const file of files) {
      const served = Buffer.from(await (await fetch(url + file)).arrayBuffer());
      expect(served.equals(readFileSync(join(site, file))), file).toBe(true);
    }
  });

  test("serve hosts rooms in PostgreSQL", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    await serveAndPlay(await postgres.create());
  });
});

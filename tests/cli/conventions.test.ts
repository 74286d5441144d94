import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { linuxTest } from "../support/linux-test.ts";
import { program } from "../support/paths.ts";

const omok = (fields: object = {}) =>
  JSON.stringify({ version: 1, game: "omok", setup: "15 freestyle", moves: ["h8"], ...fields });
const WIN = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"];

describe("every command", () => {
  test("has help with examples", () => {
    const visit = (path: string[]): string[] => {
      const { status, stdout } = quadrille([...path, "--help"]);
      expect(status).toBe(0);
      const listed = /SUBCOMMANDS:\n([\s\S]*?)(\n\n|$)/.exec(stdout)?.[1] ?? "";
      const names = [...listed.matchAll(/^ {2}([a-z-]+)/gm)].map((match) => match[1]);
      if (names.length === 0) expect(stdout, path.join(" ")).toMatch(/Examples:\n.*quadrille/);
      return [path.join(" "), ...names.flatMap((name) => visit([...path, name]))];
    };
    expect(visit([])).toEqual(expect.arrayContaining(["sudoku solve", "omok judge", "serve"]));
    expect(quadrille(["--version"]).stdout).toMatch(/^quadrille \d+\.\d+\.\d+\n$/);
  });

  test.each([[[]], [["sudoku"]], [["chess"]], [["replay", "--threads", "0"]], [["replay", "-x"]]])(
    "refuses the usage %j with status 2",
    (args) => {
      const { status, stdout, stderr } = quadrille(args);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).not.toBe("");
    },
  );

  test.each([
    ["sudoku slove", "'slove' is not one of the commands solve, count, ", "sudoku"],
    ["sudoku solve --jsno", "'--jsno' is not expected here", "sudoku solve"],
    ["sudoku generate --grade tough", "--grade: 'tough' is not one of easy, ", "sudoku generate"],
    ["replay --out --json", "--out: a value is missing before --json", "replay"],
    ["replay --threads", "--threads takes one value", "replay"],
    ["replay --out ", "--out: the value is empty", "replay"],
  ])("says what is wrong with '%s', and whose help to see", (line, cause, command) => {
    const { status, stderr } = quadrille(line.split(" "));
    expect(status).toBe(2);
    expect(stderr).toContain(`quadrille: ${cause}`);
    expect(stderr).toContain(`See 'quadrille ${command} --help'.`);
  });

  test("takes a choice in any case and with hyphens, and help as a word", () => {
    const generate = (key: string) =>
      quadrille(["sudoku", "generate", "--seed", "1", "--technique", key]);
    expect(generate("Naked-Pair")).toMatchObject({
      status: 0,
      stdout: generate("naked_pair").stdout,
    });
    expect(quadrille(["help", "replay"]).stdout).toContain("quadrille replay [OPTIONS]");
  });

  test("says where a puzzle goes that was given for a file", () => {
    const { status, stderr } = quadrille(["fifteen", "solve", "1 2/0 3"]);
    expect(status).toBe(2);
    expect(stderr).toContain("on standard input");
  });

  test("answers the items around a bad one, and names its file and line", () => {
    const file = join(scratchFolder(), "games.jsonl");
    writeFileSync(file, `${omok()}\n\n${omok({ moves: ["h8", "h8"] })}\n${omok({ moves: WIN })}\n`);
    const { status, stderr, json } = quadrille(["replay", "--json", file]);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^${file}:3: move 2: .*h8.*\n$`));
    expect(json()).toMatchObject([
      { game: "omok", status: "playing", moves: ["h8"] },
      { error: expect.stringContaining("move 2") },
      { status: "won", moves: WIN },
    ]);
  });

  test("answers each item before it waits for the next", async () => {
    const child = spawn(program("quadrille"), ["replay"]);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    child.stdin.write(`${omok()}\n`);
    expect((await answers.next()).value).toBe("omok: playing after 1 move");
    child.stdin.end(`${omok({ moves: WIN })}\n`);
    expect((await answers.next()).value).toBe("omok: won after 9 moves");
    expect(await once(child, "close")).toEqual([0, null]);
  });

  test("gives the same output on any number of threads", () => {
    const scramble = (threads: string) =>
      quadrille(["fifteen", "scramble", "--count", "3000", "--seed", "5", "--threads", threads]);
    expect(new Set(scramble("1").lines).size).toBe(3000);
    expect(scramble("7").stdout).toBe(scramble("1").stdout);
  });

  test("writes --out whole or not at all", async () => {
    const folder = scratchFolder();
    const out = join(folder, "out.txt");
    expect(quadrille(["replay", "--out", out], omok())).toMatchObject({ status: 0, stdout: "" });
    const written = readFileSync(out, "utf8");
    expect(written).toBe("omok: playing after 1 move\n");

    expect(quadrille(["replay", "--out", out, join(folder, "missing")]).status).toBe(2);
    const interrupted = spawn(program("quadrille"), ["replay", "--out", out]);
    await expect.poll(() => readdirSync(folder), { timeout: 30_000 }).toHaveLength(2);
    interrupted.kill("SIGINT");
    await once(interrupted, "close");
    expect(readdirSync(folder)).toEqual(["out.txt"]);
    expect(readFileSync(out, "utf8")).toBe(written);
  });

  linuxTest("writes --out through a link, and adds to a stream that the shell has opened", () => {
    const folder = scratchFolder();
    const [link, file] = [join(folder, "link"), join(folder, "file")];
    symlinkSync("file", link);
    quadrille(["replay", "--out", link], omok());
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    const append = '"$0" replay --out /dev/stdout >> "$1"';
    spawnSync("sh", ["-c", append, program("quadrille"), file], { input: omok() });
    expect(readFileSync(file, "utf8")).toBe("omok: playing after 1 move\n".repeat(2));
  });

  linuxTest("fails with status 1 when it cannot write", () => {
    const { status, stderr } = quadrille(["replay", "--out", "/dev/full"], omok());
    expect(status).toBe(1);
    expect(stderr).toMatch(/cannot write \/dev\/full: No space/);
  });
});

describe("replay", () => {
  test("stands at the cursor, and counts an ending that is no move", () => {
    const ending = { reason: "resignation", winner: 0 };
    const input = [omok({ moves: WIN, cursor: 2 }), omok({ ending })].join("\n");
    expect(quadrille(["replay", "--json"], input).json()).toMatchObject([
      { status: "playing", moves: ["a1", "a2"] },
      { status: "won" },
    ]);
  });

  test.each([
    [{ version: 2, moves: 7 }, "record.newer_version"],
    [{ game: "chess" }, "record.unknown_game"],
    [{ moves: [8] }, "record.bad_field"],
    [{ times: [1, 2] }, "record.bad_field"],
    [{ cursor: -1 }, "record.bad_field"],
    [{ cursor: 2 }, "record.bad_cursor"],
    [{ moves: [...WIN, "h8"], cursor: 0 }, "game.over"],
  ])("refuses %j as %s", (fields, code) => {
    expect(quadrille(["replay", "--json"], omok(fields)).json()).toMatchObject([{ code }]);
  });
});

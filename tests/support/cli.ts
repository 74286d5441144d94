import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { program } from "./paths.ts";

export function quadrille(args: string[], input: string | Uint8Array = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(program("quadrille"), args, {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: 1 << 28,
  });
  const lines = stdout.split("\n").slice(0, -1);
  return { status, stdout, stderr, lines, json: () => lines.map((line) => JSON.parse(line)) };
}

/** A folder that lasts as long as the running test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

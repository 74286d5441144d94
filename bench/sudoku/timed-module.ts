// solve_all.h, compiled to WebAssembly.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../tests/support/paths.ts";

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  solve_all(lines: number, count: number): number;
  solves_to(fpuzzles: number, solution: number): number;
};

export function loadTimedModule() {
  const bytes = readFileSync(resolve(root, "build/wasm/bin/sudoku_solve_all.wasm"));
  const unused = new Proxy({}, { get: () => () => 0 });
  const imports = { wasi_snapshot_preview1: unused, env: unused };
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as Exports;
  wasm._initialize();
  /** Copies bytes into the module, and gives their address there. */
  function put(content: Buffer): number {
    const address = wasm.malloc(content.length);
    new Uint8Array(wasm.memory.buffer, address).set(content);
    return address;
  }
  return { wasm, put };
}

/** The CPU time of this thread for a piece of work, which throws if it says that it has failed. */
export function cpuMs(work: () => unknown): number {
  const start = process.threadCpuUsage();
  if (!work()) throw new Error("a puzzle was not proved unique");
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

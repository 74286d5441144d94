// Runs a WebAssembly program on this process's standard input and output.

import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const wasi = new WASI({ version: "preview1" });
const module = new WebAssembly.Module(readFileSync(process.argv[2] ?? ""));
const instance = new WebAssembly.Instance(module, {
  wasi_snapshot_preview1: wasi.wasiImport,
  // WASI has none, and only the reading of a named file would call it.
  env: { __syscall_poll: () => -1 },
});
wasi.start(instance);

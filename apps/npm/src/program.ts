// Runs a module as a program, with its standard streams in memory.

import { read } from "#read";

export type Ended = { status: number; output: string; errors: string };
export type Program = (words: string[], input: Uint8Array) => Ended;

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  quadrille_run(words: number, length: number): number;
};

const NOT_SUPPORTED = 52;

export async function loadProgram(url: URL): Promise<Program> {
  let unread: Uint8Array = new Uint8Array();
  let written = new Map<number, string>();
  const decoder = new TextDecoder();
  // Taken anew each time, since growing the memory detaches the old buffer.
  const view = () => new DataView(program.memory.buffer);
  const bytesAt = (address: number, length: number) =>
    new Uint8Array(program.memory.buffer, address >>> 0, length);

  /** A call that reads or writes a list of buffers. `pass` says how many bytes of one it took. */
  const streaming =
    (pass: (buffer: Uint8Array, stream: number) => number) =>
    (stream: number, list: number, count: number, passedAt: number): number => {
      let passed = 0;
      for (let at = list; at < list + 8 * count; at += 8) {
        passed += pass(bytesAt(view().getUint32(at, true), view().getUint32(at + 4, true)), stream);
      }
      view().setUint32(passedAt, passed, true);
      return 0;
    };

  const calls: Record<string, WebAssembly.ImportValue> = {
    fd_read: streaming((buffer) => {
      const piece = unread.subarray(0, buffer.length);
      buffer.set(piece);
      unread = unread.subarray(piece.length);
      return piece.length;
    }),
    fd_write: streaming((buffer, stream) => {
      written.set(stream, (written.get(stream) ?? "") + decoder.decode(buffer, { stream: true }));
      return buffer.length;
    }),
    clock_time_get(_clock: number, _precision: bigint, address: number): number {
      view().setBigUint64(address, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    random_get(address: number, length: number): number {
      crypto.getRandomValues(bytesAt(address, length));
      return 0;
    },
    environ_sizes_get(countAt: number, sizeAt: number): number {
      for (const address of [countAt, sizeAt]) view().setUint32(address, 0, true);
      return 0;
    },
    environ_get: () => 0,
    __syscall_poll: () => 1,
  };
  const system = new Proxy(calls, {
    get: (_, name: string) => calls[name] ?? (() => NOT_SUPPORTED),
  });
  const imports = { wasi_snapshot_preview1: system, env: system };
  const program = (await WebAssembly.instantiate(await read(url), imports)).instance
    .exports as Exports;
  program._initialize();

  return (words, input) => {
    [unread, written] = [input, new Map()];
    const json = new TextEncoder().encode(JSON.stringify(words));
    const address = program.malloc(json.length);
    bytesAt(address, json.length).set(json);
    const status = program.quadrille_run(address, json.length);
    program.free(address);
    return { status, output: written.get(1) ?? "", errors: written.get(2) ?? "" };
  };
}

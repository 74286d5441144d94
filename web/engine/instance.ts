import { causeOf, Failure, type Reply } from "./error.ts";

/** Answers one call of engine/api. The same on the page, in the worker and under Node. */
export type Instance = (call: string, params: unknown) => Reply<unknown>;

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  quadrille_call(request: number, length: number): number;
};

const NOT_SUPPORTED = 52;

export async function fetchModule(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Not compileStreaming: plain file servers often send the wrong content type for it.
  return WebAssembly.compile(await response.arrayBuffer());
}

export const notLoaded = (thrown: unknown): Failure =>
  Failure.of("engine.not_loaded", { cause: causeOf(thrown) });

export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  // The engine asks its host for the time and nothing else. The C library links a few more calls.
  const system = new Proxy<Record<string, WebAssembly.ImportValue>>(
    {
      clock_time_get(_clock: number, _precision: bigint, address: number): number {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(engine.memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
    },
    { get: (calls, name: string) => calls[name] ?? (() => NOT_SUPPORTED) },
  );
  const imports = { wasi_snapshot_preview1: system, env: system };
  const engine = (await WebAssembly.instantiate(module, imports)).exports as Exports;
  engine._initialize();

  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  // Taken anew each time, since growing the memory detaches the old buffer.
  const bytesFrom = (address: number) => new Uint8Array(engine.memory.buffer, address >>> 0);

  return (call, params) => {
    const request = encoder.encode(JSON.stringify({ call, params }));
    const address = engine.malloc(request.length);
    bytesFrom(address).set(request);
    const reply = bytesFrom(engine.quadrille_call(address, request.length));
    const text = decoder.decode(reply.subarray(0, reply.indexOf(0)));
    engine.free(address);
    return JSON.parse(text);
  };
}

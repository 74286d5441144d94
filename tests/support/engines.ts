import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type Reply, unwrap } from "../../web/engine/error.ts";
import { type Instance, instantiate } from "../../web/engine/instance.ts";
import { program, root } from "./paths.ts";

async function loadModule(name: string): Promise<Instance> {
  const bytes = await readFile(resolve(root, "build/wasm", `${name}.wasm`));
  return instantiate(await WebAssembly.compile(bytes));
}

/** A game's module, with the readers' for the calls that the site asks of that. */
export async function loadInstance(game: string): Promise<Instance> {
  const [own, readers] = await Promise.all([loadModule(game), loadModule("readers")]);
  return (call, params) => (call.endsWith(".read") ? readers : own)(call, params);
}

/** A game's WebAssembly as a function that gives a call's answer or throws its Failure. */
export async function loadWasm(game: string) {
  const instance = await loadInstance(game);
  return <T = unknown>(call: string, params: unknown): T => unwrap(instance(call, params)) as T;
}

export const OMOK_NETWORK = resolve(root, "engine/omok/solve/network/omok.network");

/** The call that gives an engine Omok's network. */
export const loadNetwork = async (): Promise<Request> => ({
  call: "omok.load_network",
  params: { base64: await readFile(OMOK_NETWORK, "base64") },
});

/** Omok's WebAssembly as it is once the site has fetched the network. */
export async function loadOmokWithNetwork() {
  const [engine, { call, params }] = await Promise.all([loadWasm("omok"), loadNetwork()]);
  engine(call, params);
  return engine;
}

export type Request = { call: string; params: unknown };

/** The replies of one native engine to the requests, in order. */
export function askNative(requests: Request[]): Reply<unknown>[] {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const output = execFileSync(program("native_api"), { input, maxBuffer: 1 << 28 }).toString();
  return output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

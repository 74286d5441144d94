import { expect, test } from "vitest";
import { askNative, loadInstance, loadNetwork, type Request } from "../support/engines.ts";

const moves = ["h8", "h7", "i7", "g9", "k8", "j9"];
const load = await loadNetwork();

async function askWasm(requests: Request[]) {
  const instance = await loadInstance("omok");
  return requests.map(({ call, params }) => instance(call, params));
}

const analyze = (setup: string) => ({ call: "omok.analyze", params: { setup, moves } });

test("the network searches the same nodes natively and in WebAssembly", async () => {
  const setups = ["15 freestyle", "26 standard", "15 renju", "17 korean", "12 caro"];
  const requests = [load, ...setups.map(analyze)];
  const replies = await askWasm(requests);
  expect(replies).toEqual(askNative(requests));
  expect(replies.slice(1)).toMatchObject(setups.map(() => ({ ok: { done: false } })));
  expect(replies.slice(1)).not.toEqual(await askWasm(requests.slice(1)));
});

test("it changes the levels above 8, and no other", async () => {
  const move = (level: number) =>
    [1, 2, 3, 4, 5, 6].map((count) => ({
      call: "omok.move",
      params: { setup: "15", moves: moves.slice(0, count), level, seed: 1 },
    }));
  const withNetwork = async (level: number) => (await askWasm([load, ...move(level)])).slice(1);
  expect(await withNetwork(8)).toEqual(await askWasm(move(8)));
  expect(await withNetwork(9)).not.toEqual(await askWasm(move(9)));
});

test("a damaged or newer file is refused, and thinking goes on as without one", async () => {
  const file = Buffer.from((load.params as { base64: string }).base64, "base64");
  const flipped = (at: number) => Buffer.from(file.with(at, (file[at] ?? 0) ^ 2));
  const files = [flipped(8), flipped(0), flipped(500_000), file.subarray(0, -2), Buffer.alloc(0)];
  const loads = files.map((bytes) => ({ ...load, params: { base64: bytes.toString("base64") } }));
  const replies = await askWasm([...loads, analyze("15")]);
  expect(replies).toMatchObject([
    { error: { code: "omok.network_version" } },
    ...files.slice(1).map(() => ({ error: { code: "omok.network_damaged" } })),
    ...(await askWasm([analyze("15")])),
  ]);
});

import { expect, test } from "vitest";
import { askNative, loadInstance } from "../support/engines.ts";

/** The calls that take a seed, each with its other parameters. */
const seeded: [call: string, params: object][] = [
  // sudoku

  // mines

  // fifteen
];

test.each(seeded)("%s %j gives the same natively and in WebAssembly", async (call, params) => {
  const wasm = await loadInstance(call.split(".")[0]);
  const requests = [0, 1, 2, 2 ** 40 + 3].map((seed) => ({ call, params: { ...params, seed } }));
  const replies = requests.map((request) => wasm(request.call, request.params));

  expect(replies).toEqual(askNative(requests));
  for (const reply of replies) expect(reply).toHaveProperty("ok");
  expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(requests.length);
});

import { expect, test } from "vitest";
import { loadInstance, loadWasm } from "../support/engines.ts";

type Slice = { done: boolean; progress: number };

test.each([
  [{ height: 3, seed: 1 }, "width"],
  [{ width: "3", height: 3, seed: 1 }, "width"],
  [{ width: 3, height: 2 ** 32 + 3, seed: 1 }, "height"],
  [{ width: 3, height: 3, seed: -1 }, "seed"],
  [{ width: 3, height: 3, seed: 1, distance: 1e300 }, "distance"],
])("the request %j is refused for its %s", async (params, field) => {
  const instance = await loadInstance("fifteen");
  expect(instance("fifteen.scramble", params)).toMatchObject({
    error: { code: "api.bad_request", message: expect.stringContaining(`'${field}'`) },
  });
});

test("a task goes on while it is asked the same, and is dropped for another question", async () => {
  const engine = await loadWasm("fifteen");
  const game = { setup: "1 2 3/4 5 6/0 7 8", moves: ["D2", "U2", "L2"] };
  const ask = (params: object) => engine<Slice>("fifteen.review", params);
  const first = ask(game);
  expect(first).toMatchObject({ done: false, progress: 0 });
  expect(ask(game).progress).toBeGreaterThan(0);
  ask({ ...game, moves: [] });
  expect(ask(game)).toEqual(first);
});

test("a task outlasts another call that needs other tables", async () => {
  const engine = await loadWasm("fifteen");
  const game = { setup: "1 2 3/4 5 6/0 7 8", moves: ["D2", "U2", "L2"] };
  let slice = engine<Slice>("fifteen.review", game);
  engine("fifteen.hint", { setup: "1 2 3/0 4 5", moves: [] });
  while (!slice.done) slice = engine<Slice>("fifteen.review", game);
  expect(slice).toMatchObject({ progress: 1, wasted: 4, complete: true });
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EngineWorker } from "../../web/engine/engine-worker.ts";

vi.mock("../../web/engine/instance.ts", () => ({ fetchModule: async () => ({}) }));

const CRASH = { error: { code: "engine.crashed", message: "", details: {} } };
const REFUSAL = { error: { code: "omok.occupied", message: "", details: {} } };

const FATES = {
  answers: (worker) => worker.onmessage({ data: { ok: 7 } }),
  refuses: (worker) => worker.onmessage({ data: REFUSAL }),
  traps: (worker) => worker.onmessage({ data: CRASH }),
  fails: (worker) => worker.onerror(),
  dies: () => {},
};

/** The reply when each worker in turn meets its fate, and how many were started and ended. */
async function askWorkers(...fates: (keyof typeof FATES)[]) {
  const counts = { started: 0, ended: 0 };
  class Worker extends EventTarget {
    fate = FATES[fates[counts.started++]];
    postMessage = () => this.fate(this);
    terminate = () => counts.ended++;
  }
  vi.stubGlobal("Worker", Worker);
  const asking = new EngineWorker("engine.wasm").ask("call", {});
  await vi.runAllTimersAsync();
  return { reply: await asking, ...counts };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each(["traps", "fails", "dies"])(
  "a worker that %s is replaced and asked again",
  async (fate) => {
    expect(await askWorkers(fate, "answers")).toEqual({ reply: { ok: 7 }, started: 2, ended: 1 });
  },
);

test("a refusal is an answer", async () => {
  expect(await askWorkers("refuses")).toEqual({ reply: REFUSAL, started: 1, ended: 0 });
});

test("the third failure is reported", async () => {
  const { reply } = await askWorkers("dies", "traps", "dies");
  expect(reply).toMatchObject({ error: { code: "engine.no_answer" } });
});

import { Failure, type Reply } from "./error.ts";
import { afterTouch } from "./fingers.ts";
import { fetchModule, notLoaded } from "./instance.ts";
import type { Call, Question } from "./worker.ts";
import WorkerScript from "./worker.ts?worker";

/**
 * Milliseconds to wait for an answer, at each try. A worker that the system has killed says
 * nothing, so silence is all that tells it from a slow one.
 */
const PATIENCE = [8000, 24_000, 72_000];

const WORKER_FAULTS = [
  "engine.crashed",
  "engine.no_worker",
  "engine.no_answer",
  "engine.not_loaded",
];

/** Whether the worker failed, as against the question being refused. */
export const isWorkerFault = (code: string): boolean => WORKER_FAULTS.includes(code);

/** The engine in a worker. It takes one question at a time, so an abandoned one is never sent. */
export class EngineWorker {
  readonly #url: string;
  #module: Promise<WebAssembly.Module> | undefined;
  #worker: Worker | undefined;
  #briefing: Call | undefined;
  #isNew = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(url: string) {
    this.#url = url;
  }

  /** Rejects with the signal's reason, rather than answer for a position that has been left. */
  ask(call: string, params: unknown, signal?: AbortSignal): Promise<Reply<unknown>> {
    const answered = this.#queue
      .then(afterTouch)
      .then(() => this.#insist({ call, params }, signal));
    this.#queue = answered.catch(() => undefined);
    return answered;
  }

  /** A call that, once accepted, every later worker gets before its first question. */
  async brief(call: string, params: unknown): Promise<Reply<unknown>> {
    const reply = await this.ask(call, params);
    if (!("error" in reply)) this.#briefing = { call, params };
    return reply;
  }

  /** What fails here is tried again, and reported, at the first question. */
  prepare(): void {
    this.#start();
    this.load().catch(() => undefined);
  }

  /** With the same module, and a thread of its own. */
  another(): EngineWorker {
    const other = new EngineWorker(this.#url);
    other.#module = this.#module;
    other.#briefing = this.#briefing;
    return other;
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  load(): Promise<WebAssembly.Module> {
    this.#module ??= fetchModule(this.#url).catch((thrown: unknown) => {
      this.#module = undefined;
      throw notLoaded(thrown);
    });
    return this.#module;
  }

  #start(): Worker {
    if (this.#worker === undefined) {
      this.#worker = new WorkerScript();
      this.#isNew = true;
      this.#worker.addEventListener("error", () => this.stop());
    }
    return this.#worker;
  }

  async #insist(question: Call, signal?: AbortSignal, tries = 0): Promise<Reply<unknown>> {
    signal?.throwIfAborted();
    const reply = await this.#send(question, PATIENCE[tries]);
    const hasFailed = "error" in reply && isWorkerFault(reply.error.code);
    if (hasFailed) this.stop();
    signal?.throwIfAborted();
    const triesAgain = hasFailed && tries + 1 < PATIENCE.length;
    return triesAgain ? this.#insist(question, signal, tries + 1) : reply;
  }

  async #send(question: Call, patience: number | undefined): Promise<Reply<unknown>> {
    const worker = this.#start();
    const { promise, resolve } = Promise.withResolvers<Reply<unknown>>();
    const fail = ({ data }: Failure) => resolve({ error: data });
    const timer = setTimeout(() => fail(Failure.of("engine.no_answer")), patience);
    worker.onmessage = (event: MessageEvent<Reply<unknown>>) => resolve(event.data);
    worker.onerror = () => fail(Failure.of("engine.no_worker"));
    const briefing = this.#isNew ? this.#briefing : undefined;
    this.#isNew = false;
    this.load().then(
      (module) => worker.postMessage({ ...question, module, briefing } satisfies Question),
      fail,
    );
    return promise.finally(() => clearTimeout(timer));
  }
}

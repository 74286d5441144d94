import { Failure, type Reply } from "./error.ts";
import type { Question } from "./worker.ts";
import WorkerScript from "./worker.ts?worker";

/**
 * Milliseconds to wait for an answer, at each try. A worker that the system has killed says
 * nothing, so silence is all that tells it from a slow one.
 */
const PATIENCE = [8000, 24_000, 72_000];

const WORKER_FAULTS = ["engine.crashed", "engine.no_worker", "engine.no_answer"];

/** Whether the worker failed, as against the question being refused. */
export const isWorkerFault = (code: string): boolean => WORKER_FAULTS.includes(code);

/** The engine in a worker. It takes one question at a time, so an abandoned one is never sent. */
export class EngineWorker {
  readonly #module: WebAssembly.Module;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Rejects with the signal's reason, rather than answer for a position that has been left. */
  ask(call: string, params: unknown, signal?: AbortSignal): Promise<Reply<unknown>> {
    const question = { module: this.#module, call, params };
    const answered = this.#queue.then(() => this.#insist(question, signal));
    this.#queue = answered.catch(() => undefined);
    return answered;
  }

  /** Starts the worker ahead of the first question. */
  start(): Worker {
    if (this.#worker === undefined) {
      this.#worker = new WorkerScript();
      this.#worker.addEventListener("error", () => this.#stop());
    }
    return this.#worker;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #insist(question: Question, signal?: AbortSignal, tries = 0): Promise<Reply<unknown>> {
    signal?.throwIfAborted();
    const reply = await this.#send(question, PATIENCE[tries]);
    const hasFailed = "error" in reply && isWorkerFault(reply.error.code);
    if (hasFailed) this.#stop();
    signal?.throwIfAborted();
    const triesAgain = hasFailed && tries + 1 < PATIENCE.length;
    return triesAgain ? this.#insist(question, signal, tries + 1) : reply;
  }

  async #send(question: Question, patience: number | undefined): Promise<Reply<unknown>> {
    const worker = this.start();
    const { promise, resolve } = Promise.withResolvers<Reply<unknown>>();
    const fail = ({ data }: Failure) => resolve({ error: data });
    const timer = setTimeout(() => fail(Failure.of("engine.no_answer")), patience);
    worker.onmessage = (event: MessageEvent<Reply<unknown>>) => resolve(event.data);
    worker.onerror = () => fail(Failure.of("engine.no_worker"));
    worker.postMessage(question);
    return promise.finally(() => clearTimeout(timer));
  }
}

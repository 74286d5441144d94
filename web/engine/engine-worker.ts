import { Failure, type Reply } from "./error.ts";
import type { Question } from "./worker.ts";
import WorkerScript from "./worker.ts?worker";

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
    const answered = this.#queue.then(async () => {
      signal?.throwIfAborted();
      const reply = await this.#send({ module: this.#module, call, params });
      signal?.throwIfAborted();
      return reply;
    });
    this.#queue = answered.catch(() => undefined);
    return answered;
  }

  /** Starts the worker ahead of the first question. */
  start(): Worker {
    if (this.#worker === undefined) {
      this.#worker = new WorkerScript();
      this.#worker.addEventListener("error", () => {
        this.#worker = undefined; // The next question tries again.
      });
    }
    return this.#worker;
  }

  #send(question: Question): Promise<Reply<unknown>> {
    const worker = this.start();
    return new Promise((resolve, reject) => {
      worker.onmessage = (event: MessageEvent<Reply<unknown>>) => resolve(event.data);
      worker.onerror = () => reject(Failure.of("engine.no_worker"));
      worker.postMessage(question);
    });
  }
}

import { EngineWorker } from "./engine-worker.ts";
import { unwrap } from "./error.ts";
import { fetchModule, type Instance, instantiate, notLoaded } from "./instance.ts";
import type { FrameReply, Protocol } from "./protocol.ts";

type CallName<P extends Protocol> = keyof P["calls"] & string;

/** The addresses of a game's two modules. A first board waits only for the small one, its rules. */
export type Modules = { rules: string; whole: string };

/** One game's engine: on the page for the rules, and in a worker for whatever searches. */
export class Engine<P extends Protocol> {
  readonly #page: Instance;
  readonly #worker: EngineWorker;

  private constructor(page: Instance, worker: EngineWorker) {
    this.#page = page;
    this.#worker = worker;
  }

  static async load<P extends Protocol>({ rules, whole }: Modules): Promise<Engine<P>> {
    try {
      return new Engine(await instantiate(await fetchModule(rules)), new EngineWorker(whole));
    } catch (thrown) {
      throw notLoaded(thrown);
    }
  }

  /** Fetches the whole engine and starts its worker, ahead of the first question. */
  prepareWorker(): void {
    this.#worker.prepare();
  }

  /** For long work that nobody waits for. No hint or deal then waits for it, or drops its task. */
  async inOwnWorker<T>(work: (engine: Engine<P>) => Promise<T>): Promise<T> {
    const worker = this.#worker.another();
    try {
      return await work(new Engine(this.#page, worker));
    } finally {
      worker.stop();
    }
  }

  /** Answers at once, or throws a Failure. Only for the calls of the rules' module. */
  call<Name extends CallName<P>>(
    name: Name,
    params: P["calls"][Name]["params"],
  ): P["calls"][Name]["reply"] {
    return this.#call(name, params);
  }

  /** Answers from the worker, with a task's last reply. */
  async ask<Name extends CallName<P>>(
    name: Name,
    params: P["calls"][Name]["params"],
    signal?: AbortSignal,
  ): Promise<P["calls"][Name]["reply"]> {
    let last: unknown;
    for await (const reply of this.follow(name, params, signal)) last = reply;
    return last;
  }

  /** The reply to each slice of a task, which goes on when asked again. `signal` drops it. */
  async *follow<Name extends CallName<P>>(
    name: Name,
    params: P["calls"][Name]["params"],
    signal?: AbortSignal,
  ): AsyncGenerator<P["calls"][Name]["reply"]> {
    for (let isDone = false; !isDone; ) {
      const reply = unwrap(await this.#worker.ask(name, params, signal));
      isDone = (reply as { done?: boolean }).done !== false;
      yield reply as Awaited<P["calls"][Name]["reply"]>;
    }
  }

  /** Takes anything that claims to be a Record: the engine checks it. */
  open(record: unknown): FrameReply<P, "open"> {
    return this.#call("open", { record });
  }

  play(handle: number, move: string): FrameReply<P, "play"> {
    return this.#call("play", { handle, move });
  }

  seek(handle: number, cursor: number): FrameReply<P, "seek"> {
    return this.#call("seek", { handle, cursor });
  }

  close(handle: number): void {
    this.#call("close", { handle });
  }

  #call<T>(name: string, params: unknown): T {
    return unwrap(this.#page(name, params)) as T;
  }
}

/** A seed for a generator, as wide as a JSON number carries exactly. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

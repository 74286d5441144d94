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
  #wholeOnPage: Instance | undefined;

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

  /** For a board that the rules' module cannot open. Games that are open stay as they are. */
  async loadWholeOnPage(): Promise<void> {
    if (this.#wholeOnPage) return;
    const instance = await instantiate(await this.#worker.load());
    this.#wholeOnPage ??= instance;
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
    return unwrap(this.#page(name, params));
  }

  /** The same for any call that does not search, once the whole engine is on the page. */
  callWhole<Name extends CallName<P>>(
    name: Name,
    params: P["calls"][Name]["params"],
  ): P["calls"][Name]["reply"] {
    return unwrap((this.#wholeOnPage ?? this.#page)(name, params));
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

  /** Tells the worker something that it, and any that takes its place, should know from now on. */
  async brief<Name extends CallName<P>>(
    name: Name,
    params: P["calls"][Name]["params"],
  ): Promise<void> {
    unwrap(await this.#worker.brief(name, params));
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
    const opened = unwrap((this.#wholeOnPage ?? this.#page)("open", { record })) as FrameReply<
      P,
      "open"
    >;
    return this.#wholeOnPage ? { ...opened, handle: -opened.handle } : opened;
  }

  play(handle: number, move: string): FrameReply<P, "play"> {
    return this.#callGame("play", handle, { move });
  }

  seek(handle: number, cursor: number): FrameReply<P, "seek"> {
    return this.#callGame("seek", handle, { cursor });
  }

  close(handle: number): void {
    this.#callGame("close", handle);
  }

  /** A game that the whole engine has opened has a negative handle. */
  #callGame<T>(name: string, handle: number, params?: object): T {
    const instance = (handle < 0 && this.#wholeOnPage) || this.#page;
    return unwrap(instance(name, { handle: Math.abs(handle), ...params })) as T;
  }
}

/** A seed for a generator, as wide as a JSON number carries exactly. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

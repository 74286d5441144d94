import { type Signal, signal } from "@preact/signals";
import { randomId } from "../storage/entry.ts";
import { deviceStorage } from "../storage/json-storage.ts";
import { isObject } from "../storage/released.ts";
import { insist, request } from "./server.ts";

type Letter<Action> = Action & { id: string };

type Sender<Action> = {
  onStored?(action: Action, seq: number): void;
  onRefused(thrown: unknown, action: Action): void;
};

/**
 * Sends a room's actions in order, each until the server has answered it. They outlast a reload, and
 * each keeps its id, so however often it is sent it happens once.
 */
export class Outbox<Action extends object> {
  readonly waiting: Signal<Letter<Action>[]>;
  readonly #path: string;
  readonly #key: string;
  readonly #sender: Sender<Action>;

  constructor(path: string, sender: Sender<Action>) {
    this.#path = path;
    this.#key = `outbox:${path.split("/").at(-1)}`;
    this.#sender = sender;
    const kept = deviceStorage.get(this.#key);
    this.waiting = signal(
      Array.isArray(kept) && kept.every(isObject) ? (kept as Letter<Action>[]) : [],
    );
    void this.#deliver();
  }

  post(action: Action): void {
    this.#keep([...this.waiting.peek(), { ...action, id: randomId() }]);
    if (this.waiting.peek().length === 1) void this.#deliver();
  }

  #keep(letters: Letter<Action>[]): void {
    if (letters.length > 0) deviceStorage.set(this.#key, letters);
    else deviceStorage.remove(this.#key);
    this.waiting.value = letters;
  }

  async #deliver(): Promise<void> {
    const [letter] = this.waiting.peek();
    if (letter === undefined) return;
    await insist(() => request<{ seq: number }>(`${this.#path}/actions`, letter)).then(
      ({ seq }) => this.#sender.onStored?.(letter, seq),
      (thrown: unknown) => this.#sender.onRefused(thrown, letter),
    );
    const rest = this.waiting.peek().slice(1);
    this.#keep(rest);
    if (rest.length > 0) return this.#deliver();
  }
}

import { type Signal, signal } from "@preact/signals";
import { describeFailure } from "../i18n/translate.ts";
import { randomId } from "../storage/entry.ts";
import { deviceStorage } from "../storage/json-storage.ts";
import { isObject } from "../storage/released.ts";
import { say } from "../ui/messages.ts";
import { isRetryable, pauseAfter, request } from "./server.ts";

type Letter<Action> = Action & { id: string; after: number };

/**
 * Sends a room's actions in order, each until the server has answered it. They outlast a reload, and
 * each keeps its id, so however often it is sent it happens once.
 */
export class Outbox<Action extends object> {
  readonly waiting: Signal<Letter<Action>[]>;
  readonly #room: string;
  readonly #onStored: (letter: Letter<Action>, seq: number) => void;

  constructor(room: string, onStored: (letter: Letter<Action>, seq: number) => void) {
    this.#room = room;
    this.#onStored = onStored;
    const kept = deviceStorage.get(`outbox:${room}`);
    this.waiting = signal(
      Array.isArray(kept) && kept.every(isObject) ? (kept as Letter<Action>[]) : [],
    );
    void this.#deliver();
  }

  post(action: Action, after: number): void {
    this.#keep([...this.waiting.peek(), { ...action, id: randomId(), after }]);
    if (this.waiting.peek().length === 1) void this.#deliver();
  }

  #keep(letters: Letter<Action>[]): void {
    this.waiting.value = letters;
    if (letters.length > 0) deviceStorage.set(`outbox:${this.#room}`, letters);
    else deviceStorage.remove(`outbox:${this.#room}`);
  }

  async #deliver(failures = 0): Promise<void> {
    const [letter] = this.waiting.peek();
    if (letter === undefined) return;
    try {
      const { seq } = await request<{ seq: number }>(`api/rooms/${this.#room}/actions`, letter);
      this.#onStored(letter, seq);
    } catch (thrown) {
      if (isRetryable(thrown)) return pauseAfter(failures).then(() => this.#deliver(failures + 1));
      say(() => describeFailure(thrown));
    }
    this.#keep(this.waiting.peek().slice(1));
    return this.#deliver();
  }
}

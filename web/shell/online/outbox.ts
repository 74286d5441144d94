import { type Signal, signal } from "@preact/signals";
import type { Action } from "../../games/omok/online/protocol.ts";
import { describeFailure } from "../i18n/translate.ts";
import { randomId } from "../storage/entry.ts";
import { deviceStorage } from "../storage/json-storage.ts";
import { remark } from "../ui/messages.ts";
import { isRetryable, pauseAfter, request } from "./server.ts";

type Letter = Action & { id: string; after: number };

/**
 * Sends a room's actions in order, each until the server has answered it. They outlast a reload, and
 * each keeps its id, so however often it is sent it happens once.
 */
export class Outbox {
  readonly waiting: Signal<Letter[]>;
  readonly #room: string;
  readonly #onStored: (letter: Letter, seq: number) => void;

  constructor(room: string, onStored: (letter: Letter, seq: number) => void) {
    this.#room = room;
    this.#onStored = onStored;
    const kept = deviceStorage.get(`outbox:${room}`);
    this.waiting = signal(Array.isArray(kept) ? kept : []);
    void this.#deliver();
  }

  post(action: Action, after: number): void {
    this.#keep([...this.waiting.peek(), { ...action, id: randomId(), after }]);
    if (this.waiting.peek().length === 1) void this.#deliver();
  }

  #keep(letters: Letter[]): void {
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
      remark.value = () => describeFailure(thrown);
    }
    this.#keep(this.waiting.peek().slice(1));
    return this.#deliver();
  }
}

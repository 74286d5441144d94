import { deviceStorage } from "../storage/json-storage.ts";
import { isObject } from "../storage/released.ts";

/** What a page knows of a room, for a reload without the network. A slot holds one room's. */
export class Memo<T> {
  readonly #key: string;
  readonly #room: string;
  #own: T | undefined;

  constructor(slot: string, room: string) {
    this.#key = `memo:${slot}`;
    this.#room = room;
  }

  /** The room that `slot` was last written for. */
  static roomIn(slot: string): string | undefined {
    const stored = deviceStorage.get(`memo:${slot}`);
    return isObject(stored) && typeof stored.room === "string" ? stored.room : undefined;
  }

  /** Another tab's, if that was written later. */
  read(): T | undefined {
    const stored = deviceStorage.get(this.#key);
    return isObject(stored) && stored.room === this.#room ? (stored.value as T) : this.#own;
  }

  write(value: T): void {
    this.#own = value;
    if (!deviceStorage.set(this.#key, { room: this.#room, value })) deviceStorage.remove(this.#key);
  }
}

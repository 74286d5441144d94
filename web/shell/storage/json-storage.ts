const PREFIX = "quadrille:";

/** Web Storage as JSON under our own prefix. It never throws: storage may be blocked or full. */
class JsonStorage {
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get(key: string): unknown {
    return this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
  }

  /** Says whether it was stored. */
  set(key: string, value: unknown): boolean {
    const store = (storage: Storage) => {
      storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    };
    return this.#attempt(store) ?? false;
  }

  /** Sets `key` as another tab would, so that this one's watchers hear of it too. */
  adopt(key: string, value: unknown): void {
    this.set(key, value);
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keys(start: string): string[] {
    const all = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return all
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Calls back when another tab changes `key`. */
  watch(key: string, changed: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === PREFIX + key) changed();
    });
  }

  /** Calls back when another tab sets any key that begins with `start`. */
  watchAll(start: string, changed: () => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX + start) && newValue !== null) changed();
    });
  }

  #attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}

export const deviceStorage = new JsonStorage(() => localStorage);
export const tabStorage = new JsonStorage(() => sessionStorage);

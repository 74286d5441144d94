import { type Signal, signal } from "@preact/signals";
import { deviceStorage } from "./json-storage.ts";

/** A signal that is remembered on this device and followed by its other tabs. */
export function preference<T>(
  key: string,
  initial: T,
  isValid: (stored: unknown) => boolean,
): Signal<T> {
  const read = (): T => {
    const stored = deviceStorage.get(key);
    return isValid(stored) ? (stored as T) : initial;
  };
  const current = signal(read());
  current.subscribe((value) => {
    if (JSON.stringify(value) !== JSON.stringify(read())) deviceStorage.set(key, value);
  });
  deviceStorage.watch(key, () => {
    current.value = read();
  });
  return current;
}

export function switchPreference(key: string, initial: boolean): Signal<boolean> {
  return preference(key, initial, (stored) => typeof stored === "boolean");
}

export function numberPreference(key: string, initial: number): Signal<number> {
  return preference(key, initial, Number.isFinite);
}

export function choicePreference<const T extends string | number>(
  key: string,
  choices: readonly T[],
  initial: NoInfer<T>,
): Signal<T> {
  return preference(key, initial, (stored) => choices.includes(stored as T));
}

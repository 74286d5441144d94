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
    const isNew = JSON.stringify(value) !== JSON.stringify(read());
    if (isNew && isValid(value)) deviceStorage.set(key, value);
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

/** Longer text is a pasted file, which the player still has. */
const LONGEST_DRAFT = 20_000;

/** Text that is being typed. It outlasts its sheet, and a reload. */
export function draft(key: string): Signal<string> {
  return preference(key, "", (text) => typeof text === "string" && text.length <= LONGEST_DRAFT);
}

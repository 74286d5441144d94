import { signal } from "@preact/signals";

const count = signal(0);

export function noteImport(): void {
  count.value++;
}

/** For what shows stored things, so that it reads them again. Gives the way to stop. */
export function afterImports(readAgain: () => unknown): () => void {
  const before = count.peek();
  return count.subscribe((now) => now > before && readAgain());
}

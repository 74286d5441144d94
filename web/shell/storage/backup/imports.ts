import { signal } from "@preact/signals";

/** Counts the imports on this page, so that what shows saved games can read them again. */
export const imports = signal(0);

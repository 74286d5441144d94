// What the rest of the page hands to a sheet that it opens.

import { signal } from "@preact/signals";

/** What was pasted or dropped on the page, for the sheet that reads it. */
export const offered = signal<string | File | undefined>(undefined);

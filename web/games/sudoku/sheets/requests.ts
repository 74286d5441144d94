// What the rest of the page hands to a sheet that it opens.

import { signal } from "@preact/signals";
import type { Lesson } from "../names.ts";

/** The Learn page that is open; none is the list of them. */
export const lesson = signal<Lesson | undefined>(undefined);

/** What was pasted or dropped on the page, for the sheet that reads it. */
export const offered = signal<string | File | undefined>(undefined);

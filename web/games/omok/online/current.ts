// All that the first board knows of online play.

import { signal } from "@preact/signals";
import type { Room } from "../../../shell/online/turns/room.ts";

/** Whether the game on the board is an online one. */
export const isInRoom = signal(false);

/** Its room, once the code for rooms has come. */
export const currentRoom = signal<Room | undefined>(undefined);

/** Set while an opponent is being looked for. Aborting it ends the search. */
export const search = signal<AbortController | undefined>(undefined);

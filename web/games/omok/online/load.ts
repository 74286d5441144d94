import { effect, signal, untracked } from "@preact/signals";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { loadPart } from "../../../shell/ui/lazy.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import type { Omok } from "../protocol.ts";
import { isInRoom } from "./current.ts";

export const online = signal<typeof import("./index.ts") | undefined>(undefined);

export async function loadOnline() {
  online.value ??= await loadPart(import("./index.ts"), "online", "omok-online", "omok-sheets");
  return online.value;
}

/** Fetches the code for rooms when a game first needs it, and follows them from then on. */
export function awaitRooms(controller: GameController<Omok>): void {
  effect(() => {
    isInRoom.value = controller.game.origin.value.room !== undefined;
    if (isInRoom.peek()) untracked(loadOnline).catch(warn);
  });
  effect(() => {
    const loaded = online.value;
    untracked(() => loaded?.followRooms(controller));
  });
}

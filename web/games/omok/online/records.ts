// Each game of a room is an ordinary Record, whose origin names the room.

import { Failure } from "../../../engine/error.ts";
import { isRetryable, request } from "../../../shell/online/server.ts";
import type { Deal } from "../../../shell/play/records.ts";
import type { Entry } from "../../../shell/storage/entry.ts";
import { listGames } from "../../../shell/storage/library.ts";
import { preference } from "../../../shell/storage/preferences.ts";
import type { RoomSummary } from "./protocol.ts";

export const LONGEST_NAME = 40;

export const playerName = preference(
  "name",
  "",
  (name) => typeof name === "string" && name.length <= LONGEST_NAME,
);

export const roomDeal = (room: string, { game, setup }: { game: number; setup: string }): Deal => ({
  setup,
  mode: { kind: "online" },
  origin: { kind: "room", room, round: game },
});

export async function openRooms(): Promise<Entry[]> {
  return (await listGames("omok")).filter(
    ({ origin, status, deleted }) => origin.room && status === "playing" && !deleted,
  );
}

/** Takes the free seat if there is one. Without the network, a room that is known opens as it was. */
export async function enterRoom(id: string): Promise<Deal> {
  const path = `api/rooms/${encodeURIComponent(id)}`;
  try {
    const summary = await request<RoomSummary>(path);
    if (!summary.full)
      await request(`${path}/join`, { name: playerName.value }).catch(watchInstead);
    return roomDeal(id, summary);
  } catch (thrown) {
    const known = (await listGames("omok")).find(({ origin }) => origin.room === id);
    if (known === undefined || !isRetryable(thrown)) throw thrown;
    return { origin: known.origin, setup: "" };
  }
}

/** Someone else was quicker to the seat. */
function watchInstead(thrown: unknown): void {
  if (Failure.from(thrown).code !== "room.full") throw thrown;
}

// Each game of a room is an ordinary Record, whose origin names the room.

import { Failure } from "../../../engine/error.ts";
import { playerName } from "../../../shell/online/names.tsx";
import { isRetryable, request } from "../../../shell/online/server.ts";
import type { RoomSummary } from "../../../shell/online/turns/protocol.ts";
import { roomPath } from "../../../shell/online/turns/room.ts";
import type { Deal } from "../../../shell/play/records.ts";
import type { Entry } from "../../../shell/storage/entry.ts";
import { listGames } from "../../../shell/storage/library.ts";

export const roomDeal = (room: string, { game, setup }: { game: number; setup: string }): Deal => ({
  setup,
  mode: { kind: "online" },
  origin: { kind: "room", room, round: game },
});

/** The saved games that still go on. The device may not have seen a game's end, so the server is asked. */
export async function openRooms(): Promise<Entry[]> {
  const unfinished = (await listGames("omok")).filter(
    ({ origin, status, deleted }) => origin.room && status === "playing" && !deleted,
  );
  const goesOn = ({ origin: { room = "", round } }: Entry) =>
    request<RoomSummary>(roomPath(room)).then(
      ({ game, result }) => game === round && result === "open",
      isRetryable,
    );
  const verdicts = await Promise.all(unfinished.map(goesOn));
  return unfinished.filter((_, index) => verdicts[index]);
}

/** Takes the free seat if there is one. Without the network, a room that is known opens as it was. */
export async function enterRoom(id: string): Promise<Deal> {
  const path = roomPath(id);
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

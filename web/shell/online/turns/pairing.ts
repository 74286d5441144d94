import { randomId } from "../../storage/entry.ts";
import { insist, request } from "../server.ts";

/** Well within the five seconds after which the server takes a search for abandoned. */
const PAUSE = 1500;

/**
 * Looks for someone who wants the same `rules`, and gives the room in which the two are seated.
 * After `stop` it gives none, unless they were seated just before.
 */
export async function findOpponent(rules: object, stop: AbortSignal): Promise<string | undefined> {
  const search = { ...rules, id: randomId() };
  const ask = () =>
    request<{ room: string | null }>("api/pairings", { ...search, withdraw: stop.aborted });
  for (;;) {
    const isLast = stop.aborted;
    const { room } = await insist(ask, stop);
    if (room !== null || isLast) return room ?? undefined;
    const pause = AbortSignal.any([stop, AbortSignal.timeout(PAUSE)]);
    if (!pause.aborted) await new Promise((resume) => pause.addEventListener("abort", resume));
  }
}

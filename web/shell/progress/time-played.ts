import type { Entry, Result } from "../storage/entry.ts";
import { resultIdOf } from "../storage/entry.ts";
import { hasHelp } from "../storage/help.ts";

/** Someone else's clock came with it. */
const isOthers = ({ origin, help }: Entry): boolean =>
  origin.kind === "watched" || (origin.kind === "link" && hasHelp(help, "given"));

/** In milliseconds: of the games that are kept, finished or not, and of Results whose games are gone. */
export function timePlayed(entries: Entry[], results: Result[]): number {
  const kept = new Set(entries.map(resultIdOf));
  const own = entries.filter((entry) => !isOthers(entry));
  const gone = results.filter(({ id }) => !kept.has(id));
  return [...own, ...gone].reduce((sum, { elapsed }) => sum + elapsed, 0);
}

// A day's challenge is a line of web/dailies/<game>/<year>.json.

import { causeOf, Failure } from "../../../engine/error.ts";
import type { GameId } from "../../games.ts";
import { type Day, hasCome, isDay, today } from "../../i18n/days.ts";
import type { Deal } from "../../play/records.ts";
import { modeOfLevel } from "../../storage/released.ts";

/** The files keep the fields of release 1. */
export type Challenge = { setup: string; level: string; moves?: string[] };

const files = import.meta.glob<Record<string, Challenge>>("../../../dailies/*/*.json", {
  import: "default",
});
const YEARS = Object.keys(files).map((path) => Number(path.slice(-"2026.json".length, -5)));
const FIRST_YEAR = Math.min(...YEARS);
const YEAR_COUNT = Math.max(...YEARS) - FIRST_YEAR + 1;

export const FIRST_DAY: Day = `${FIRST_YEAR}-01-01`;

/** The day that a link names: today if none.  */
export function linkedDay(text: string): Day {
  if (text === "") return today();
  if (!isDay(text)) throw Failure.of("daily.not_a_day", { text });
  if (!hasCome(text)) throw Failure.of("daily.not_yet", { text });
  return text;
}

/** Past the last file, the years come round again. */
export async function dailyDeal(game: GameId, day: Day): Promise<Deal> {
  const turn = (Number(day.slice(0, 4)) - FIRST_YEAR) % YEAR_COUNT;
  const year = FIRST_YEAR + ((turn + YEAR_COUNT) % YEAR_COUNT);
  const deals = await files[`../../../dailies/${game}/${year}.json`]?.().catch(
    (thrown: unknown) => {
      throw Failure.of("part.not_loaded", { cause: causeOf(thrown) });
    },
  );
  const deal = deals?.[day.slice(5)];
  if (deal === undefined) throw Failure.of("daily.not_a_day", { text: day });
  const { setup, level, moves = [] } = deal;
  const mode = modeOfLevel(game, level);
  return { setup, mode, moves, start: moves.length, origin: { kind: "daily", day } };
}

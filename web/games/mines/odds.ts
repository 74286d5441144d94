import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/definition.ts";
import { warn } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import type { Table } from "../../shell/table.ts";
import type { Mines, Odds } from "./protocol.ts";

/** The odds are asked for in one game. Left on, they would make the next one assisted unasked. */
const askedIn = signal<Table<Mines> | undefined>(undefined);

/** Milliseconds for which the odds of the move before may still be shown. */
const STALE_AFTER = 200;

export const areOddsEstimated = signal(false);

export const showsOdds = (session: Session<Mines>): boolean => askedIn.value === session.table;

export function toggleOdds(session: Session<Mines>): void {
  askedIn.value = showsOdds(session) ? undefined : session.table;
}

/** The odds of the board, if they are wanted and have come. */
export function useOdds({ session, table, live }: BoardProps<Mines>): Odds | undefined {
  const frame = table.frame.value;
  const isWanted = showsOdds(session) && frame.summary.opened > 0 && frame.status !== "won";
  const [odds, setOdds] = useState<Odds>();

  useEffect(() => {
    if (!isWanted) return setOdds(undefined);
    if (live && frame.status === "playing") session.markAssisted();
    const asking = new AbortController();
    const withdraw = setTimeout(() => setOdds(undefined), STALE_AFTER);
    session.engine.ask("mines.odds", table.position, asking.signal).then((found) => {
      clearTimeout(withdraw);
      areOddsEstimated.value = !found.exact;
      setOdds(found);
    }, warn);
    return () => {
      clearTimeout(withdraw);
      asking.abort();
    };
  }, [isWanted, frame]);

  return isWanted ? odds : undefined;
}

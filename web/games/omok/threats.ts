import { signal } from "@preact/signals";
import { announce } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { warnsOfThreats } from "./preferences.ts";
import type { Omok, Threat } from "./protocol.ts";
import { useThought } from "./thinking.ts";
import { t } from "./words.ts";

/** What the side to move must answer, most urgent first, for a learner who has asked to be warned. */
export const threats = signal<Threat[]>([]);

export const describeThreat = ({ kind, color, points }: Threat): string =>
  t(`omok.threat.${kind}`, { color, points: points.join(", ") });

async function watch(session: Session<Omok>, stop: AbortSignal): Promise<void> {
  const { table, engine } = session;
  const { to_move } = table.frame.peek().summary;
  const found = await engine.ask("omok.threats", table.position, stop);
  threats.value = found.threats.filter(({ color }) => color !== to_move);
  const [first] = threats.value;
  if (first === undefined) return;
  session.markAssisted();
  announce(describeThreat(first));
}

export function useThreatWarnings(session: Session<Omok>): void {
  const isWanted = warnsOfThreats.value && session.isPlayersTurn && !session.isRemote;
  useThought(session, isWanted, watch, () => {
    threats.value = [];
  });
}

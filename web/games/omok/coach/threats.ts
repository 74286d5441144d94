import { signal } from "@preact/signals";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { announce } from "../../../shell/ui/messages.ts";
import { warnsOfThreats } from "../preferences.ts";
import type { Omok, Threat } from "../protocol.ts";
import { t } from "../words.ts";
import { useThought } from "./thinking.ts";

/** What the side to move must answer, most urgent first, for a learner who has asked to be warned. */
export const threats = signal<Threat[]>([]);

export const describeThreat = ({ kind, color, points }: Threat): string =>
  t(`omok.threat.${kind}`, { color, points: points.join(", ") });

async function watch(controller: GameController<Omok>, stop: AbortSignal): Promise<void> {
  const { game, engine } = controller;
  const { to_move } = game.frame.peek().summary;
  const found = await engine.ask("omok.threats", game.position, stop);
  threats.value = found.threats.filter(({ color }) => color !== to_move);
  const [first] = threats.value;
  if (first === undefined) return;
  controller.takeHelp("warning");
  announce(describeThreat(first));
}

export function useThreatWarnings(controller: GameController<Omok>): void {
  const isOwnGame = !controller.isRemote && !controller.learning.isOpen.value;
  const isWanted = warnsOfThreats.value && controller.isPlayersTurn && isOwnGame;
  useThought(controller, isWanted, watch, () => {
    threats.value = [];
  });
}

import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { isChoice } from "../board/points.ts";
import type { Omok, Reason } from "../protocol.ts";
import { awaitNetwork } from "./network.ts";
import { t } from "./words.ts";

export function wordReason(
  { tactic, area, lines, sequence, count }: Reason,
  move: string,
): Hint<Omok> {
  const isDefence = /^(block|broken|stop)/.test(tactic);
  const stance = isChoice(move) ? "choice" : isDefence ? "defend" : "attack";
  return {
    where: () => t(`omok.where.${stance}`),
    why: () =>
      isChoice(move)
        ? t("omok.why.choice", { choice: t(`omok.choice.${move}`) })
        : t(`omok.why.${tactic}`, { move, count: count ?? 0 }),
    overlay: { area, move, lines, sequence, isOpponents: tactic === "stop-fours" },
    moves: [move],
  };
}

export async function hint(
  controller: GameController<Omok>,
  signal: AbortSignal,
): Promise<Hint<Omok>> {
  await awaitNetwork(controller.engine);
  const found = await controller.engine.ask("omok.hint", controller.game.position, signal);
  return { ...wordReason(found, found.moves[0] ?? ""), skill: found.skill ?? undefined };
}

import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { pointIn } from "../board/points.ts";
import { choiceName } from "../move-names.ts";
import type { Omok, Reason } from "../protocol.ts";
import { awaitNetwork } from "./network.ts";
import { t } from "./words.ts";

export function wordReason(
  { tactic, area, lines, sequence, count }: Reason,
  move: string,
): Hint<Omok> {
  const isDefence = /^(block|broken|stop)/.test(tactic);
  const point = pointIn(move);
  const stance = point === undefined ? "choice" : isDefence ? "defend" : "attack";
  return {
    where: () => t(`omok.where.${stance}`),
    why: () =>
      point !== move
        ? t("omok.why.choice", { choice: choiceName(move) })
        : t(`omok.why.${tactic}`, { move, count: count ?? 0 }),
    overlay: { area, move: point, lines, sequence, isOpponents: tactic === "stop-fours" },
    moves: [move],
  };
}

export async function hint(
  controller: GameController<Omok>,
  signal: AbortSignal,
): Promise<Hint<Omok>> {
  await awaitNetwork(controller.engine);
  const found = await controller.engine.ask("omok.hint", controller.game.position, signal);
  const [move = ""] = found.moves;
  const isPick = controller.game.frame.peek().summary.phase === "pick";
  return {
    ...wordReason(found, move),
    ...(isPick && { why: () => t("omok.why.pick", { move }) }),
    skill: found.skill ?? undefined,
  };
}

import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { isChoice } from "../board/points.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";
import { lastOf, slices } from "./thinking.ts";

export async function hint(
  controller: GameController<Omok>,
  signal: AbortSignal,
): Promise<Hint<Omok>> {
  const found = await lastOf(
    slices(controller.engine, "omok.hint", controller.game.position, signal),
  );
  const { move, area, lines, sequence, reason, count } = found;
  const isDefence = reason.startsWith("block") || reason === "stop-fours";
  return {
    skill: reason,
    where: () =>
      t(
        isChoice(move)
          ? "omok.where.choice"
          : isDefence
            ? "omok.where.defend"
            : "omok.where.attack",
      ),
    why: () =>
      isChoice(move)
        ? t("omok.why.choice", { choice: t(`omok.choice.${move}`) })
        : t(`omok.why.${reason}`, { move, count: count ?? 0 }),
    overlay: { area, move, lines, sequence, isOpponents: reason === "stop-fours" },
    moves: [move],
  };
}

import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { isChoice } from "../board/points.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";

export async function hint(
  controller: GameController<Omok>,
  signal: AbortSignal,
): Promise<Hint<Omok>> {
  const found = await controller.engine.ask("omok.hint", controller.game.position, signal);
  const { skill, moves, area, lines, sequence, count } = found;
  const [move = ""] = moves;
  const isDefence = skill.startsWith("block") || skill === "stop-fours";
  return {
    skill,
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
        : t(`omok.why.${skill}`, { move, count: count ?? 0 }),
    overlay: { area, move, lines, sequence, isOpponents: skill === "stop-fours" },
    moves,
  };
}

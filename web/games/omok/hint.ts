import type { Hint } from "../../shell/definition.ts";
import type { Session } from "../../shell/session.ts";
import { isChoice } from "./points.ts";
import type { Omok } from "./protocol.ts";
import { lastOf, slices } from "./thinking.ts";
import { t } from "./words.ts";

export async function hint(session: Session<Omok>, signal: AbortSignal): Promise<Hint<Omok>> {
  const found = await lastOf(slices(session.engine, "omok.hint", session.table.position, signal));
  const { move, area, lines, sequence, reason, count } = found;
  const isDefence = reason.startsWith("block") || reason === "stop-fours";
  return {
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

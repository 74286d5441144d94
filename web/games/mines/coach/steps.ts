// A step of the engine's reasoning, in words.

import { areTouching } from "../../../board/geometry.ts";
import { formatPercent } from "../../../shell/i18n/format.ts";
import type { Text } from "../../../shell/ui/messages.ts";
import { percentOf } from "../board/cells.tsx";
import type { Place, Step } from "../protocol.ts";
import { t } from "../words.ts";

export const formatRisk = (risk: number): string => formatPercent(percentOf(risk) / 100);

const asPos = ([col, row]: Place) => ({ col, row });

/** Of two numbers that need as many mines, the one whose cells all lie inside the other's goes first. */
export function inTellingOrder(step: Step): Step {
  const [first, cleared] = [step.numbers[0], step.safe[0]];
  if (step.rule !== "pair" || step.mines.length > 0 || !first || !cleared) return step;
  return areTouching(asPos(first), asPos(cleared))
    ? { ...step, numbers: step.numbers.toReversed() }
    : step;
}

export const titleOf = ({ skill, pattern }: Step): string =>
  skill === "reduction" ? t("mines.title.reduced", { pattern }) : `${t(`mines.skill.${skill}`)}.`;

/** What the small figures in the drawing mean, where it has any. */
export const asideOf = ({ rule, known }: Step): Text | undefined =>
  rule !== "single" && known.length > 0 ? () => t("mines.why.reduced") : undefined;

export function reasonOf(step: Step): string {
  const { pattern, skill, numbers, needs, known, safe, mines, minesLeft } = step;
  const [need = 0, other = 0] = needs;
  const found = { safe: safe.length, mines: mines.length };
  const outcome = t(
    `mines.outcome.${safe.length === 0 ? "mines" : mines.length === 0 ? "safe" : "both"}`,
    found,
  );
  switch (pattern) {
    case "satisfied":
    case "full":
      return t(`mines.why.${pattern}`, {
        ...found,
        number: need + known.length,
        known: known.length,
      });
    case "1-1":
    case "1-2":
    case "pair":
      if (mines.length === 0) return t("mines.why.inside", { ...found, need });
      return t("mines.why.overlap", { ...found, need, other });
    case "1-2-1":
    case "1-2-2-1":
      return t(`mines.why.${pattern}`);
    case "several":
      return t(`mines.why.${skill === "corner" || skill === "chain" ? skill : "several"}`, {
        outcome,
      });
    case "count":
      return t(numbers.length === 0 ? "mines.why.countAlone" : "mines.why.count", {
        left: minesLeft,
        outcome,
      });
  }
}

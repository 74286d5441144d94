import type english from "../../locales/en/sudoku.json";
import { formatNumber } from "../../shell/i18n/format.ts";
import { translator } from "../../shell/i18n/translate.ts";
import type { Lesson } from "./names.ts";
import type { Rating } from "./protocol.ts";

export const t = translator<typeof english>();

export const techniqueName = (technique: Lesson): string => t(`sudoku.technique.${technique}`);

/** "Hard, rated 3.2. Hardest step: X-Wing." Nothing for a puzzle without exactly one solution. */
export function ratingText({ rating, grade, hardest, estimate }: Rating): string {
  if (grade === null || hardest === null) return "";
  const values = { grade: t(`sudoku.grade.${grade}`), technique: techniqueName(hardest), estimate };
  return rating === null
    ? t("sudoku.grading", values)
    : t("sudoku.rating", { ...values, rating: formatNumber(rating, 1) });
}

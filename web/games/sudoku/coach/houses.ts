import type english from "../../../locales/en/sudoku-hints.json";
import { formatList } from "../../../shell/i18n/format.ts";
import { translator } from "../../../shell/i18n/translate.ts";
import { cellsIn } from "../board/design.ts";
import type { Design } from "../protocol.ts";

const t = translator<typeof english>();

/** "rows 2 and 5", or "row 5 and column 1". In Russian it is in the case that follows "в". */
export function houses(names: string[], design: Design): string {
  const ofOneKind = (same: string[], kind?: string) => {
    const count = same.length;
    if (kind === "x") return t("sudoku.houses.extra", { count });
    // Regions of odd shapes cannot be counted by eye.
    if (kind === "b" && !design.has_plain_boxes) {
      return t("sudoku.houses.regions", {
        count,
        cells: formatList(same.map((name) => cellsIn(design, name)[0] ?? "")),
      });
    }
    return t("sudoku.houses", {
      kind,
      count,
      numbers: formatList(same.map((name) => name.slice(1))),
    });
  };
  return formatList(
    [...Map.groupBy(names, ([kind]) => kind)].map(([kind, same]) => ofOneKind(same, kind)),
  );
}

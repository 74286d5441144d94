// The rules of a puzzle, in words.

import type english from "../../../locales/en/sudoku-kinds.json";
import { formatList } from "../../../shell/i18n/format.ts";
import { translator } from "../../../shell/i18n/translate.ts";
import { digitsOf, housesOf, symbolOf, writeDigit } from "../board/design.ts";
import type { Clue, Condition, Design } from "../protocol.ts";

export const t = translator<typeof english>();

type RuleIn<Key> = Key extends `sudoku.rule.${infer Rule}` ? Rule : never;
type Rule = RuleIn<keyof typeof english>;

/** What holds where a clue does not say. */
const usualValue = (rule: string, side: number): number =>
  ({ difference: 1, ratio: 2 })[rule] ?? Math.ceil(side / 2);

export const ruleOf = ({ rule, values }: Clue, { side }: Design): string =>
  t(`sudoku.rule.${rule as Rule}`, {
    value: values[0] ?? usualValue(rule, side),
    side,
    half: Math.floor(side / 2),
  });

export const nameOf = ({ rule }: Clue): string => t(`sudoku.clue.${rule as Rule}`);

export function goalOf(design: Design): string {
  const hasPictures = symbolOf(design, 1) !== "1";
  const values = {
    pictures: digitsOf(design)
      .map((digit) => symbolOf(design, digit))
      .join(" "),
    digits:
      design.side > 9
        ? formatList(["1–9", design.side > 10 ? `A–${writeDigit(design.side)}` : "A"])
        : `1–${design.side}`,
    houses: design.has_plain_boxes ? "boxes" : "b1" in design.houses ? "regions" : "lines",
  };
  return t(hasPictures ? "sudoku.goal.pictures" : "sudoku.goal", values);
}

/** One clue for each rule that reads differently. */
export const samplesOf = (design: Design): Clue[] => [
  ...new Map(design.clues.map((clue) => [ruleOf(clue, design), clue])).values(),
];

/** With clues the goal goes without saying, unless it is asked for. */
export function rulesOf(design: Design, withGoal = design.clues.length === 0): string {
  const rules = samplesOf(design).map((clue) => ruleOf(clue, design));
  return [...(withGoal ? [goalOf(design)] : []), ...rules].join(" ");
}

export const touches = ({ cells, partners }: Clue, cell: string): boolean =>
  cells.includes(cell) || partners.includes(cell);

/** For a screen reader, all that is drawn in a cell besides its digits. */
export function cluesAt(design: Design, cell: string): string[] {
  const region = housesOf(design, cell).find((house) => house[0] === "b");
  const told = design.clues
    .filter((clue) => touches(clue, cell))
    .map((clue) => {
      const cells = [...new Set([...clue.partners, ...clue.cells])];
      return [
        nameOf(clue),
        ...clue.values,
        cells.length > 1 && !clue.outside ? `(${cells.join(" ")})` : "",
      ]
        .join(" ")
        .trim();
    });
  const isShaped = region && !design.has_plain_boxes;
  return isShaped ? [t("sudoku.region", { number: region.slice(1) }), ...told] : told;
}

/** "1+5+9, 1+6+8 or 2+4+9" */
export const combinationsText = (combinations: number[][]): string =>
  formatList(
    combinations.map((digits) => digits.join("+")),
    "or",
  );

/** "r1c1 + r1c2 = r2c1 + 3" */
export function equationOf({ terms, total }: NonNullable<Condition["rest"]>): string {
  const side = (sign: number, constant: number) => {
    const cells = terms
      .filter(([, weight]) => weight * sign > 0)
      .map(([cell, weight]) => (weight === sign ? cell : `${weight * sign}×${cell}`));
    return [...cells, ...(constant > 0 || cells.length === 0 ? [constant] : [])].join("\u00a0+ ");
  };
  return `${side(1, -total)}\u00a0= ${side(-1, total)}`;
}

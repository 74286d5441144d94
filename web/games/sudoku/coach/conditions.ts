// The words for steps that rest on a clue, or on comparing houses.

import { formatList } from "../../../shell/i18n/format.ts";
import { cellIndex, readDigit, symbolOf } from "../board/design.ts";
import { combinationsText, equationOf, ruleOf, t } from "../kinds/sentences.ts";
import type { Condition, Reason } from "../protocol.ts";
import { houses } from "./houses.ts";
import { candidatesOf, marked } from "./steps.ts";

/** More are no help. */
const MOST_COMBINATIONS = 6;

function optionsAt(reason: Reason, cell: string): string {
  const { design, board } = reason;
  const placed = readDigit(board[cellIndex(design, cell)] ?? "");
  return (placed ? [placed] : candidatesOf(reason, cell))
    .map((digit) => symbolOf(design, digit))
    .join("/");
}

/** What the condition says, down to its empty cells. */
export function stated(condition: Condition, reason: Reason): string {
  const { design } = reason;
  const { clue, rest, sums, cells } = condition;
  const known = cells.filter((cell) => !rest?.terms.some(([open]) => open === cell));
  const sum = {
    equation: rest ? equationOf(rest) : "",
    known: formatList(known.map((cell) => `${cell}=${optionsAt(reason, cell)}`)),
    hasKnown: known.length > 0,
  };
  if (clue?.rule === "killercage") return t("sudoku.why.cage", { total: clue.values[0], ...sum });
  if (clue) return `${ruleOf(clue, design)} ${rest ? t("sudoku.why.here", sum) : ""}`.trim();
  const base = houses(condition.houses, design);
  if (rest === null) {
    const isInside = (cell: string) =>
      condition.houses.some((house) => design.houses[house]?.includes(cell));
    const [innies, outies] = [cells.filter(isInside), cells.filter((cell) => !isInside(cell))].map(
      (half) => formatList(half),
    );
    return t("sudoku.why.leftovers", {
      base,
      cover: houses(condition.boxes, design),
      innies,
      outies,
    });
  }
  const whole = (condition.houses.length * design.side * (design.side + 1)) / 2;
  const caged = sums.reduce((total, { values: [value = 0] }) => total + value, 0);
  return t("sudoku.why.houseSum", { base, whole, caged, count: sums.length, ...sum });
}

function ways({ rest }: Condition): string {
  const combinations = rest?.combinations ?? [];
  const isShort = combinations.length > 0 && combinations.length <= MOST_COMBINATIONS;
  return isShort
    ? t("sudoku.why.combinations", { combinations: combinationsText(combinations) })
    : "";
}

function pair(reason: Reason, [first = "", second = ""]: string[]): string {
  return t("sudoku.why.pair", {
    first,
    second,
    firstDigits: optionsAt(reason, first),
    secondDigits: optionsAt(reason, second),
  });
}

function consequence(reason: Reason, condition: Condition): string {
  const { step, design } = reason;
  if (step.place.length > 0 || step.technique === "leftovers") return "";
  if (step.technique === "thermometer_bounds") return t("sudoku.why.thermometer");
  if (step.technique === "dot_pair") return pair(reason, condition.cells);
  if (step.technique !== "confined_digit") {
    const inAnyWay = condition.rest?.combinations?.flat() ?? [];
    const order = step.remove.some(([, digit]) => inAnyWay.includes(digit))
      ? t("sudoku.why.order")
      : "";
    return ways(condition) ? `${ways(condition)} ${order}`.trim() : t("sudoku.why.noWay");
  }
  const values = {
    digit: symbolOf(design, step.digits[0] ?? 0),
    pattern: formatList(marked(step, "pattern").cells, "or"),
  };
  return `${ways(condition)} ${t("sudoku.why.confined", values)}`.trim();
}

export function byCondition(reason: Reason): string {
  const { condition } = reason.step;
  return condition ? `${stated(condition, reason)} ${consequence(reason, condition)}`.trim() : "";
}

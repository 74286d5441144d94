// What is worth knowing just now about a puzzle that is not classic.

import type { GameController } from "../../../shell/play/game-controller.ts";
import { cellIndex, cellName, designIn, symbolOf, writeDigit } from "../board/design.ts";
import type { Design, Sudoku } from "../protocol.ts";
import { t as common } from "../words.ts";
import { combinationsText, ruleOf, rulesOf, samplesOf, t, touches } from "./sentences.ts";

/** More would not fit under the board. */
const MOST_COMBINATIONS = 12;
const MOST_RULES = 2;
/** From this size on a phone's notes are hard to read. */
const LARGE_SIDE = 12;

export function tip(controller: GameController<Sudoku>, selection: readonly number[]): string {
  const design = designIn(controller);
  const selected = selection.map((index) => cellName(design, index));
  const { summary } = controller.game.frame.value;
  return (
    whyBroken(design, summary.broken, selected) ??
    (summary.empty === 0 ? common("sudoku.tip.full") : undefined) ??
    (selected.length > 0 ? aboutSelection(controller, design, selected) : undefined) ??
    aboutPuzzle(design)
  );
}

function whyBroken(
  design: Design,
  all: Sudoku["summary"]["broken"],
  selected: string[],
): string | undefined {
  const broken = all.find(({ cells }) => cells.some((cell) => selected.includes(cell))) ?? all[0];
  const clue = broken && design.clues[broken.clue];
  if (!broken || !clue) return undefined;
  const { cause, cells, sum } = broken;
  const values = {
    cell: cells[0],
    sum,
    total: clue.values[0],
    isFull: cells.length === clue.cells.length,
  };
  return cause === "sum"
    ? t("sudoku.broken.sum", values)
    : `${t(`sudoku.broken.${cause}`, values)} ${ruleOf(clue, design)}`;
}

function aboutSelection(
  { engine, game }: GameController<Sudoku>,
  design: Design,
  selected: string[],
): string | undefined {
  const { cells } = game.frame.value;
  const [only = "", another] = selected;
  const clue = design.clues.find((each) => touches(each, only));
  if (design.clues.length > 0 && !design.is_unchecked) {
    const digits = cells.map(({ digit }) => writeDigit(digit)).join("");
    const { sum, cage } = engine.callWhole("sudoku.sums", {
      setup: game.record.value.setup,
      digits,
      cells: selected,
    });
    const parts = [
      another && sum !== null && t("sudoku.sum", { count: selected.length, sum }),
      cage && aboutCage(cage),
    ];
    if (parts.some(Boolean)) return parts.filter(Boolean).join(" ");
    if (clue && !another) return ruleOf(clue, design);
  }
  const notes =
    another || design.side < LARGE_SIDE ? [] : (cells[cellIndex(design, only)]?.center ?? []);
  return notes.length === 0
    ? undefined
    : t("sudoku.notesOf", {
        cell: only,
        digits: notes.map((digit) => symbolOf(design, digit)).join(" "),
      });
}

function aboutCage({
  total,
  rest,
  combinations,
}: {
  total: number;
  rest: number;
  combinations: number[][];
}): string {
  const count = combinations.length;
  const ways = count === 0 ? "none" : count > MOST_COMBINATIONS ? "many" : "few";
  const lead = t(rest === total ? "sudoku.cage" : "sudoku.cage.rest", { total, rest });
  return `${lead} ${t(`sudoku.cage.${ways}`, { count, combinations: combinationsText(combinations) })}`;
}

function aboutPuzzle(design: Design): string {
  if (design.is_unchecked) return t("sudoku.unchecked");
  const isShort = design.prose === "" && samplesOf(design).length <= MOST_RULES;
  return isShort ? rulesOf(design) : t("sudoku.rules.more");
}

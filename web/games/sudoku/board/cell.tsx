import { indexOf, type Pos, posOf } from "../../../board/geometry.ts";
import type { CellLook } from "../../../board/grid.tsx";
import { aids } from "../preferences.ts";
import type { Cell } from "../protocol.ts";
import { t } from "../words.ts";
import { DIGITS, SIZE } from "./cells.ts";

export function cellLabel(
  { digit, given, conflict, center, corner, color }: Cell,
  index: number,
): string {
  const { row, col } = posOf(SIZE, index);
  const parts = [
    t("sudoku.cell", { row: row + 1, column: col + 1 }),
    digit || t("sudoku.cell.empty"),
    given && t("sudoku.cell.given"),
    conflict && t("sudoku.cell.conflict"),
    center.length > 0 && t("sudoku.cell.center", { digits: center.join(" ") }),
    corner.length > 0 && t("sudoku.cell.corner", { digits: corner.join(" ") }),
    color > 0 && t("sudoku.color", { color }),
  ];
  return parts.filter(Boolean).join(", ");
}

/** A note of `litDigit` stands out. */
export function lookOf(cell: Cell, at: Pos, litDigit: number | undefined): CellLook {
  const { digit, given, conflict, color, center, corner } = cell;
  const isNoted = !digit && center.length + corner.length > 0;
  return {
    label: cellLabel(cell, indexOf(SIZE, at)),
    marks: [given && "given", conflict && "conflict", isNoted && "noted", color && `color-${color}`]
      .filter(Boolean)
      .join(" "),
    readOnly: given,
    content: digit ? (
      <span class="sudoku-digit" style={{ "--diagonal": at.row + at.col }}>
        {digit}
      </span>
    ) : (
      isNoted && <Notes {...cell} litDigit={litDigit} />
    ),
  };
}

function Notes({ center, corner, litDigit }: Cell & { litDigit: number | undefined }) {
  // Corner notes take the outer spots, so center notes that share a cell with them close ranks.
  const inSpots = aids.fixedSpots.value && corner.length === 0;
  const note = (digit: number) => <i data-lit={digit === litDigit || undefined}>{digit} </i>;
  const spot = (digit: number) => (center.includes(digit) ? note(digit) : <i />);
  return (
    <>
      {corner.length > 0 && <span class="sudoku-notes corner">{corner.map(note)}</span>}
      {center.length > 0 && (
        <span
          class={`sudoku-notes ${inSpots ? "spots" : "row"}`}
          style={{ "--count": center.length }}
        >
          {inSpots ? DIGITS.map(spot) : center.map(note)}
        </span>
      )}
    </>
  );
}

import { indexOf, posOf } from "../../../board/geometry.ts";
import type { Look } from "../../../board/row.tsx";
import { loadedKinds } from "../kinds/load.ts";
import { aids } from "../preferences.ts";
import type { Cell, Design } from "../protocol.ts";
import { t } from "../words.ts";
import { cellName, digitsOf, sizeOf, symbolOf } from "./design.ts";

export function cellLabel(
  { digit, given, conflict, center, corner, color }: Cell,
  index: number,
  design: Design,
): string {
  const { row, col } = posOf(sizeOf(design), index);
  const spell = (digits: number[]) => digits.map((each) => symbolOf(design, each)).join(" ");
  const parts = [
    t("sudoku.cell", { row: row + 1, column: col + 1 }),
    digit ? spell([digit]) : t("sudoku.cell.empty"),
    given && t("sudoku.cell.given"),
    conflict && t("sudoku.cell.conflict"),
    center.length > 0 && t("sudoku.cell.center", { digits: spell(center) }),
    corner.length > 0 && t("sudoku.cell.corner", { digits: spell(corner) }),
    color > 0 && t("sudoku.color", { color }),
    ...((design.kind !== "classic" && loadedKinds()?.cluesAt(design, cellName(design, index))) ||
      []),
  ];
  return parts.filter(Boolean).join(", ");
}

/** A cell's detail is the digit whose note stands out. */
export const lookIn =
  (design: Design): Look<Cell> =>
  (cell, at, litDigit) => {
    const { digit, given, conflict, color, center, corner } = cell;
    const isNoted = !digit && center.length + corner.length > 0;
    return {
      label: cellLabel(cell, indexOf(sizeOf(design), at), design),
      marks: [
        given && "given",
        conflict && "conflict",
        isNoted && "noted",
        color && `color-${color}`,
      ]
        .filter(Boolean)
        .join(" "),
      readOnly: given,
      content: digit ? (
        <span class="sudoku-digit" style={{ "--diagonal": at.row + at.col }}>
          {symbolOf(design, digit)}
        </span>
      ) : (
        isNoted && <Notes {...cell} litDigit={litDigit} design={design} />
      ),
    };
  };

function Notes({
  center,
  corner,
  litDigit,
  design,
}: Cell & { litDigit: number | undefined; design: Design }) {
  // Corner notes take the outer spots, so center notes that share a cell with them close ranks.
  const inSpots = aids.fixedSpots.value && corner.length === 0;
  const note = (digit: number) => (
    <i data-lit={digit === litDigit || undefined}>{symbolOf(design, digit)} </i>
  );
  const spot = (digit: number) => (center.includes(digit) ? note(digit) : <i />);
  return (
    <>
      {corner.length > 0 && <span class="sudoku-notes corner">{corner.map(note)}</span>}
      {center.length > 0 && (
        <span
          class={`sudoku-notes ${inSpots ? "spots" : "row"}`}
          style={{ "--count": center.length }}
        >
          {inSpots ? digitsOf(design).map(spot) : center.map(note)}
        </span>
      )}
    </>
  );
}

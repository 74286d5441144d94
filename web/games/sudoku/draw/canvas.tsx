import { useRef } from "preact/hooks";
import { cellUnder, type Pos } from "../../../board/geometry.ts";
import { type CellLook, Drawing, Grid } from "../../../board/grid.tsx";
import { hasCommandKey } from "../../../shell/ui/keyboard.ts";
import { cellName, cellNames, sizeOf } from "../board/design.ts";
import { Lines } from "../board/lines.tsx";
import { areaOf } from "../board/paths.ts";
import { Cage } from "../kinds/clues.tsx";
import { t } from "../kinds/sentences.ts";
import type { Design } from "../protocol.ts";
import { t as common } from "../words.ts";
import type { Pen } from "./pen.ts";

type Square = { digit: number; group: string };

function lookOf({ digit, group }: Square, { row, col }: Pos): CellLook {
  const place = common("sudoku.cell", { row: row + 1, column: col + 1 });
  return {
    label: [place, digit || common("sudoku.cell.empty"), group].filter(Boolean).join(", "),
    marks: "given",
    content: digit > 0 && <span class="sudoku-digit">{digit}</span>,
  };
}

/** The grid that is drawn on. `boxes` are those of a killer. */
export function Canvas({ pen, boxes }: { pen: Pen; boxes: Design["houses"] }) {
  const { sort } = pen;
  const { groups, givens } = pen.draft;
  const isKiller = sort.kind === "killer";
  const squares = cellNames(sort).map((cell): Square => {
    const at = groups.findIndex(({ cells }) => cells.includes(cell));
    const group = isKiller
      ? `${t("sudoku.clue.killercage")} ${groups[at]?.sum}`
      : t("sudoku.region", { number: at + 1 });
    return { digit: givens[cell] ?? 0, group: at < 0 ? "" : group };
  });
  const regions = Object.fromEntries(groups.map(({ cells }, index) => [`b${index}`, cells]));
  const last = useRef<number | undefined>(undefined);
  const touch = (event: PointerEvent, isDragged: boolean) => {
    const index = cellUnder(event);
    if (index === undefined || event.buttons !== 1 || (isDragged && index === last.current)) return;
    last.current = index;
    pen.touch(cellName(sort, index), isDragged);
  };
  const onKey = (event: KeyboardEvent, index: number) => {
    if (hasCommandKey(event) || !/^(\d|Backspace|Delete)$/.test(event.key)) return;
    event.preventDefault();
    if (pen.tool.value === "digits") pen.touch(cellName(sort, index));
    if (event.key.length === 1) pen.type(Number(event.key));
    else pen.erase();
  };
  return (
    <div
      class="sudoku-editor-board sudoku-canvas"
      onPointerDown={(event) => touch(event, false)}
      onPointerMove={(event) => touch(event, true)}
    >
      <Grid
        class="sudoku"
        label={t("sudoku.draw.grid")}
        size={sizeOf(sort)}
        cells={squares}
        look={lookOf}
        isSelected={(index) => pen.chosen.value.includes(cellName(sort, index))}
        // A pointer's click has been seen as a press.
        onActivate={(index, event) => event.detail === 0 && pen.touch(cellName(sort, index))}
        onKey={onKey}
        overlay={
          <Drawing size={sizeOf(sort)}>
            <path class="sudoku-peers" d={areaOf(groups.flatMap(({ cells }) => cells))} />
            <Lines side={sort.side} houses={isKiller ? boxes : regions} />
            {isKiller && groups.map(({ cells, sum }) => <Cage cells={cells} label={sum} />)}
          </Drawing>
        }
      />
    </div>
  );
}

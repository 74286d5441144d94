import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { indexOf, type Pos, posOf } from "../../board/geometry.ts";
import { type CellLook, Drawing, Grid } from "../../board/grid.tsx";
import type { BoardProps } from "../../shell/definition.ts";
import "./omok.css";
import { clearTrial, foulLines, place, preview, tryOut } from "./placing.ts";
import { placeOf, pointAt } from "./points.ts";
import { showsCoordinates, showsNumbers } from "./preferences.ts";
import type { Cell, Omok } from "./protocol.ts";
import { Wood } from "./wood.tsx";
import { t } from "./words.ts";

function lookOf(size: number, cell: Cell, at: Pos): CellLook {
  const { stone, number, last, winning } = cell;
  const forbidden = cell.forbidden !== null;
  const point = pointAt(size, at);
  const marks = [stone ?? "empty", last && "last", winning && "winning", forbidden && "forbidden"];
  return {
    label: t("omok.point", { point, stone: stone ?? "empty", last, winning, forbidden }),
    marks: marks.filter(Boolean).join(" "),
    content: stone && <span class="omok-stone">{showsNumbers.value && number > 0 && number}</span>,
  };
}

export function Board({ session, table, live }: BoardProps<Omok>) {
  const frame = table.frame.value;
  const { size, to_move, winning_line } = frame.summary;
  const canPlay = live && frame.status === "playing";
  const middle = Math.floor(size / 2);
  const [cursor, setCursor] = useState(indexOf(frame, { col: middle, row: middle }));
  const look = useCallback((cell: Cell, at: Pos) => lookOf(size, cell, at), [size]);
  const isFinger = useRef(false);
  useLayoutEffect(clearTrial, [frame]);

  const activate = (index: number, event: Event) => {
    if (!live) return;
    const point = pointAt(size, posOf(frame, index));
    const isTrial = canPlay && event.type === "click" && isFinger.current;
    if (isTrial && frame.cells[index]?.stone === null) tryOut(session, point);
    else place(session, point);
  };
  const previewed = preview.value && indexOf(frame, placeOf(size, preview.value));

  return (
    <div
      class="omok"
      data-turn={canPlay ? to_move : undefined}
      style={{ "--lines": size }}
      onPointerDown={({ pointerType }) => {
        isFinger.current = pointerType === "touch";
      }}
    >
      <Grid
        label={t("omok.board")}
        size={frame}
        cells={frame.cells}
        look={look}
        marksAt={(index) => (index === previewed ? "preview" : undefined)}
        cursor={cursor}
        onCursor={setCursor}
        onActivate={activate}
        underlay={<Wood size={size} coordinates={showsCoordinates.value} />}
        overlay={
          <Drawing size={frame}>
            {preview.value && <Crosshair size={size} at={placeOf(size, preview.value)} />}
            {foulLines.value.map((points) => (
              <Stroke kind="foul" size={size} points={points} />
            ))}
            <Stroke kind="win" size={size} points={winning_line} />
          </Drawing>
        }
      />
    </div>
  );
}

function Stroke({ kind, size, points }: { kind: string; size: number; points: string[] }) {
  if (points.length === 0) return null;
  const places = points.map((point) => placeOf(size, point));
  const path = places.map(({ col, row }) => `${col + 0.5},${row + 0.5}`).join(" ");
  return <polyline class={`omok-stroke omok-${kind}`} points={path} pathLength={1} />;
}

/** Shows the row and column of a previewed stone, which the finger itself hides. */
function Crosshair({ size, at }: { size: number; at: Pos }) {
  const lines = `M.5 ${at.row + 0.5}H${size - 0.5}M${at.col + 0.5} .5V${size - 0.5}`;
  return <path class="omok-crosshair" d={lines} />;
}

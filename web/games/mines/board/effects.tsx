// What answers a gesture on the board. An animation plays once for its key and leaves no trace.

import { useMemo, useRef } from "preact/hooks";
import { type Pos, posOf, range, type Size } from "../../../board/geometry.ts";
import type { Cell } from "../protocol.ts";
import { isOpen } from "./cells.tsx";

export function Ring({ kind, at }: { kind: "held" | "refused"; at: Pos }) {
  return <circle class={`mines-ring mines-${kind}`} cx={at.col + 0.5} cy={at.row + 0.5} r=".5" />;
}

/** The row and column of an aimed tap, which show beyond the finger. */
export function Crosshair({ size, at: { col, row } }: { size: Size; at: Pos }) {
  return (
    <g class="mines-crosshair">
      <path d={`M0 ${row}h${size.width}v1H0zM${col} 0h1v${size.height}h-1z`} />
      <rect x={col} y={row} width="1" height="1" rx=".16" />
    </g>
  );
}

export function LastMove({ at }: { at: Pos }) {
  return <rect class="mines-last" x={at.col} y={at.row} width="1" height="1" rx=".16" />;
}

const WAVES = 6;
/** A chord opens at most this many cells by itself, and should show them at once. */
const FEWEST = 8;
const MOST = 600;

type SpreadProps = { size: Size; cells: readonly Cell[]; from: Pos | undefined };

/** The covers of an opening, which melt away outward from the click. */
export function Spread({ size, cells, from }: SpreadProps) {
  const earlier = useRef({ cells, width: size.width });
  const waves = useMemo(() => {
    const before = earlier.current;
    earlier.current = { cells, width: size.width };
    if (from === undefined || before.width !== size.width) return [];
    const opened: Pos[] = [];
    cells.forEach((cell, index) => {
      if (cell !== before.cells[index] && isOpen(cell)) opened.push(posOf(size, index));
    });
    return opened.length > FEWEST && opened.length <= MOST ? wavesOf(opened, from) : [];
  }, [cells]);
  return waves.map((path, wave) => (
    <path key={path} class="mines-spread" d={path} style={{ animationDelay: `${wave * 18}ms` }} />
  ));
}

function wavesOf(opened: Pos[], from: Pos): string[] {
  const distance = ({ col, row }: Pos) => Math.hypot(col - from.col, row - from.row);
  const step = (Math.max(...opened.map(distance)) + 1) / WAVES;
  return range(WAVES)
    .map((wave) => opened.filter((at) => Math.floor(distance(at) / step) === wave))
    .filter((wave) => wave.length > 0)
    .map((wave) =>
      wave.map(({ col, row }) => `M${col + 0.04} ${row + 0.04}h.92v.92h-.92z`).join(""),
    );
}

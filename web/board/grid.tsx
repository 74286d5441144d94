import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Area, cellOf, indexOf, type Pos, posOf, range, type Size } from "./geometry.ts";
import "./grid.css";
import { cursorAfter } from "./keys.ts";
import { GridRow, type Look, type Slot } from "./row.tsx";

export type { CellLook } from "./row.tsx";

export type GridProps<Cell> = {
  label: string;
  class?: string;
  size: Size;
  cells: readonly Cell[];
  /** A cell is drawn again only when it, its detail, its marks or this function is another. */
  look: Look<Cell>;
  /** One more figure for `look`, which is no part of the game: the cell's odds, a digit to light. */
  detailAt?: (index: number) => number | undefined;
  /** Marks that come and go with the selection, the pointer or a hint. */
  marksAt?: (index: number) => string | undefined;
  isSelected?: (index: number) => boolean;
  /** The part to render, for a board too large to render whole. */
  window?: Area;
  /** The cell that holds the focus, for a game that steers it. */
  cursor?: number;
  /** `event` is the key that moved it, if one did. */
  onCursor?: (index: number, event?: KeyboardEvent) => void;
  /** A click or a tap, or Enter or Space. */
  onActivate?: (index: number, event: MouseEvent | KeyboardEvent) => void;
  /** Sees each key first, and takes it with preventDefault. */
  onKey?: (event: KeyboardEvent, index: number) => void;
  /** Drawn under and over the cells, and hidden from screen readers. */
  underlay?: ComponentChildren;
  overlay?: ComponentChildren;
};

/** A board as an ARIA grid with one tab stop. It draws what it is given and knows no rules. */
export function Grid<Cell>(props: GridProps<Cell>) {
  const { size, cells, underlay, overlay } = props;
  const shown = props.window ?? { col: 0, row: 0, ...size };
  const element = useRef<HTMLDivElement>(null);
  const [ownCursor, setOwnCursor] = useState(0);
  const cursor = Math.min(props.cursor ?? ownCursor, cells.length - 1);
  const tabStop = isWithin(shown, posOf(size, cursor)) ? cursor : indexOf(size, shown);

  // Keys can come faster than frames, so the next one must not wait for this to be drawn.
  const latest = useRef({ cursor, wantsFocus: false });
  latest.current.cursor = cursor;
  const moveCursor = (index: number, event?: KeyboardEvent) => {
    latest.current = { cursor: index, wantsFocus: event !== undefined && index !== cursor };
    setOwnCursor(index);
    props.onCursor?.(index, event);
  };

  useLayoutEffect(() => {
    const grid = element.current;
    if (!latest.current.wantsFocus && !grid?.contains(document.activeElement)) return;
    const cell = grid?.querySelector<HTMLElement>(`[data-cell="${cursor}"]`);
    cell?.focus({ preventScroll: true });
    if (cell) latest.current.wantsFocus = false;
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const at = latest.current.cursor;
    props.onKey?.(event, at);
    if (event.defaultPrevented) return;
    const next = cursorAfter(event, size, at);
    if (next !== undefined) moveCursor(next, event);
    else if (event.key === "Enter" || event.key === " ") props.onActivate?.(at, event);
    else return;
    event.preventDefault();
  };

  const slotAt = (at: Pos): Slot<Cell> => {
    const index = indexOf(size, at);
    return {
      index,
      col: at.col,
      cell: cells[index] as Cell,
      detail: props.detailAt?.(index),
      marks: props.marksAt?.(index),
      selected: props.isSelected?.(index),
      isTabStop: index === tabStop,
    };
  };

  return (
    <div
      class={`board ${props.class ?? ""}`}
      style={{ "--cols": shown.width, "--rows": shown.height }}
    >
      {underlay && <Layer>{underlay}</Layer>}
      <div
        ref={element}
        role="grid"
        aria-label={props.label}
        aria-rowcount={props.window && size.height}
        aria-colcount={props.window && size.width}
        aria-multiselectable={props.isSelected && true}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => {
          const index = cellOf(event.target);
          const fromOutside = cellOf(event.relatedTarget) === undefined;
          if (index === undefined) return;
          if (fromOutside || index !== latest.current.cursor) moveCursor(index);
        }}
        onClick={(event) => {
          const index = cellOf(event.target);
          if (index !== undefined) props.onActivate?.(index, event);
        }}
      >
        {range(shown.height, shown.row).map((row) => (
          <GridRow
            key={row}
            row={row}
            slots={range(shown.width, shown.col).map((col) => slotAt({ col, row }))}
            look={props.look}
            isIndexed={props.window !== undefined}
          />
        ))}
      </div>
      {overlay && <Layer>{overlay}</Layer>}
    </div>
  );
}

const isWithin = (area: Area, { col, row }: Pos): boolean =>
  col >= area.col && col < area.col + area.width && row >= area.row && row < area.row + area.height;

function Layer({ children }: { children: ComponentChildren }) {
  return (
    <div class="board-layer" aria-hidden="true">
      {children}
    </div>
  );
}

/** A drawing that covers the board, in units of one cell: cell (c, r) has its center at c + 0.5. */
export function Drawing({ size, children }: { size: Size; children: ComponentChildren }) {
  return (
    <svg class="drawing" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

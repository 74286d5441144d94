// A move changes a few cells of hundreds, so a row and a cell are drawn again only if they differ.

import { Component, type ComponentChildren } from "preact";
import type { Pos } from "./geometry.ts";

export type CellLook = {
  /** The place and the content, translated: "Row 3, column 5, 7, conflict". */
  label: string;
  content?: ComponentChildren;
  /** Words for the style sheet, which finds them in `data-marks`. */
  marks?: string;
  readOnly?: boolean;
};

export type Look<Cell> = (cell: Cell, at: Pos, detail: number | undefined) => CellLook;

/** All that one cell is drawn from. */
export type Slot<Cell> = {
  index: number;
  col: number;
  cell: Cell;
  detail: number | undefined;
  marks: string | undefined;
  selected: boolean | undefined;
  isTabStop: boolean;
};

const areAlike = <Cell,>(a: Slot<Cell>, b: Slot<Cell> | undefined): boolean =>
  a.index === b?.index &&
  a.cell === b.cell &&
  a.detail === b.detail &&
  a.marks === b.marks &&
  a.selected === b.selected &&
  a.isTabStop === b.isTabStop;

type Common<Cell> = { row: number; look: Look<Cell>; isIndexed: boolean };

const isAsBefore = <Cell,>(a: Common<Cell>, b: Common<Cell>): boolean =>
  a.look === b.look && a.isIndexed === b.isIndexed;

export class GridRow<Cell> extends Component<Common<Cell> & { slots: Slot<Cell>[] }> {
  override shouldComponentUpdate(next: this["props"]): boolean {
    const { slots } = this.props;
    return (
      !isAsBefore(next, this.props) ||
      next.slots.length !== slots.length ||
      !next.slots.every((slot, place) => areAlike(slot, slots[place]))
    );
  }

  override render() {
    const { slots, row, look, isIndexed } = this.props;
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: in a grid the cells take the focus
      <div role="row" aria-rowindex={isIndexed ? row + 1 : undefined}>
        {slots.map((slot) => (
          <GridCell key={slot.col} slot={slot} row={row} look={look} isIndexed={isIndexed} />
        ))}
      </div>
    );
  }
}

class GridCell<Cell> extends Component<Common<Cell> & { slot: Slot<Cell> }> {
  override shouldComponentUpdate(next: this["props"]): boolean {
    return !isAsBefore(next, this.props) || !areAlike(next.slot, this.props.slot);
  }

  override render() {
    const { slot, row, look, isIndexed } = this.props;
    const { index, col, cell, detail, marks, selected, isTabStop } = slot;
    const own = look(cell, { col, row }, detail);
    return (
      <div
        role="gridcell"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={own.label}
        aria-selected={selected}
        aria-readonly={own.readOnly || undefined}
        aria-colindex={isIndexed ? col + 1 : undefined}
        data-cell={index}
        data-marks={[own.marks, marks].filter(Boolean).join(" ") || undefined}
      >
        {own.content}
      </div>
    );
  }
}

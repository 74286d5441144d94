import { useRef } from "preact/hooks";
import { cellOf } from "../../../board/geometry.ts";
import { dropClick } from "../../../board/taps.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { aids, isDigitFirst } from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import * as entry from "./entry-state.ts";

// A drag takes a cell only this near its middle, so that a diagonal one skips the corners it cuts.
const REACH = 0.45;

/** Handlers that select by a press and a drag, and in digit-first entry write on release. */
export function usePointer(controller: GameController<Sudoku>) {
  const pressing = useRef<number | undefined>(undefined);
  const release = () => {
    pressing.current = undefined;
  };
  return {
    onPointerDown(event: PointerEvent) {
      const index = cellOf(event.target);
      if (event.button !== 0 || !event.isPrimary) return;
      if (index === undefined) return entry.letGo();
      pressing.current = event.pointerId;
      const cell = (event.target as Element).closest("[data-cell]");
      // A press that was made on the still is long over.
      if (event.isTrusted) cell?.setPointerCapture(event.pointerId);
      entry.select(index, event.shiftKey || event.ctrlKey || event.metaKey ? "toggle" : "only");
    },
    onPointerMove(event: PointerEvent) {
      if (pressing.current !== event.pointerId || !canDrag()) return;
      const index = cellNear(event);
      if (index !== undefined && index !== entry.cursor.value) entry.select(index, "add");
    },
    onPointerUp(event: PointerEvent) {
      if (pressing.current !== event.pointerId) return;
      release();
      if (isDigitFirst.value) entry.stamp(controller);
    },
    onPointerCancel: release,
    onTouchEnd: dropClick,
  };
}

/** A slip of the finger must not write the held digit twice. */
function canDrag(): boolean {
  const stampsDigits =
    isDigitFirst.value && entry.mode.value === "digit" && Boolean(entry.heldDigit.value);
  return aids.drag.value && !stampsDigits;
}

function cellNear({ clientX, clientY }: PointerEvent): number | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest("[data-cell]");
  if (!cell) return undefined;
  const { x, y, width } = cell.getBoundingClientRect();
  const distance = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
  return distance < REACH * width ? cellOf(cell) : undefined;
}

import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { cellUnder, clamp } from "../../../board/geometry.ts";
import { dropClick } from "../../../board/taps.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { hasCommandKey, letterOf } from "../../../shell/ui/keyboard.ts";
import { followsHover, invertsArrows } from "../preferences.ts";
import type { Fifteen } from "../protocol.ts";
import { type Direction, directionOf, OPPOSITE, STEPS, slide } from "./moves.ts";
import { endPeek, isPeeking } from "./peek.ts";

/** A push that a finger holds part of the way: `progress` runs from 0 to 1. */
export type Drag = { move: string; progress: number };

// A press that strays less than this share of a cell is a tap. A finger wobbles some pixels anyway.
const SWIPE_SHARE = 0.3;
const SWIPE_PIXELS = 12;

const KEYS: Record<string, Direction> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  w: "U",
  s: "D",
  a: "L",
  d: "R",
};

/** Says whether the key was one that slides. With Shift, an arrow is left to move the focus. */
export function slideByKey(controller: GameController<Fifteen>, event: KeyboardEvent): boolean {
  const direction = KEYS[letterOf(event) ?? event.key];
  if (!direction || event.shiftKey || event.altKey || hasCommandKey(event)) return false;
  slide(controller, invertsArrows.value ? OPPOSITE[direction] : direction);
  return true;
}

const cellAt = (controller: GameController<Fifteen>, index: number | undefined) =>
  index === undefined ? undefined : controller.game.frame.peek().cells[index];

type Offset = { x: number; y: number };

function along({ x, y }: Offset, move: string): number {
  const { col, row } = STEPS[directionOf(move)];
  return x * col + y * row;
}

function headingOf({ x, y }: Offset): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "R" : "L";
  return y > 0 ? "D" : "U";
}

/** Follows one pointer until it lifts or the browser takes it. */
function track(down: PointerEvent, onMove: (event: PointerEvent) => void, onEnd: typeof onMove) {
  const lifted = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: typeof onMove) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), lifted);
  const end = (event: PointerEvent) => {
    lifted.abort();
    onEnd(event);
  };
  listen("pointermove", onMove);
  listen("pointerup", end);
  listen("pointercancel", end);
}

/** A press on a tile: a tap, a drag toward the gap, or a swipe in any other direction. */
function pressTile(
  controller: GameController<Fifteen>,
  down: PointerEvent,
  drag: Signal<Drag | undefined>,
) {
  const index = cellUnder(down);
  const side = (down.target as Element).getBoundingClientRect().width;
  const swipe = Math.max(side * SWIPE_SHARE, SWIPE_PIXELS);
  const offsetOf = (event: PointerEvent) => ({
    x: event.clientX - down.clientX,
    y: event.clientY - down.clientY,
  });
  let hasStrayed = false;

  const follow = (event: PointerEvent) => {
    const offset = offsetOf(event);
    const move = cellAt(controller, index)?.move;
    hasStrayed ||= Math.hypot(offset.x, offset.y) > swipe;
    drag.value = move ? { move, progress: clamp(along(offset, move) / side, 0, 1) } : undefined;
  };
  track(down, follow, (event) => {
    drag.value = undefined;
    if (event.type === "pointercancel") return;
    const offset = offsetOf(event);
    const move = cellAt(controller, index)?.move;
    if (move && along(offset, move) > swipe) slide(controller, move);
    else if (Math.hypot(offset.x, offset.y) > swipe) slide(controller, headingOf(offset));
    else if (!hasStrayed) slide(controller, move); // Else it was dragged out and put back.
  });
}

/** The handlers of a board's pointer. They read the cells, which never move, and not the tiles. */
export function usePointer(controller: GameController<Fifteen>) {
  const drag = useSignal<Drag | undefined>(undefined);
  const hovered = useRef<number | undefined>(undefined);

  // On entering a cell alone: a resting pointer must not take back an undo or a key's move.
  const leadGap = (event: PointerEvent) => {
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const index of [...passed, event].map(cellUnder)) {
      if (index !== hovered.current) slide(controller, cellAt(controller, index)?.move);
      hovered.current = index;
    }
  };

  const onPointerDown = (event: PointerEvent) => {
    hovered.current = cellUnder(event);
    const pressed = cellAt(controller, hovered.current);
    if (event.button !== 0 || pressed === undefined || endPeek()) return;
    if (pressed.tile === 0) track(event, leadGap, () => {});
    else pressTile(controller, event, drag);
  };

  const onPointerMove = (event: PointerEvent) => {
    if (!followsHover.value || event.buttons !== 0) return;
    if (hasCommandKey(event) || isPeeking.peek()) hovered.current = cellUnder(event);
    else leadGap(event);
  };

  const onPointerLeave = () => {
    hovered.current = undefined;
  };

  return {
    drag,
    handlers: { onPointerDown, onPointerMove, onPointerLeave, onTouchEnd: dropClick },
  };
}

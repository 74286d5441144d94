// Which gesture or key is which move.

import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenForTaps } from "../../../board/taps.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { cue } from "../../../shell/ui/feedback.ts";
import { isOpen } from "../board/cells.tsx";
import { Orientation } from "../board/orientation.ts";
import { chordsOnClick, confirmsTaps, holdTime } from "../preferences.ts";
import type { Mines, Place } from "../protocol.ts";
import { listenToMouse, type Press } from "./mouse.ts";
import { cellAt, chord, flag, isFlagging, open } from "./moves.ts";

type Move = (controller: GameController<Mines>, place: Place) => void;
type Element = RefObject<HTMLElement | null>;

export const placeOf = (controller: GameController<Mines>, index: number): Place =>
  new Orientation(controller.game.frame.peek()).placeOf(index);

/** A tap, Enter or Space: a chord on a number, and otherwise what the switch says. */
export function activate(controller: GameController<Mines>, index: number): void {
  const place = placeOf(controller, index);
  if (isOpen(cellAt(controller, place))) chord(controller, place);
  else (isFlagging.peek() ? flag : open)(controller, place);
}

function moveOf(controller: GameController<Mines>, { index, kind }: Press): Move {
  if (kind === "chord") return chord;
  if (isOpen(cellAt(controller, placeOf(controller, index))))
    return chordsOnClick.peek() ? chord : open;
  return isFlagging.peek() ? flag : open;
}

function hold(controller: GameController<Mines>, index: number): void {
  const place = placeOf(controller, index);
  if (isOpen(cellAt(controller, place))) chord(controller, place);
  else (isFlagging.peek() ? open : flag)(controller, place);
}

export type Touches = {
  /** What is held down: one cell, or with a chord those around it too. */
  pressed: Signal<Press | undefined>;
  /** The last long press, which a finger hides unless it is signalled around it. */
  held: Signal<{ index: number } | undefined>;
  /** The cell that one more tap will open, where taps are confirmed. */
  aimed: Signal<number | undefined>;
};

export function usePointers(controller: GameController<Mines>, board: Element): Touches {
  const pressed = useSignal<Press | undefined>(undefined);
  const held = useSignal<{ index: number } | undefined>(undefined);
  const aimed = useSignal<number | undefined>(undefined);

  useLayoutEffect(() => {
    if (board.current === null) return;
    const listening = new AbortController();
    const show = (press: Press | undefined) => {
      const kind = press && moveOf(controller, press) === chord ? "chord" : "click";
      const next =
        press && controller.canPlay ? ({ index: press.index, kind } as const) : undefined;
      if (next?.index !== pressed.peek()?.index || next?.kind !== pressed.peek()?.kind) {
        pressed.value = next;
      }
    };
    listenToMouse(
      board.current,
      {
        onPress: show,
        takesFlag: (index) => !isOpen(cellAt(controller, placeOf(controller, index))),
        onFlag: (index) => flag(controller, placeOf(controller, index)),
        onRelease: (press) =>
          moveOf(controller, press)(controller, placeOf(controller, press.index)),
      },
      listening.signal,
    );
    listenForTaps(
      board.current,
      {
        holdTime: () => holdTime.peek(),
        onPress: (index) => show(index === undefined ? undefined : { index, kind: "click" }),
        onTap(index) {
          const cell = cellAt(controller, placeOf(controller, index));
          const digs = !isFlagging.peek() && !isOpen(cell) && cell !== "F";
          const mustWait = confirmsTaps.peek() && digs && aimed.peek() !== index;
          aimed.value = mustWait && controller.canPlay ? index : undefined;
          if (!mustWait) activate(controller, index);
        },
        onHold(index) {
          if (!controller.canPlay) return;
          held.value = { index };
          cue("held");
          hold(controller, index);
        },
      },
      listening.signal,
    );
    return () => listening.abort();
  }, [controller]);

  return { pressed, held, aimed };
}

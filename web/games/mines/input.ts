// Which gesture or key is which move.

import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenForTaps } from "../../board/taps.ts";
import { cue } from "../../shell/feedback.ts";
import type { Session } from "../../shell/session.ts";
import { isOpen } from "./cells.tsx";
import { listenToMouse, type Press } from "./mouse.ts";
import { cellAt, chord, flag, isFlagging, open } from "./moves.ts";
import { Orientation } from "./orientation.ts";
import { chordsOnClick, confirmsTaps, holdTime } from "./preferences.ts";
import type { Mines, Place } from "./protocol.ts";

type Move = (session: Session<Mines>, place: Place) => void;
type Element = RefObject<HTMLElement | null>;

export const placeOf = (session: Session<Mines>, index: number): Place =>
  new Orientation(session.table.frame.peek()).placeOf(index);

/** A tap, Enter or Space: a chord on a number, and otherwise what the switch says. */
export function activate(session: Session<Mines>, index: number): void {
  const place = placeOf(session, index);
  if (isOpen(cellAt(session, place))) chord(session, place);
  else (isFlagging.peek() ? flag : open)(session, place);
}

function moveOf(session: Session<Mines>, { index, kind }: Press): Move {
  if (kind === "chord") return chord;
  if (isOpen(cellAt(session, placeOf(session, index)))) return chordsOnClick.peek() ? chord : open;
  return isFlagging.peek() ? flag : open;
}

function hold(session: Session<Mines>, index: number): void {
  const place = placeOf(session, index);
  if (isOpen(cellAt(session, place))) chord(session, place);
  else (isFlagging.peek() ? open : flag)(session, place);
}

export type Touches = {
  /** What is held down: one cell, or with a chord those around it too. */
  pressed: Signal<Press | undefined>;
  /** The last long press, which a finger hides unless it is signalled around it. */
  held: Signal<{ index: number } | undefined>;
  /** The cell that one more tap will open, where taps are confirmed. */
  aimed: Signal<number | undefined>;
};

export function usePointers(session: Session<Mines>, board: Element): Touches {
  const pressed = useSignal<Press | undefined>(undefined);
  const held = useSignal<{ index: number } | undefined>(undefined);
  const aimed = useSignal<number | undefined>(undefined);

  useLayoutEffect(() => {
    if (board.current === null) return;
    const listening = new AbortController();
    const show = (press: Press | undefined) => {
      const kind = press && moveOf(session, press) === chord ? "chord" : "click";
      const next = press && session.canPlay ? ({ index: press.index, kind } as const) : undefined;
      if (next?.index !== pressed.peek()?.index || next?.kind !== pressed.peek()?.kind) {
        pressed.value = next;
      }
    };
    listenToMouse(
      board.current,
      {
        onPress: show,
        onFlag: (index) => flag(session, placeOf(session, index)),
        onRelease: (press) => moveOf(session, press)(session, placeOf(session, press.index)),
      },
      listening.signal,
    );
    listenForTaps(
      board.current,
      {
        holdTime: () => holdTime.peek(),
        onPress: (index) => show(index === undefined ? undefined : { index, kind: "click" }),
        onTap(index) {
          const digs = !isFlagging.peek() && cellAt(session, placeOf(session, index)) === ".";
          const mustWait = confirmsTaps.peek() && digs && aimed.peek() !== index;
          aimed.value = mustWait && session.canPlay ? index : undefined;
          if (!mustWait) activate(session, index);
        },
        onHold(index) {
          if (!session.canPlay) return;
          held.value = { index };
          cue("held");
          hold(session, index);
        },
      },
      listening.signal,
    );
    return () => listening.abort();
  }, [session]);

  return { pressed, held, aimed };
}

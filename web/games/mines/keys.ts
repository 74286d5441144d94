import { useLayoutEffect, useRef } from "preact/hooks";
import { cellOf, cellUnder } from "../../board/geometry.ts";
import { hasCommandKey, letterOf, useKeys } from "../../shell/keyboard.ts";
import type { Session } from "../../shell/session.ts";
import { placeOf } from "./input.ts";
import { chord, flag, open } from "./moves.ts";
import { camera, ZOOM_STEP } from "./navigator.tsx";
import { toggleOdds } from "./odds.ts";
import { keys } from "./preferences.ts";
import type { Mines } from "./protocol.ts";

const MOVES = [
  { key: keys.open, move: open },
  { key: keys.flag, move: flag },
  { key: keys.chord, move: chord },
];

const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** A move's key acts under the mouse pointer, or on the focused cell once the keyboard steers. */
export function useBoardKeys(session: Session<Mines>): void {
  const pointedCell = usePointedCell();
  useKeys((event) => {
    if (hasCommandKey(event) || event.altKey) return false;
    const zoom = ZOOMS[event.key];
    const letter = event.repeat ? undefined : letterOf(event);
    const move = MOVES.find(({ key }) => key.peek() === letter)?.move;
    const index = pointedCell() ?? cellOf(event.target);
    if (zoom !== undefined) camera.zoomBy(zoom);
    else if (letter === "o") toggleOdds(session);
    else if (move && index !== undefined) move(session, placeOf(session, index));
    else if (event.key.startsWith("Arrow") && event.target === document.body)
      return takeFocus(session);
    else return false;
    return true;
  });
}

/** A new game or a long pan removes the focused cell. An arrow key then leads back to the board. */
function takeFocus(session: Session<Mines>): boolean {
  const tabStop = document.querySelector<HTMLElement>(".stage [role=gridcell][tabindex='0']");
  if (session.isLive) tabStop?.focus({ preventScroll: true });
  return session.isLive;
}

function usePointedCell(): () => number | undefined {
  const pointer = useRef<MouseEvent | undefined>(undefined);
  const pointedCell = () => pointer.current && cellUnder(pointer.current);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (event: MouseEvent) => {
      pointer.current = event;
    };
    const yieldToKeys = ({ key }: KeyboardEvent) => {
      if (/^(Arrow|Page|Home|End|Tab)/.test(key)) pointer.current = undefined;
    };
    addEventListener("mousemove", follow, { signal: listening.signal });
    addEventListener("keydown", yieldToKeys, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return pointedCell;
}

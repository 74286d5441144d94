import { useLayoutEffect, useRef } from "preact/hooks";
import { cellOf, cellUnder } from "../../../board/geometry.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { hasCommandKey, letterOf, useKeys } from "../../../shell/ui/keyboard.ts";
import { camera, ZOOM_STEP } from "../board/view.ts";
import { toggleOdds } from "../coach/odds.ts";
import { keys } from "../preferences.ts";
import type { Mines } from "../protocol.ts";
import { placeOf } from "./gestures.ts";
import { chord, flag, open } from "./moves.ts";

const MOVES = [
  { key: keys.open, move: open },
  { key: keys.flag, move: flag },
  { key: keys.chord, move: chord },
];

const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** A move's key acts under the mouse pointer, or on the focused cell once the keyboard steers. */
export function useBoardKeys(controller: GameController<Mines>): void {
  const pointedCell = usePointedCell();
  useKeys((event) => {
    if (hasCommandKey(event) || event.altKey) return false;
    const zoom = ZOOMS[event.key];
    const letter = event.repeat ? undefined : letterOf(event);
    const move = MOVES.find(({ key }) => key.peek() === letter)?.move;
    const index = pointedCell() ?? cellOf(event.target);
    if (zoom !== undefined) camera.zoomBy(zoom);
    else if (letter === "o") toggleOdds(controller);
    else if (move && index !== undefined) move(controller, placeOf(controller, index));
    else return false;
    return true;
  });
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

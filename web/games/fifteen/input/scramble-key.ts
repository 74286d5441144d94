import { useRef } from "preact/hooks";
import { cellOf } from "../../../board/geometry.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { hasCommandKey } from "../../../shell/ui/keyboard.ts";
import type { Fifteen } from "../protocol.ts";

/**
 * Space deals the next scramble, unless it has another job where the focus is: on a control, or on
 * a tile that the keyboard has led it to. A click also focuses a tile, but means nothing by that.
 */
export function useScrambleKey(controller: GameController<Fifteen>) {
  const isFocusLed = useRef(false);
  const onFocusIn = ({ target }: FocusEvent) => {
    isFocusLed.current = (target as Element).matches(":focus-visible");
  };
  const isFree = (target: Element) =>
    cellOf(target) === undefined
      ? target.matches("body, dialog")
      : !isFocusLed.current || controller.game.isOver.peek();

  /** Says whether it took the key. */
  const scrambleByKey = (event: KeyboardEvent): boolean => {
    const isSpace = event.key === " " && !hasCommandKey(event) && !event.altKey;
    if (!isSpace || !controller.isLive || !isFree(event.target as Element)) return false;
    if (!event.repeat) void controller.newGame();
    return true;
  };
  return { scrambleByKey, onFocusIn };
}

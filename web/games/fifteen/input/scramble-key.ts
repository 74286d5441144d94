import { useLayoutEffect, useRef } from "preact/hooks";
import { cellOf } from "../../../board/geometry.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { hasCommandKey } from "../../../shell/ui/keyboard.ts";
import type { Fifteen } from "../protocol.ts";

/** Whether the keyboard has led the focus to where it is. A click moves it too, but means nothing by that. */
function useIsFocusLed(): { current: boolean } {
  const isLed = useRef(false);
  useLayoutEffect(() => {
    const follow = ({ target }: FocusEvent) => {
      isLed.current = (target as Element).matches(":focus-visible");
    };
    addEventListener("focusin", follow);
    return () => removeEventListener("focusin", follow);
  }, []);
  return isLed;
}

/**
 * Space deals the next scramble, unless the keyboard is on a tile or a control, which it then
 * presses. The function that this gives says whether it took the key.
 */
export function useScrambleKey(controller: GameController<Fifteen>) {
  const isFocusLed = useIsFocusLed();
  const isFree = (target: Element) =>
    target.matches("body, dialog") ||
    !isFocusLed.current ||
    (cellOf(target) !== undefined && controller.game.isOver.peek());

  return (event: KeyboardEvent): boolean => {
    const target = event.target as HTMLElement;
    const isSpace = event.key === " " && !hasCommandKey(event) && !event.altKey;
    const isInGame =
      controller.isLive && !controller.learning.isOpen.peek() && !controller.racing.entry.peek();
    if (!isSpace || !isInGame || !isFree(target)) return false;
    // Or else the key's release would press it.
    if (target.matches("button")) target.blur();
    if (!event.repeat) void controller.newGame();
    return true;
  };
}

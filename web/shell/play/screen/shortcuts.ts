import type { ScreenProps } from "../../definition.ts";
import { hasCommandKey, isArrow, letterOf, useKeys } from "../../ui/keyboard.ts";
import type { GameController } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { keysSheet } from "../sheets/items.tsx";

export function useShortcuts<G extends GameTypes>({
  definition,
  controller,
}: ScreenProps<G>): void {
  useKeys((event) => {
    const letter = event.altKey ? undefined : letterOf(event);
    const key = hasCommandKey(event) ? `command+${letter}` : (letter ?? event.key);
    if (key === "command+z" && !event.shiftKey) controller.undo();
    else if (key === "command+z" || key === "command+y") controller.redo();
    else if (key === "h") controller.coach.advance();
    else if (key === "p") controller.pause(true);
    else if (key === "F2") void controller.newGame().then(() => requestAnimationFrame(regainFocus));
    else if (asksForHelp(event)) controller.dialogs.openSheet(keysSheet(definition));
    else if (isArrow(event)) return controller.isLive && passToBoard(event);
    else return key === "Escape" && closeTopmost(controller);
    return true;
  });
}

/** A Russian layout has its question mark on a digit, which Sudoku needs, so the place counts too. */
const asksForHelp = ({ key, code, shiftKey }: KeyboardEvent): boolean =>
  key === "F1" || (code === "Slash" && shiftKey) || (key === "?" && !code.startsWith("Digit"));

const cursorCell = () => document.querySelector<HTMLElement>("[role=gridcell][tabindex='0']");

/** For a player at the keyboard, once what had the focus has gone. */
export function regainFocus(): void {
  if (document.activeElement === document.body) cursorCell()?.focus({ preventScroll: true });
}

/** A click on a button takes the focus off the board, but that is still where an arrow is aimed. */
export function passToBoard(event: KeyboardEvent): boolean {
  const cell = cursorCell();
  const isAstray = (event.target as Element).matches("body, button, a, dialog");
  if (cell === null || !isAstray || event.altKey) return false;
  cell.focus({ preventScroll: true });
  cell.dispatchEvent(new KeyboardEvent(event.type, event));
  return true;
}

function closeTopmost<G extends GameTypes>(controller: GameController<G>): boolean {
  if (controller.replay.value) controller.closeReplay();
  else if (controller.coach.state.value) controller.coach.dismiss();
  else if (controller.dialogs.isResultOpen.value) controller.dialogs.showResult(false);
  else if (controller.dialogs.isMoreOpen.value) controller.dialogs.isMoreOpen.value = false;
  else return false;
  return true;
}

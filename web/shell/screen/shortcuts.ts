import type { GameTypes } from "../definition.ts";
import { t } from "../i18n.ts";
import { hasCommandKey, letterOf, useKeys } from "../keyboard.ts";
import type { Session } from "../session.ts";
import { KeysSheet } from "../sheets/help.tsx";

export function useShortcuts<G extends GameTypes>(session: Session<G>): void {
  useKeys((event) => {
    const letter = event.altKey ? undefined : letterOf(event);
    const key = hasCommandKey(event) ? `command+${letter}` : (letter ?? event.key);
    if (key === "command+z" && !event.shiftKey) session.undo();
    else if (key === "command+z" || key === "command+y") session.redo();
    else if (key === "h") session.coach.advance();
    else if (key === "p") session.isPaused.value = session.canPlay && !session.isRemote;
    else if (key === "F2") void session.newGame();
    else if (asksForHelp(event))
      session.sheet.value = { label: () => t("help.keys"), Sheet: KeysSheet };
    else return key === "Escape" && closeTopmost(session);
    return true;
  });
}

/** A Russian layout has its question mark on a digit, which Sudoku needs, so the place counts too. */
const asksForHelp = ({ key, code, shiftKey }: KeyboardEvent): boolean =>
  key === "F1" || (code === "Slash" && shiftKey) || (key === "?" && !code.startsWith("Digit"));

function closeTopmost<G extends GameTypes>(session: Session<G>): boolean {
  if (session.replay.value) session.closeReplay();
  else if (session.coach.state.value) session.coach.dismiss();
  else if (session.isResultOpen.value) session.isResultOpen.value = false;
  else return false;
  return true;
}

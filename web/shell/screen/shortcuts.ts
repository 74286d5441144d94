import type { Fact, GameTypes } from "../definition.ts";
import { t } from "../i18n.ts";
import { hasCommandKey, letterOf, useKeys } from "../keyboard.ts";
import type { Session } from "../session.ts";

export const shellKeys = (canHint: boolean): Fact[] => [
  { label: t("action.undo"), value: "Ctrl+Z" },
  { label: t("action.redo"), value: "Ctrl+Y" },
  ...(canHint ? [{ label: t("hint.ask"), value: "H" }] : []),
  { label: t("clock.pause"), value: "P" },
  { label: t("action.newGame"), value: "F2" },
];

export function useShortcuts<G extends GameTypes>(session: Session<G>): void {
  useKeys((event) => {
    const letter = event.altKey ? undefined : letterOf(event);
    const key = hasCommandKey(event) ? `command+${letter}` : (letter ?? event.key);
    if (key === "command+z" && !event.shiftKey) session.undo();
    else if (key === "command+z" || key === "command+y") session.redo();
    else if (key === "h") session.coach.advance();
    else if (key === "p") session.isPaused.value = session.canPlay && !session.isRemote;
    else if (key === "F2") void session.newGame();
    else return key === "Escape" && closeTopmost(session);
    return true;
  });
}

function closeTopmost<G extends GameTypes>(session: Session<G>): boolean {
  if (session.replay.value) session.closeReplay();
  else if (session.coach.state.value) session.coach.dismiss();
  else if (session.isResultOpen.value) session.isResultOpen.value = false;
  else return false;
  return true;
}

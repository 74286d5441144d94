// "Find an opponent". The search goes on beside whatever is played meanwhile.

import { Bot } from "lucide";
import { findOpponent } from "../../../shell/online/turns/pairing.ts";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { cue } from "../../../shell/ui/feedback.ts";
import { Fresh } from "../../../shell/ui/fresh.tsx";
import { say, warn } from "../../../shell/ui/messages.ts";
import { emptyBoard, preferredMode, setupOf } from "../deals.ts";
import { modeName, type OmokMode } from "../mode.ts";
import { chimesOnTurn } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { search } from "./current.ts";
import { roomDeal } from "./records.ts";
import { t } from "./words.ts";

export const rulesOf = ({ rule, size, opening }: OmokMode) => ({
  rule,
  size,
  opening,
});

export const SEARCH = { label: () => t("omok.search"), Sheet: SearchSheet };

export function stopSearch(): void {
  search.peek()?.abort();
  search.value = undefined;
}

export async function beginSearch(controller: GameController<Omok>, mode: OmokMode): Promise<void> {
  stopSearch();
  const own = new AbortController();
  search.value = own;
  controller.dialogs.openSheet(SEARCH);
  const room = await findOpponent(rulesOf(mode), own.signal).catch(warn);
  if (search.peek() === own) search.value = undefined;
  if (!room) return;
  controller.dialogs.closeSheet();
  controller.start(roomDeal(room, { game: 1, setup: setupOf(mode) }));
  say(() => t("omok.search.found"));
  cue("turn", chimesOnTurn.peek());
}

function SearchSheet({ controller, close }: SheetProps<Omok>) {
  const mode = preferredMode();
  const playComputer = () => {
    close();
    void controller.newGame(() => emptyBoard({ ...mode, kind: "computer" }));
  };
  const stop = () => {
    stopSearch();
    close();
  };
  return (
    <>
      <p role="status">{t("omok.search.for", { board: modeName({ ...mode, kind: "person" }) })}</p>
      <p class="quiet">{t("omok.search.note")}</p>
      <Fresh class="actions">
        <Button onClick={stop}>{t("omok.search.stop")}</Button>
        <Button primary icon={Bot} onClick={playComputer}>
          {t("omok.search.computer")}
        </Button>
      </Fresh>
    </>
  );
}

export const searchTip = (): string => t("omok.search.tip");

export function StopSearch() {
  return (
    <Button class="omok-board-offer" onClick={stopSearch}>
      {t("omok.search.stop")}
    </Button>
  );
}

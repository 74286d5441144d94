import { useEffect } from "preact/hooks";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { Sudoku } from "../protocol.ts";
import { OWN_PUZZLE } from "../sheets/index.ts";
import { offered } from "../sheets/requests.ts";

/** Text pasted or a file dropped anywhere on the page is read as a puzzle. */
export function useOffers(controller: GameController<Sudoku>): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const offer = data?.files[0] ?? data?.getData("text");
      const isForField =
        typeof offer === "string" &&
        event.target instanceof Element &&
        event.target.matches("input, textarea");
      if (!offer || isForField) return;
      event.preventDefault();
      offered.value = offer;
      controller.dialogs.openSheet(OWN_PUZZLE);
    };
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => stop.abort();
  }, [controller]);
}

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isWorkerFault } from "../../../engine/engine-worker.ts";
import { Failure } from "../../../engine/error.ts";
import { sleep } from "../../../engine/sleep.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { warn } from "../../../shell/ui/messages.ts";
import type { Omok } from "../protocol.ts";

type Think = (controller: GameController<Omok>, stop: AbortSignal) => Promise<void>;

/** Whether several workers in a row have failed. Another is tried after a pause. */
export const isEngineDown = signal(false);

/** In milliseconds. */
const PAUSE_AFTER_FAULT = 4000;

async function keepThinking(controller: GameController<Omok>, think: Think, stop: AbortSignal) {
  for (let isFirst = true; !stop.aborted; isFirst = false) {
    try {
      return await think(controller, stop);
    } catch (thrown) {
      if (isFirst) warn(thrown);
      if (!isWorkerFault(Failure.from(thrown).code)) return;
    }
    isEngineDown.value = true;
    await sleep(PAUSE_AFTER_FAULT);
    isEngineDown.value = false;
  }
}

/**
 * Runs `think` in each position while it is wanted, and `forget` when that position is left. A number
 * for `isWanted` is what it depends on besides.
 */
export function useThought(
  controller: GameController<Omok>,
  isWanted: boolean | number,
  think: Think,
  forget?: () => void,
): void {
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    void keepThinking(controller, think, AbortSignal.any([stop.signal, controller.whileHere]));
    return () => {
      stop.abort();
      forget?.();
    };
  }, [controller.game.frame.value, isWanted]);
}

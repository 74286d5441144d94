import { useEffect } from "preact/hooks";
import type { Engine } from "../../../engine/engine.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { warn } from "../../../shell/ui/messages.ts";
import type { Omok } from "../protocol.ts";

type Sliced = "omok.move" | "omok.hint" | "omok.analyze" | "omok.review";
type Reply<Name extends Sliced> = Omok["calls"][Name]["reply"];

/** The engine thinks in short slices and resumes when asked again, so `signal` stops it at once. */
export async function* slices<Name extends Sliced>(
  engine: Engine<Omok>,
  name: Name,
  params: Omok["calls"][Name]["params"],
  signal: AbortSignal,
): AsyncGenerator<Reply<Name>> {
  for (let isDone = false; !isDone; ) {
    const reply: Reply<Name> = await engine.ask(name, params, signal);
    isDone = reply.done;
    yield reply;
  }
}

export async function lastOf<T>(replies: AsyncIterable<T>): Promise<T> {
  let last: T | undefined;
  for await (const reply of replies) last = reply;
  return last as T;
}

/** Runs `think` in each position while it is wanted, and `forget` when that position is left. */
export function useThought(
  controller: GameController<Omok>,
  isWanted: boolean,
  think: (controller: GameController<Omok>, stop: AbortSignal) => Promise<void>,
  forget?: () => void,
): void {
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    think(controller, AbortSignal.any([stop.signal, controller.whileHere])).catch(warn);
    return () => {
      stop.abort();
      forget?.();
    };
  }, [controller.game.frame.value, isWanted]);
}

import { useEffect } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import { warn } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import type { Omok } from "./protocol.ts";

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
  session: Session<Omok>,
  isWanted: boolean,
  think: (session: Session<Omok>, stop: AbortSignal) => Promise<void>,
  forget?: () => void,
): void {
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    think(session, AbortSignal.any([stop.signal, session.whileHere])).catch(warn);
    return () => {
      stop.abort();
      forget?.();
    };
  }, [session.table.frame.value, isWanted]);
}

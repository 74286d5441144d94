import { useEffect, useState } from "preact/hooks";
import { warn } from "./messages.ts";

/** What `load` gives, once it has; undefined until then. It starts again when `inputs` change. */
export function useAsync<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T; inputs: readonly unknown[] }>();
  useEffect(() => {
    const stop = new AbortController();
    load(stop.signal).then((value) => stop.signal.aborted || setLoaded({ value, inputs }), warn);
    return () => stop.abort();
  }, inputs);
  const isCurrent = loaded?.inputs.every((input, index) => Object.is(input, inputs[index]));
  return isCurrent ? loaded?.value : undefined;
}

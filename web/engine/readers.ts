import wasm from "@wasm/readers.wasm?url";
import { Engine } from "./engine.ts";
import type { Protocol } from "./protocol.ts";

let loading: Promise<unknown> | undefined;

/** The engine that answers every game's "<game>.read". It is fetched when something is first read. */
export function loadReaders<P extends Protocol>(): Promise<Engine<P>> {
  loading ??= Engine.load(wasm).catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  });
  return loading as Promise<Engine<P>>;
}

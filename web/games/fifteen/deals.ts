import { type Engine, randomSeed } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import type { Mode } from "../../engine/protocol.ts";
import type { Deal } from "../../shell/play/records.ts";
import { inspect } from "../../shell/play/records.ts";
import { preference } from "../../shell/storage/preferences.ts";
import { levelOf, modeOfLevel } from "../../shell/storage/released.ts";
import { readMode } from "./mode.ts";
import type { Fifteen } from "./protocol.ts";

const chosen = preference("fifteen.level", "4x4", (level) => typeof level === "string");

export const preferredMode = (): Mode => modeOfLevel("fifteen", chosen.value);

export function rememberMode(mode: Mode): void {
  chosen.value = levelOf("fifteen", mode);
}

export async function dealMode(
  engine: Engine<Fifteen>,
  mode: Mode,
  signal?: AbortSignal,
): Promise<Deal> {
  const { width, height, distance } = readMode(mode);
  const params = { width, height, distance, seed: randomSeed() };
  // Only a chosen distance takes a search.
  if (distance === undefined) return engine.call("fifteen.deal", params);
  return { ...(await engine.ask("fifteen.scramble", params, signal)), mode: { distance } };
}

/** Throws a Failure if `setup` is no board that is still to be solved, and can be. */
export function dealKnown(engine: Engine<Fifteen>, kind: "link" | "typed", setup: string): Deal {
  const { record, status } = inspect(engine, "fifteen", setup);
  if (status !== "playing") throw Failure.of("fifteen.already_solved");
  return { setup: record.setup, origin: { kind } };
}

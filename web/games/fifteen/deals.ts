import type { Size } from "../../board/geometry.ts";
import { type Engine, randomSeed } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import type { Deal } from "../../shell/definition.ts";
import { inspect } from "../../shell/play/records.ts";
import { preference } from "../../shell/storage/preferences.ts";
import type { Fifteen } from "./protocol.ts";
import { t } from "./words.ts";

/**
 * A kind of game, which has statistics of its own. A board that the player may have seen before, on
 * a retry or from a link, is "known", so that it cannot set a record among the random ones.
 */
export type Level = Size & { distance?: number; isKnown?: boolean };

export function levelKey({ width, height, distance, isKnown }: Level): string {
  const kind = isKnown ? " known" : distance === undefined ? "" : ` ${distance}`;
  return `${width}x${height}${kind}`;
}

function parseLevel(key: unknown): Level | undefined {
  const match = /^(\d+)x(\d+)(?: (\d+)| (known))?$/.exec(String(key));
  if (match === null) return undefined;
  const [, width, height, distance, known] = match;
  return {
    width: Number(width),
    height: Number(height),
    distance: distance === undefined ? undefined : Number(distance),
    isKnown: known !== undefined,
  };
}

export function levelName(key: string): string {
  const level = parseLevel(key);
  if (level === undefined) return t("fifteen.level.other");
  const size = `${level.width}×${level.height}`;
  if (level.isKnown) return t("fifteen.level.known", { size });
  const { distance } = level;
  return distance === undefined ? size : t("fifteen.level.near", { size, distance });
}

const CLASSIC: Level = { width: 4, height: 4 };
const wanted = preference("fifteen.level", levelKey(CLASSIC), (key) => !!parseLevel(key));

export const wantedLevel = (): Level => parseLevel(wanted.value) ?? CLASSIC;

export function rememberLevel(level: Level): void {
  wanted.value = levelKey(level);
}

export async function dealLevel(engine: Engine<Fifteen>, level: Level, signal?: AbortSignal) {
  const { width, height, distance } = level;
  const params = { width, height, distance, seed: randomSeed() };
  // Only a chosen distance takes a search.
  const { setup } =
    distance === undefined
      ? engine.call("fifteen.scramble", params)
      : await engine.ask("fifteen.scramble", params, signal);
  return { setup, level: levelKey(level) };
}

/** Throws a Failure if `setup` is no board that is still to be solved, and can be. */
export function dealKnown(engine: Engine<Fifteen>, setup: string): Deal {
  const { record, status, width, height } = inspect(engine, "fifteen", setup);
  if (status !== "playing") throw Failure.of("fifteen.already_solved");
  return { setup: record.setup, level: levelKey({ width, height, isKnown: true }) };
}

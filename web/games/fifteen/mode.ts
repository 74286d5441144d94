import type { Size } from "../../board/geometry.ts";
import type { Mode } from "../../engine/protocol.ts";
import { countIn } from "../../shell/play/mode.ts";
import { t } from "./words.ts";

/**
 * `distance` is the moves from the goal, where that was chosen. A board that the player may have
 * seen before is `known`, so that it cannot set a record among the random ones.
 */
export type FifteenMode = Size & { distance?: number; known?: boolean };

export const readMode = ({ width, height, distance, known }: Mode): FifteenMode => ({
  width: countIn(width) ?? 4,
  height: countIn(height) ?? 4,
  distance: countIn(distance),
  known: known === true,
});

export function modeName(mode: Mode): string {
  if (mode.width === undefined) return t("fifteen.level.other");
  const { width, height, distance, known } = readMode(mode);
  const size = `${width}×${height}`;
  if (known) return t("fifteen.level.known", { size });
  return distance === undefined ? size : t("fifteen.level.near", { size, distance });
}

import { Camera, MOST_CELLS } from "../../../board/camera.ts";
import type { Pos } from "../../../board/geometry.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import { largestCell } from "../preferences.ts";
import type { Mines, Place } from "../protocol.ts";
import { Orientation } from "./orientation.ts";

/** It outlives a game, so that the next one and the replay keep the player's zoom. */
export const camera = new Camera();

export const ZOOM_STEP = 1.3;

export function shapeOf(game: OpenGame<Mines>) {
  const { width, height } = game.frame.peek();
  // A board that is seen in part can fill any shape.
  const aspect = width * height > MOST_CELLS ? 1.2 : Math.max(width / height, 1);
  return { aspect, tallest: Math.max(height, width / aspect) * largestCell.value };
}

/** Where on the screen's board the latest move was made. */
export function lastMoveIn(game: OpenGame<Mines>): Pos | undefined {
  const { moves, cursor } = game.record.value;
  const place = moves[cursor - 1]?.slice(1).split(",").map(Number) as Place | undefined;
  return place && new Orientation(game.frame.value).posOf(place);
}

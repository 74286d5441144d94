// From a gesture to a stone on the board.

import { signal } from "@preact/signals";
import { indexOf } from "../../../board/geometry.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { announce, say } from "../../../shell/ui/messages.ts";
import { isStone, placeOf } from "../board/points.ts";
import { choiceNews } from "../move-names.ts";
import { currentRoom } from "../online/current.ts";
import type { Color, Omok } from "../protocol.ts";
import { t } from "../words.ts";

/** Where a finger has put a stone on trial. A point is smaller than a fingertip. */
export const preview = signal<string | undefined>(undefined);

/** The lines that forbid the point that was just tried. */
export const foulLines = signal<string[][]>([]);

export function clearTrial(): void {
  preview.value = undefined;
  foulLines.value = [];
}

/** Shows why `point` is forbidden, if it is. In Renju playing it would lose the game. */
function explainFoul(controller: GameController<Omok>, point: string): boolean {
  const { game, engine } = controller;
  const frame = game.frame.value;
  const isMarked = frame.cells[indexOf(frame, placeOf(frame.width, point))]?.forbidden;
  const { foul, lines } = isMarked
    ? engine.call("omok.foul", { ...game.position, point })
    : { foul: null, lines: [] };
  foulLines.value = lines;
  say(foul === null ? undefined : () => t(`omok.foul.${foul}`, { point }));
  return foul !== null;
}

/** Of a move just made. News under the board would hide what a tournament's opening asks for next. */
export function tellMove({ game }: GameController<Omok>, move: string, mover: Color): void {
  const { phase } = game.frame.value.summary;
  if (isStone(move)) announce(t(`omok.played.${mover}`, { point: move }));
  else if (phase !== "play" && phase !== "place-two") announce(choiceNews(move));
  else say(() => choiceNews(move));
}

/** Plays a move and tells a screen reader of it. In a room, it is the server that plays it. */
export function playAloud(controller: GameController<Omok>, move: string): void {
  const { to_move, stones } = controller.game.frame.value.summary;
  const { cursor } = controller.game.record.value;
  const room = currentRoom.value;
  if (room) room.send({ type: "move", move, ply: stones });
  if (room || !controller.play(move)) return;
  tellMove(controller, controller.game.position.moves[cursor] ?? move, to_move);
}

export function place(controller: GameController<Omok>, point: string): void {
  clearTrial();
  if (!controller.canPlay || !explainFoul(controller, point)) playAloud(controller, point);
}

export function tryOut(controller: GameController<Omok>, point: string): void {
  if (preview.value === point) place(controller, point);
  else preview.value = explainFoul(controller, point) ? undefined : point;
}

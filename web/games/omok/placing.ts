// From a gesture to a stone on the board.

import { signal } from "@preact/signals";
import { indexOf } from "../../board/geometry.ts";
import { announce, remark } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { currentRoom } from "./online/room.ts";
import { isChoice, placeOf } from "./points.ts";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

/** Where a finger has put a stone on trial. A point is smaller than a fingertip. */
export const preview = signal<string | undefined>(undefined);

/** The lines that forbid the point that was just tried. */
export const foulLines = signal<string[][]>([]);

export function clearTrial(): void {
  preview.value = undefined;
  foulLines.value = [];
}

/** Shows why `point` is forbidden, if it is. In Renju playing it would lose the game. */
function explainFoul(session: Session<Omok>, point: string): boolean {
  const { table, engine } = session;
  const frame = table.frame.value;
  const isMarked = frame.cells[indexOf(frame, placeOf(frame.width, point))]?.forbidden;
  const { foul, lines } = isMarked
    ? engine.call("omok.foul", { ...table.position, point })
    : { foul: null, lines: [] };
  foulLines.value = lines;
  remark.value = foul === null ? undefined : () => t(`omok.foul.${foul}`, { point });
  return foul !== null;
}

/** Plays a move and tells a screen reader of it. In a room, it is the server that plays it. */
export function playAloud(session: Session<Omok>, move: string): void {
  const { to_move, stones } = session.table.frame.value.summary;
  const room = currentRoom.value;
  if (room) room.send({ type: "move", move, ply: stones });
  if (room || !session.play(move)) return;
  if (isChoice(move)) remark.value = () => t(`omok.chose.${move}`);
  else announce(t(`omok.played.${to_move}`, { point: move }));
}

export function place(session: Session<Omok>, point: string): void {
  clearTrial();
  if (!session.canPlay || !explainFoul(session, point)) playAloud(session, point);
}

export function tryOut(session: Session<Omok>, point: string): void {
  if (preview.value === point) place(session, point);
  else preview.value = explainFoul(session, point) ? undefined : point;
}

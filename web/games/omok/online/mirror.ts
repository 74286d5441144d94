// Keeps the Record on the board equal to the room's game, and tells the player what has happened.

import { effect, untracked } from "@preact/signals";
import type { GameRecord } from "../../../engine/protocol.ts";
import { cue } from "../../../shell/feedback.ts";
import { announce, remark, titleMark } from "../../../shell/notices.ts";
import type { Session } from "../../../shell/session.ts";
import { isChoice } from "../points.ts";
import { chimesOnTurn } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";
import type { Player, RoomEvent } from "./protocol.ts";
import { roomDeal } from "./records.ts";
import { currentRoom, Room, type RoomGame, roomOf } from "./room.ts";

/** Follows the room of whatever game is on the board, for as long as the page lives. */
export function followRooms(session: Session<Omok>): void {
  let leaving = new AbortController();
  effect(() => {
    const id = roomOf(session.table.record.value.id)?.room;
    if (id === currentRoom.peek()?.id) return;
    leaving.abort();
    leaving = new AbortController();
    currentRoom.value =
      id === undefined ? undefined : untracked(() => new Room(id, leaving.signal));
  });

  // A remark would hide the news under the board: an offer, or the loss of the connection.
  effect(() => {
    const room = currentRoom.value;
    if (room?.link.value === "lost" || room?.standing.value?.offer) remark.value = undefined;
  });

  let seen: { room?: Room; standing?: RoomEvent } = {};
  effect(() => {
    const room = currentRoom.value;
    const standing = room?.standing.value;
    const before = seen.room === room ? seen.standing : undefined;
    void session.table;
    seen = { room, standing };
    if (room && standing) untracked(() => catchUp(session, room, standing, before));
  });

  effect(() => {
    const isYourTurn = currentRoom.value?.isYourTurn === true;
    const wasMarked = titleMark.peek() !== "";
    titleMark.value = isYourTurn ? `● ${t("omok.online.yourTurn")} · ` : "";
    if (isYourTurn && !wasMarked) cue("turn", chimesOnTurn.peek());
  });
}

function catchUp(
  session: Session<Omok>,
  room: Room,
  standing: RoomEvent,
  before?: RoomEvent,
): void {
  const { room: id, game: number = 0 } = roomOf(session.table.record.value.id) ?? {};
  const game = room.games.value.get(number);
  if (id !== room.id || game === undefined) return;
  // A finished game that was opened to be looked at stays, unless its rematch begins just now.
  const isFollowing = session.standing === "playing" || before?.game === number;
  const mover = session.table.frame.value.summary.to_move;
  mirror(session, room, game);
  if (standing.game > number && isFollowing) session.start(roomDeal(room.id, standing));
  else if (before && before !== standing && standing.player !== room.you)
    tell(standing, before, mover);
}

function mirror(session: Session<Omok>, room: Room, { moves, stamps, standing }: RoomGame): void {
  const { first, names, reason, winner } = standing;
  const seatOf = (player: Player) => (player === first ? 0 : 1);
  const isOffTheBoard = reason === "resignation" || reason === "time" || reason === "agreement";
  const wanted: Partial<GameRecord> = {
    moves,
    times: stamps.map((stamp) => Math.min(Math.max(0, stamp - (stamps[0] ?? 0)), 2 ** 31)),
    cursor: moves.length,
    players: first === 0 ? names : names.toReversed(),
    ending: isOffTheBoard ? { reason, winner: winner === null ? null : seatOf(winner) } : null,
    assisted: room.you === null, // A game that was only watched sets no records.
  };
  const record = session.table.record.value;
  if (JSON.stringify({ ...record, ...wanted }) !== JSON.stringify(record)) session.amend(wanted);
}

function tell(event: RoomEvent, before: RoomEvent, mover: "black" | "white"): void {
  const { type, move, offer } = event;
  if (move !== undefined && isChoice(move)) remark.value = () => t(`omok.chose.${move}`);
  else if (move !== undefined) announce(t(`omok.played.${mover}`, { point: move }));
  else if (type === "join") remark.value = () => t("omok.online.joined");
  else if (type === "decline") remark.value = () => t("omok.online.declined");
  else if (offer && offer.seq !== before.offer?.seq) announce(t(`omok.offer.${offer.type}`));
}

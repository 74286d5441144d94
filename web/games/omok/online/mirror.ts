// Keeps the Record on the board equal to the room's game, and tells the player what has happened.

import { effect, untracked } from "@preact/signals";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { cue } from "../../../shell/ui/feedback.ts";
import { announce, remark, titleMark } from "../../../shell/ui/messages.ts";
import { isChoice } from "../board/points.ts";
import { chimesOnTurn } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";
import type { Player, RoomEvent } from "./protocol.ts";
import { roomDeal } from "./records.ts";
import { currentRoom, Room, type RoomGame, roomOf } from "./room.ts";

/** Follows the room of whatever game is on the board, for as long as the page lives. */
export function followRooms(controller: GameController<Omok>): void {
  let leaving = new AbortController();
  effect(() => {
    const id = roomOf(controller.game.record.value.id)?.room;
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
    void controller.game;
    seen = { room, standing };
    if (room && standing) untracked(() => catchUp(controller, room, standing, before));
  });

  effect(() => {
    const isYourTurn = currentRoom.value?.isYourTurn === true;
    const wasMarked = titleMark.peek() !== "";
    titleMark.value = isYourTurn ? `● ${t("omok.online.yourTurn")} · ` : "";
    if (isYourTurn && !wasMarked) cue("turn", chimesOnTurn.peek());
  });
}

function catchUp(
  controller: GameController<Omok>,
  room: Room,
  standing: RoomEvent,
  before?: RoomEvent,
): void {
  const { room: id, game: number = 0 } = roomOf(controller.game.record.value.id) ?? {};
  const round = room.games.value.get(number);
  if (id !== room.id || round === undefined) return;
  // A finished game that was opened to be looked at stays, unless its rematch begins just now.
  const isFollowing = controller.standing === "playing" || before?.game === number;
  const mover = controller.game.frame.value.summary.to_move;
  mirror(controller, room, round);
  if (standing.game > number && isFollowing) controller.start(roomDeal(room.id, standing));
  else if (before && before !== standing && standing.player !== room.you)
    tell(standing, before, mover);
}

function mirror(
  controller: GameController<Omok>,
  room: Room,
  { moves, stamps, standing }: RoomGame,
): void {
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
  const record = controller.game.record.value;
  if (JSON.stringify({ ...record, ...wanted }) !== JSON.stringify(record)) controller.amend(wanted);
}

function tell(event: RoomEvent, before: RoomEvent, mover: "black" | "white"): void {
  const { type, move, offer } = event;
  if (move !== undefined && isChoice(move)) remark.value = () => t(`omok.chose.${move}`);
  else if (move !== undefined) announce(t(`omok.played.${mover}`, { point: move }));
  else if (type === "join") remark.value = () => t("omok.online.joined");
  else if (type === "decline") remark.value = () => t("omok.online.declined");
  else if (offer && offer.seq !== before.offer?.seq) announce(t(`omok.offer.${offer.type}`));
}

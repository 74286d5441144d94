// Keeps the Record on the board equal to the room's game, and tells the player what has happened.

import { effect, untracked } from "@preact/signals";
import { clamp } from "../../../board/geometry.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import { shownName } from "../../../shell/online/names.tsx";
import type { Player, RoomEvent } from "../../../shell/online/turns/protocol.ts";
import { Room, type RoomGame } from "../../../shell/online/turns/room.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { cue, wakeAudioAtTaps } from "../../../shell/ui/feedback.ts";
import { announce, markTitle, say, titleMark } from "../../../shell/ui/messages.ts";
import { tellMove } from "../input/placing.ts";
import { chimesOnTurn } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { currentRoom } from "./current.ts";
import { roomDeal } from "./records.ts";
import { t } from "./words.ts";

/** Follows the room of whatever game is on the board, for as long as the page lives. */
export function followRooms(controller: GameController<Omok>): void {
  wakeAudioAtTaps(() => chimesOnTurn.peek() && currentRoom.peek() !== undefined);
  let leaving = new AbortController();
  effect(() => {
    const id = controller.game.origin.value.room;
    if (id === currentRoom.peek()?.id) return;
    leaving.abort();
    leaving = new AbortController();
    currentRoom.value =
      id === undefined ? undefined : untracked(() => new Room(id, leaving.signal));
  });

  // A message would hide the news under the board: an offer, or the loss of the connection.
  effect(() => {
    const room = currentRoom.value;
    if (room?.link === "lost" || room?.state.value?.offer) say(undefined);
  });

  let seen: { room?: Room; state?: RoomEvent } = {};
  effect(() => {
    const room = currentRoom.value;
    const state = room?.state.value;
    const before = seen.room === room ? seen.state : undefined;
    void controller.game;
    seen = { room, state };
    if (room && state) untracked(() => catchUp(controller, room, state, before));
  });

  effect(() => {
    const isYourTurn = currentRoom.value?.isYourTurn === true;
    const wasMarked = titleMark.peek() !== "";
    markTitle(isYourTurn ? `● ${t("omok.online.yourTurn")} · ` : "");
    if (isYourTurn && !wasMarked) cue("turn", chimesOnTurn.peek());
  });
}

function catchUp(
  controller: GameController<Omok>,
  room: Room,
  state: RoomEvent,
  before?: RoomEvent,
): void {
  const { room: id, round: number = 0 } = controller.game.origin.value;
  const round = room.games.value.get(number);
  if (id !== room.id || round === undefined) return;
  // A finished game that was opened to be looked at stays, unless its rematch begins just now.
  const isFollowing = controller.status === "playing" || before?.game === number;
  const mover = controller.game.frame.value.summary.to_move;
  mirror(controller, room, round);
  if (state.game > number && isFollowing) controller.start(roomDeal(room.id, state));
  else if (before && before.seq !== state.seq && state.player !== room.you)
    tell(controller, state, before, mover);
}

function mirror(controller: GameController<Omok>, room: Room, round: RoomGame): void {
  const { moves, stamps, endedAt = stamps.at(-1), state } = round;
  const { first, names, reason, winner } = state;
  const record = controller.game.record.value;
  const seatOf = (player: Player) => (player === first ? 0 : 1);
  const isOffTheBoard = reason === "resignation" || reason === "time" || reason === "agreement";
  // By the server's clock, so that both players have the same.
  const timeAt = (stamp = 0) => clamp(stamp - (stamps[0] ?? stamp), 0, 2 ** 31);
  const wanted: Partial<GameRecord> = {
    moves,
    times: stamps.map((stamp) => timeAt(stamp)),
    elapsed: timeAt(endedAt),
    cursor: moves.length,
    players: (first === 0 ? names : names.toReversed()).map(shownName),
    ending: isOffTheBoard ? { reason, winner: winner === null ? null : seatOf(winner) } : null,
    mode: { ...record.mode, seat: room.you === first ? "first" : "second" },
    origin: { ...record.origin, kind: room.you === null ? "watched" : "room" },
  };
  if (JSON.stringify({ ...record, ...wanted }) !== JSON.stringify(record)) controller.amend(wanted);
}

function tell(
  controller: GameController<Omok>,
  event: RoomEvent,
  before: RoomEvent,
  mover: "black" | "white",
): void {
  const { type, move, offer } = event;
  if (move !== undefined) tellMove(controller, move, mover);
  else if (type === "join") say(() => t("omok.online.joined"));
  else if (type === "decline") say(() => t("omok.online.declined"));
  else if (offer && offer.seq !== before.offer?.seq) announce(t(`omok.offer.${offer.type}`));
}

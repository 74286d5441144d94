import { batch, signal } from "@preact/signals";
import { describeFailure } from "../../i18n/translate.ts";
import { say, type Text } from "../../ui/messages.ts";
import { Connection } from "../connection.ts";
import { Memo } from "../memo.ts";
import { Outbox } from "../outbox.ts";
import type { Action, Player, RoomEvent } from "./protocol.ts";

/** One game of a room, as its events have told it. */
export type RoomGame = { moves: string[]; stamps: number[]; endedAt?: number; state: RoomEvent };

export const roomPath = (id: string): string => `api/rooms/${encodeURIComponent(id)}`;

/** A room in which two take turns, as this page follows it. */
export class Room {
  readonly id: string;
  /** By number. They change only once the stream has caught up, so history is never re-enacted. */
  readonly games = signal<ReadonlyMap<number, RoomGame>>(new Map());
  readonly state = signal<RoomEvent | undefined>(undefined);
  /** Why the player's last action was refused, until the room changes. */
  readonly refusal = signal<Text | undefined>(undefined);
  readonly connection: Connection<RoomEvent>;
  readonly #outbox: Outbox<Action & { after: number }>;
  readonly #memo: Memo<RoomEvent>;
  readonly #heard = new Map<number, RoomGame>();
  /** A move that the server has stored, and whose event has yet to come. */
  readonly #stored = signal<{ move: string; seq: number } | undefined>(undefined);
  #last: RoomEvent | undefined;

  constructor(id: string, stop: AbortSignal) {
    this.id = id;
    this.#memo = new Memo("turns", id);
    this.state.value = this.#memo.read();
    this.#outbox = new Outbox(roomPath(id), {
      onStored: (action, seq) => {
        if (action.type === "move") this.#stored.value = { move: action.move, seq };
      },
      onRefused: (thrown) => {
        this.refusal.value = () => describeFailure(thrown);
        say(this.refusal.value);
      },
    });
    const listener = { onEvent: this.#onEvent.bind(this), onCaughtUp: this.#publish.bind(this) };
    this.connection = new Connection(roomPath(id), "turns", listener, stop);
  }

  get link() {
    return this.connection.link.value;
  }

  get you(): Player | null {
    const you = this.connection.presence.value?.you;
    return you === 0 || you === 1 ? you : null;
  }

  /** The player's move that is on its way. */
  get pendingMove(): string | undefined {
    const stored = this.#stored.value;
    if (stored && stored.seq > (this.state.value?.seq ?? 0)) return stored.move;
    return this.#outbox.waiting.value.find((letter) => letter.type === "move")?.move;
  }

  get isYourTurn(): boolean {
    const { full, result, turn } = this.state.value ?? {};
    const isOn = full === true && result === "open" && this.link !== "gone";
    return isOn && turn === this.you && !this.pendingMove;
  }

  /** Whether the player would lose on time by staying away. */
  get isOnTheClock(): boolean {
    const { full, result, clock } = this.state.value ?? {};
    return full === true && result === "open" && Boolean(clock) && this.you !== null;
  }

  timeLeft(player: Player): number {
    const { clock, turn, deadline } = this.state.value ?? {};
    const left = clock?.left[player] ?? 0;
    if (player !== turn || typeof clock?.since !== "number") return left;
    return Math.min(left, (deadline ?? clock.since + left) - this.connection.servedTime);
  }

  send(action: Action): void {
    const isSecondTap = this.#outbox.waiting.peek().some(({ type }) => type === action.type);
    if (isSecondTap && action.type !== "name") return;
    this.#outbox.post({ ...action, after: this.state.peek()?.seq ?? 0 });
  }

  #onEvent(event: RoomEvent): void {
    const { moves = [], stamps = [], endedAt } = this.#heard.get(event.game) ?? {};
    const { move, at, length } = event;
    this.#heard.set(event.game, {
      moves: move === undefined ? moves.slice(0, length) : [...moves, move],
      stamps: move === undefined ? stamps.slice(0, length) : [...stamps, at],
      endedAt: event.result === "open" ? undefined : (endedAt ?? at),
      state: event,
    });
    this.#last = event;
    if (this.link === "open") this.#publish();
  }

  #publish(): void {
    const last = this.#last;
    if (last === undefined || last === this.state.peek()) return;
    this.#memo.write(last);
    batch(() => {
      this.refusal.value = undefined;
      this.games.value = new Map(this.#heard);
      this.state.value = last;
    });
  }
}

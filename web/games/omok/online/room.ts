import { batch, signal } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { Outbox } from "../../../shell/online/outbox.ts";
import {
  authorization,
  expectOk,
  isRetryable,
  pauseAfter,
  serverUrl,
} from "../../../shell/online/server.ts";
import type { Action, Presence, RoomEvent } from "./protocol.ts";

/** One game of a room, as its events have told it. */
export type RoomGame = { moves: string[]; stamps: number[]; standing: RoomEvent };

/** The server's heartbeat comes every 15 s, so a stream this quiet is dead. */
const SILENCE = 40_000;

/** A room as this page follows it: one stream that resumes by itself, and an outbox. */
export class Room {
  readonly id: string;
  /** By number. They change only once the stream has caught up, so history is never re-enacted. */
  readonly games = signal<ReadonlyMap<number, RoomGame>>(new Map());
  readonly standing = signal<RoomEvent | undefined>(undefined);
  readonly presence = signal<Presence | undefined>(undefined);
  readonly link = signal<"connecting" | "open" | "lost" | "gone">("connecting");
  readonly #outbox: Outbox;
  readonly #heard = new Map<number, RoomGame>();
  /** A move that the server has stored, and whose event has yet to come. */
  readonly #stored = signal<{ move: string; seq: number } | undefined>(undefined);
  #last: RoomEvent | undefined;
  #skew = 0;

  constructor(id: string, stop: AbortSignal) {
    this.id = id;
    this.#outbox = new Outbox(id, (letter, seq) => {
      if (letter.type === "move") this.#stored.value = { move: letter.move, seq };
    });
    void this.#follow(stop);
  }

  get you() {
    return this.presence.value?.you ?? null;
  }

  get serverTime(): number {
    return Date.now() + this.#skew;
  }

  /** The player's move that is on its way. */
  get pendingMove(): string | undefined {
    const stored = this.#stored.value;
    if (stored && stored.seq > (this.standing.value?.seq ?? 0)) return stored.move;
    return this.#outbox.waiting.value.find((letter) => letter.type === "move")?.move;
  }

  get isYourTurn(): boolean {
    const { full, result, turn } = this.standing.value ?? {};
    return full === true && result === "open" && turn === this.you && !this.pendingMove;
  }

  send(action: Action): void {
    this.#outbox.post(action, this.standing.peek()?.seq ?? 0);
  }

  async #follow(stop: AbortSignal): Promise<void> {
    for (let failures = 0; !stop.aborted; failures += 1) {
      const failure = await this.#listen(stop).catch((thrown: unknown) => thrown);
      if (this.link.peek() === "open") failures = 0;
      this.link.value = isRetryable(failure) ? "lost" : "gone";
      if (this.link.peek() === "gone") return;
      await pauseAfter(failures);
    }
  }

  async #listen(stop: AbortSignal): Promise<void> {
    const dead = new AbortController();
    const signal = AbortSignal.any([stop, dead.signal]);
    let heardAt = Date.now();
    // By the wall clock, which unlike a timer has run on while a phone slept.
    const watchdog = setInterval(() => Date.now() - heardAt > SILENCE && dead.abort(), 1000);
    addEventListener("offline", () => dead.abort(), { signal });
    try {
      const headers = { ...authorization(), "Last-Event-ID": String(this.#last?.seq ?? 0) };
      const url = serverUrl(`api/rooms/${this.id}/events`);
      const { body } = await expectOk(fetch(url, { headers, signal, cache: "no-store" }));
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({
        onEvent: ({ id, data }) =>
          id ? this.#onEvent(JSON.parse(data)) : this.#onPresence(JSON.parse(data)),
      });
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        heardAt = Date.now();
        parser.feed(part.value);
      }
    } finally {
      clearInterval(watchdog);
      dead.abort();
    }
  }

  #onEvent(event: RoomEvent): void {
    const { moves = [], stamps = [] } = this.#heard.get(event.game) ?? {};
    const { move, at, length } = event;
    this.#heard.set(event.game, {
      moves: move === undefined ? moves.slice(0, length) : [...moves, move],
      stamps: move === undefined ? stamps.slice(0, length) : [...stamps, at],
      standing: event,
    });
    this.#last = event;
    if (this.link.peek() === "open") this.#publish();
  }

  #onPresence(presence: Presence): void {
    this.#skew = presence.now - Date.now();
    batch(() => {
      this.presence.value = presence;
      this.link.value = "open";
      this.#publish();
    });
  }

  #publish(): void {
    if (this.#last === this.standing.peek()) return;
    batch(() => {
      this.games.value = new Map(this.#heard);
      this.standing.value = this.#last;
    });
  }
}

/** The room and the game in it that a Record's id names, if it does. */
export function roomOf(recordId: string): { room: string; game: number } | undefined {
  const [kind, room, game] = recordId.split(":");
  return kind === "room" && room ? { room, game: Number(game) } : undefined;
}

/** The room of the game on the board, if it is an online one. */
export const currentRoom = signal<Room | undefined>(undefined);

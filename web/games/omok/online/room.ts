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
export type RoomGame = { moves: string[]; stamps: number[]; endedAt?: number; state: RoomEvent };

/** The server's heartbeat comes every 15 s, so a stream this quiet is dead. */
const SILENCE = 40_000;

/** A room as this page follows it: one stream that resumes by itself, and an outbox. */
export class Room {
  readonly id: string;
  /** By number. They change only once the stream has caught up, so history is never re-enacted. */
  readonly games = signal<ReadonlyMap<number, RoomGame>>(new Map());
  readonly state = signal<RoomEvent | undefined>(undefined);
  readonly presence = signal<Presence | undefined>(undefined);
  readonly link = signal<"connecting" | "open" | "lost" | "gone">("connecting");
  readonly #outbox: Outbox<Action>;
  readonly #heard = new Map<number, RoomGame>();
  /** A move that the server has stored, and whose event has yet to come. */
  readonly #stored = signal<{ move: string; seq: number } | undefined>(undefined);
  #last: RoomEvent | undefined;
  #skew = 0;

  constructor(id: string, stop: AbortSignal) {
    this.id = id;
    this.#outbox = new Outbox<Action>(id, (letter, seq) => {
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
    if (stored && stored.seq > (this.state.value?.seq ?? 0)) return stored.move;
    return this.#outbox.waiting.value.find((letter) => letter.type === "move")?.move;
  }

  get isYourTurn(): boolean {
    const { full, result, turn } = this.state.value ?? {};
    return full === true && result === "open" && turn === this.you && !this.pendingMove;
  }

  /** Whether the player would lose on time by staying away. */
  get isOnTheClock(): boolean {
    const { full, result, clock } = this.state.value ?? {};
    return full === true && result === "open" && Boolean(clock) && this.you !== null;
  }

  send(action: Action): void {
    this.#outbox.post(action, this.state.peek()?.seq ?? 0);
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
    const { moves = [], stamps = [], endedAt } = this.#heard.get(event.game) ?? {};
    const { move, at, length } = event;
    this.#heard.set(event.game, {
      moves: move === undefined ? moves.slice(0, length) : [...moves, move],
      stamps: move === undefined ? stamps.slice(0, length) : [...stamps, at],
      endedAt: event.result === "open" ? undefined : (endedAt ?? at),
      state: event,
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
    if (this.#last === this.state.peek()) return;
    batch(() => {
      this.games.value = new Map(this.#heard);
      this.state.value = this.#last;
    });
  }
}

import { batch, signal } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { Memo } from "./memo.ts";
import type { Presence } from "./protocol.ts";
import { authorization, expectOk, isRetryable, pauseAfter, serverUrl } from "./server.ts";

/** The server's heartbeat comes every 15 s, so a stream this quiet is dead. */
const SILENCE = 40_000;

type Listener<Event> = {
  onEvent(event: Event): void;
  /** After the backlog, and at each change of who is present. */
  onCaughtUp(): void;
};

/** A room's stream of events, which resumes by itself. */
export class Connection<Event> {
  readonly link = signal<"connecting" | "open" | "lost" | "gone">("connecting");
  readonly presence = signal<Presence | undefined>(undefined);
  readonly #path: string;
  readonly #listener: Listener<Event>;
  readonly #memo: Memo<{ presence: Presence; skew: number }>;
  #stream = new AbortController();
  #lastId = "0";
  #skew = 0;

  /** `slot` is where it keeps its Memo. */
  constructor(path: string, slot: string, listener: Listener<Event>, stop: AbortSignal) {
    this.#path = path;
    this.#listener = listener;
    this.#memo = new Memo(`${slot}.presence`, path);
    const known = this.#memo.read();
    this.presence.value = known?.presence;
    this.#skew = known?.skew ?? 0;
    void this.#follow(stop);
  }

  get servedTime(): number {
    void this.presence.value;
    return Date.now() + this.#skew;
  }

  /** The server learns who is listening only as a stream opens. */
  reopen(): void {
    this.#stream.abort("reopen");
  }

  async #follow(stop: AbortSignal): Promise<void> {
    for (let failures = 0; !stop.aborted; failures += 1) {
      const failure = await this.#listen(stop).catch((thrown: unknown) => thrown);
      if (this.link.peek() === "open") failures = 0;
      if (this.#stream.signal.reason === "reopen") continue;
      this.link.value = isRetryable(failure) ? "lost" : "gone";
      if (this.link.peek() === "gone") return;
      await pauseAfter(failures);
    }
  }

  async #listen(stop: AbortSignal): Promise<void> {
    const stream = new AbortController();
    this.#stream = stream;
    const signal = AbortSignal.any([stop, stream.signal]);
    let heardAt = Date.now();
    // By the wall clock, which unlike a timer has run on while a phone slept.
    const watchdog = setInterval(() => Date.now() - heardAt > SILENCE && stream.abort(), 1000);
    addEventListener("offline", () => stream.abort(), { signal });
    try {
      const headers = { ...authorization(), "Last-Event-ID": this.#lastId };
      const url = serverUrl(`${this.#path}/events`);
      const { body } = await expectOk(fetch(url, { headers, signal, cache: "no-store" }));
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({ onEvent: ({ id, data }) => this.#hear(JSON.parse(data), id) });
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        heardAt = Date.now();
        parser.feed(part.value);
      }
    } finally {
      clearInterval(watchdog);
      stream.abort();
    }
  }

  #hear(message: unknown, id?: string): void {
    if (id !== undefined) {
      this.#lastId = id;
      this.#listener.onEvent(message as Event);
      return;
    }
    const presence = message as Presence;
    this.#skew = presence.served - Date.now();
    this.#memo.write({ presence, skew: this.#skew });
    batch(() => {
      this.presence.value = presence;
      this.link.value = "open";
      this.#listener.onCaughtUp();
    });
  }
}

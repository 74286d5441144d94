import { createParser } from "eventsource-parser";
import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { Presence } from "../../web/shell/online/protocol.ts";
import { Digest } from "../../web/shell/online/race/protocol.ts";
import { RoomEvent } from "../../web/shell/online/turns/protocol.ts";
import type { Visitor } from "../support/rooms.ts";

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 60_000 });

/** An open event stream. Reading what it has heard checks that against the page's own types. */
export async function listen(visitor: Visitor, room: string, lastEventId?: number) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const resume = lastEventId === undefined ? {} : { "last-event-id": String(lastEventId) };
  const response = await fetch(`${visitor.server.url}api/${visitor.routes}/${room}/events`, {
    headers: { ...visitor.headers, ...resume },
    signal: stop.signal,
  });
  expect(response.headers.get("content-type")).toBe("text/event-stream");

  const messages: { id?: string; data: string }[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const ended = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .catch(() => undefined);
  return {
    ended,
    close: () => stop.abort(),
    text: () => JSON.stringify(messages),
    ids: () => messages.flatMap(({ id }) => (id ? Number(id) : [])),
    events: () =>
      messages.filter(({ id }) => id).map(({ data }) => v.parse(RoomEvent, JSON.parse(data))),
    digests: () =>
      messages.filter(({ id }) => id).map(({ data }) => v.parse(Digest, JSON.parse(data))),
    presence() {
      const last = messages.findLast(({ id }) => !id);
      return last && v.parse(Presence, JSON.parse(last.data));
    },
  };
}

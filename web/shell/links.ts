// A Record in a link is its JSON, deflated, in URL-safe base64.

import { fromBase64, toBase64 } from "../engine/base64.ts";
import { Failure } from "../engine/error.ts";
import type { GameRecord } from "../engine/protocol.ts";

const LIMIT_MIB = 16;

/** This page's address with `fragment`, which never reaches a server. */
export const linkTo = (fragment: string): string => `${location.href.split("#")[0]}#${fragment}`;

export function showFragment(fragment: string | undefined): void {
  const page = location.pathname + location.search;
  history.replaceState(null, "", fragment === undefined ? page : `${page}#${fragment}`);
}

export async function packRecord(record: GameRecord): Promise<string> {
  const json = new Blob([JSON.stringify({ ...record, id: undefined })]);
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackRecord(packed: string): Promise<unknown> {
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(await inflate(bytes));
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : Failure.of("link.damaged");
  }
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // Fed in small pieces, since a browser inflates all of a piece before we can count it.
  const PIECE = 4096;
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset < bytes.length) stream.enqueue(bytes.subarray(offset, offset + PIECE));
      else stream.close();
      offset += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const inflated: BlobPart[] = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > LIMIT_MIB * 2 ** 20) {
      await reader.cancel();
      throw Failure.of("input.too_long", { limit: LIMIT_MIB });
    }
    inflated.push(part.value);
  }
  return new Blob(inflated).text();
}

import { Failure } from "../../engine/error.ts";

export function compress(content: Blob, format: CompressionFormat): Promise<Blob> {
  return new Response(content.stream().pipeThrough(new CompressionStream(format))).blob();
}

/** Throws a Failure as soon as the content passes `limit` MiB, and the browser's error if damaged. */
export async function inflate(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  limit: number,
): Promise<Blob> {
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
  const reader = pieces.pipeThrough(new DecompressionStream(format)).getReader();
  const inflated: BlobPart[] = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > limit * 2 ** 20) {
      await reader.cancel();
      throw Failure.of("input.too_long", { limit });
    }
    inflated.push(part.value);
  }
  return new Blob(inflated);
}

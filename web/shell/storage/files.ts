import { Failure } from "../../engine/error.ts";

const LIMIT_MIB = 32;

export const isTooLarge = (file: Blob): boolean => file.size > LIMIT_MIB * 2 ** 20;

export function checkFileSize(file: Blob): void {
  if (isTooLarge(file)) throw Failure.of("file.too_large", { limit: LIMIT_MIB });
}

export async function readFile(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(file);
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

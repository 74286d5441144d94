import { toBase64 } from "../../engine/base64.ts";
import { checkFileSize, readFile } from "./files.ts";

/** From the encoding that its byte-order mark names, or else from UTF-8. */
export function readText(file: Blob): Promise<string> {
  checkFileSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** For a reader that knows binary formats too, and takes whichever of the two the file is. */
export async function readTextAndBytes(file: Blob): Promise<{ text: string; bytes: string }> {
  return { text: await readText(file), bytes: toBase64(await readFile(file)) };
}

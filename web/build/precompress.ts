import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { filesIn } from "./files.ts";

const COMPRESSIBLE = /\.(html|js|css|json|network|svg|txt|wasm|webmanifest)$/;

/** Writes FILE.br and FILE.gz beside each file, so that no server compresses at each request. */
export function precompress(): Plugin {
  const compress = async (file: string) => {
    const bytes = await readFile(file);
    // The best quality would take longer over quadrille.html than over the rest of the site.
    const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > 2 ** 20 ? 6 : 11 };
    await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  };
  return {
    name: "quadrille-precompress",
    writeBundle: {
      sequential: true,
      async handler({ dir = "." }) {
        const names = (await filesIn(dir)).filter((name) => COMPRESSIBLE.test(name));
        await Promise.all(names.map((name) => compress(join(dir, name))));
      },
    },
  };
}

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|json|svg|wasm|webmanifest)$/;

/** Writes FILE.br and FILE.gz beside each file, so that no server compresses at each request. */
export function precompress(): Plugin {
  const compress = async (file: string) => {
    const bytes = await readFile(file);
    await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  };
  return {
    name: "quadrille-precompress",
    async writeBundle({ dir = "." }) {
      const names = await readdir(dir, { recursive: true });
      const files = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(dir, name));
      await Promise.all(files.map(compress));
    },
  };
}

// The tree that is packed or installed: dist/, with everything that it takes from the toolchain.
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { packagesOwning } from "../licenses/conda.ts";
import { freshFolder, root } from "./folder.ts";
import { librariesOf, transplant } from "./libraries.ts";
import { addLicenses, headersOf } from "./licenses.ts";

const dist = join(root, "dist");

export const LIBRARIES = "lib/quadrille";

/** Assembles the tree in build/package/, and gives its folder. */
export function assembleTree(): string {
  const tree = freshFolder("linux-x86_64");

  const programs = readdirSync(join(dist, "bin")).map((name) => join(dist, "bin", name));
  const libraries = librariesOf(programs);
  for (const file of programs) transplant(file, join(tree, "bin"), `$ORIGIN/../${LIBRARIES}`);
  for (const file of libraries) transplant(file, join(tree, LIBRARIES), "$ORIGIN");
  cpSync(join(dist, "share"), join(tree, "share"), { recursive: true, preserveTimestamps: true });
  const headers = headersOf(
    "native",
    programs.map((program) => `bin/${basename(program)}`),
  );
  addLicenses(tree, packagesOwning([...libraries, ...headers]));
  return tree;
}

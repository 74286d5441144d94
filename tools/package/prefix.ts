import { cpSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { LIBRARIES } from "./tree.ts";

// Not all of share/quadrille: under ~/.local that is also where the server keeps its rooms.
const REPLACED_WHOLE = [LIBRARIES, "share/quadrille/site"];

/** Installs `tree` over any earlier version, and leaves all else in `prefix` alone. */
export function copyInto(prefix: string, tree: string): void {
  for (const folder of REPLACED_WHOLE) {
    rmSync(join(prefix, folder), { recursive: true, force: true });
  }
  for (const entry of readdirSync(tree, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const target = join(prefix, relative(tree, source));
    rmSync(target, { force: true }); // A running program can be removed, but not written to.
    cpSync(source, target, { preserveTimestamps: true });
  }
}

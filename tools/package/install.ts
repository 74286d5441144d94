// ./run install PREFIX, which passes the absolute PREFIX as QUADRILLE_PREFIX.
import { join } from "node:path";
import { copyInto } from "./prefix.ts";
import { assembleTree } from "./tree.ts";

const prefix = process.env.QUADRILLE_PREFIX;
if (!prefix) throw new Error("QUADRILLE_PREFIX is not set");
try {
  copyInto(prefix, assembleTree());
  console.log(`Installed. Start it with ${join(prefix, "bin/quadrille")} serve`);
} catch (error) {
  console.error(`Cannot install into ${prefix}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

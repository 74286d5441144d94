// `./run bench [NAME [OPTIONS]]` runs bench/NAME/main.ts, or every benchmark in turn.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const mainOf = (name: string): string => join(import.meta.dirname, name, "main.ts");
const known = readdirSync(import.meta.dirname).filter((name) => existsSync(mainOf(name)));
const [chosen, ...options] = process.argv.slice(2);

if (chosen !== undefined && !known.includes(chosen)) {
  console.error(`There is no benchmark '${chosen}'. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}
for (const name of chosen === undefined ? known : [chosen]) {
  const { status } = spawnSync(process.execPath, [mainOf(name), ...options], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

// ./run release [TAG]: gathers every package, with checksums, in build/release/.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root, version } from "./folder.ts";

const [tag = `v${version}`] = process.argv.slice(2);
if (tag !== `v${version}`) {
  console.error(`The tag is ${tag}, but the version in CMakeLists.txt asks for v${version}.`);
  process.exit(2);
}

const folder = join(root, "build/release");
rmSync(folder, { recursive: true, force: true });
const names = globSync("*.{html,tar.gz,tgz,zip}", { cwd: packages }).sort();
for (const name of names) cpSync(join(packages, name), join(folder, name));
const sums = execFileSync("sha256sum", names, { cwd: folder, encoding: "utf8" });
writeFileSync(join(folder, "SHA256SUMS"), sums);
console.log(`${sums}${folder}`);

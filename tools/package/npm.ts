// ./run package npm
import { execFileSync } from "node:child_process";
import { cpSync, globSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../apps/npm/package.json" with { type: "json" };
import { wasmRuntime } from "../../web/build/licenses.ts";
import { packagesOwning } from "../licenses/conda.ts";
import { notice } from "../licenses/notice.ts";
import { freshFolder, packages, root, version } from "./folder.ts";
import { headersOf } from "./licenses.ts";

const folder = freshFolder("npm");
execFileSync("npx", ["tsc", "--project", "apps/npm", "--outDir", folder], {
  cwd: root,
  stdio: "inherit",
});
cpSync(join(root, "build/wasm/npm"), folder, { recursive: true });
cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
cpSync(join(root, "apps/npm/README.md"), join(folder, "README.md"));
const components = [...packagesOwning(headersOf("wasm", ["npm_modules"])), ...wasmRuntime()];
writeFileSync(join(folder, "licenses.txt"), notice("Its WebAssembly holds", components));
writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));

for (const earlier of globSync(join(packages, "*.tgz"))) rmSync(earlier);
const packed = execFileSync("npm", ["pack", "--silent", folder], {
  cwd: packages,
  encoding: "utf8",
});
console.log(join(packages, packed.trim()));

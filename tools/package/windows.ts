// ./run package windows
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, globSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagesOwning } from "../licenses/conda.ts";
import { builtSite, freshFolder, packages, root, zip } from "./folder.ts";
import { addLicenses, headersOf } from "./licenses.ts";

const compiler = join(root, "tools/windows/.pixi/envs/compiler");
const libraries = join(root, "tools/windows/.pixi/envs/libraries");
const TARGETS = ["bin/quadrille.exe", "bin/pbrain-quadrille.exe"];

/** `files`, and every DLL that they load and Windows lacks. */
function withLibraries(files: string[]): string[] {
  const objdump = join(compiler, "bin/x86_64-w64-mingw32-objdump");
  const found = new Set(files);
  for (const file of found) {
    const headers = execFileSync(objdump, ["-p", file], { encoding: "utf8", maxBuffer: 1 << 28 });
    for (const [, name = ""] of headers.matchAll(/DLL Name: (?!api-ms-)(\S+)/g)) {
      const library = join(libraries, "Library/bin", name.toLowerCase());
      if (existsSync(library)) found.add(library);
    }
  }
  return [...found];
}

const tree = freshFolder("windows-x86_64");
const files = withLibraries(TARGETS.map((target) => join(root, "build/windows", target)));
for (const file of files) cpSync(file, join(tree, "bin", basename(file)));
cpSync(builtSite, join(tree, "share/quadrille/site"), {
  recursive: true,
  preserveTimestamps: true,
});
// The window stays open on a failure, so that its message can be read.
writeFileSync(
  join(tree, "Host a class.cmd"),
  '@"%~dp0bin\\quadrille.exe" serve --lan --open || pause\r\n',
);

const runtime = globSync("**/lib{gcc,stdc++,mingwex,winpthread}.a", { cwd: compiler });
addLicenses(tree, [
  ...packagesOwning(files, libraries),
  ...packagesOwning(
    runtime.map((file) => join(compiler, file)),
    compiler,
  ),
  ...packagesOwning(headersOf("windows", TARGETS)),
]);
zip(`${tree}.zip`, packages, basename(tree));

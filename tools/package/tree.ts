// The tree that is packed or installed: dist/, with everything that it takes from the toolchain.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { siteLicenses } from "../../web/build/licenses.ts";
import { packagesOwning, toolchain } from "../licenses/conda.ts";
import { type Component, notice } from "../licenses/notice.ts";
import { librariesOf, transplant } from "./libraries.ts";

const root = resolve(import.meta.dirname, "../..");
const dist = join(root, "dist");

export const LIBRARIES = "lib/quadrille";

/** Libraries that are headers alone leave no other trace than the compiler's record of them. */
function headersOf(programs: string[]): string[] {
  const build = join(root, "build/native");
  const ninja = (...args: string[]) =>
    execFileSync("ninja", ["-n", "-t", ...args], {
      cwd: build,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    }).split("\n");
  const inputs = ninja("inputs", ...programs.map((program) => `bin/${basename(program)}`));
  const included = new Set(ninja("deps", ...inputs.filter((input) => input.endsWith(".o"))));
  return [...included]
    .map((line) => resolve(build, line.trim()))
    .filter((header) => header.startsWith(join(toolchain, "include/")));
}

/** GCC's libraries come with their exception to the GPL, but without the GPL. The linker has it. */
function withGpl(component: Component): Component {
  if (!component.license.startsWith("GPL-3.0")) return component;
  const gpl = packagesOwning([realpathSync(join(toolchain, "bin/ld"))])
    .flatMap(({ texts }) => texts)
    .filter((file) => basename(file) === "COPYING3");
  return { ...component, texts: [...component.texts, ...gpl] };
}

function addLicenses(folder: string, used: string[]): void {
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  const ofPrograms = notice("Its programs hold or load", packagesOwning(used).map(withGpl));
  writeFileSync(join(folder, "licenses-programs.txt"), ofPrograms);
  writeFileSync(join(folder, "licenses-site.txt"), siteLicenses());
}

/** Assembles the tree alone in build/package/, and gives its folder. */
export function assembleTree(): string {
  const version = execFileSync(join(dist, "bin/quadrille"), ["--version"], { encoding: "utf8" });
  const packages = join(root, "build/package");
  const tree = join(packages, `${version.trim().replace(" ", "-")}-linux-x86_64`);
  rmSync(packages, { recursive: true, force: true });

  const programs = readdirSync(join(dist, "bin")).map((name) => join(dist, "bin", name));
  const libraries = librariesOf(programs);
  for (const file of programs) transplant(file, join(tree, "bin"), `$ORIGIN/../${LIBRARIES}`);
  for (const file of libraries) transplant(file, join(tree, LIBRARIES), "$ORIGIN");
  cpSync(join(dist, "share"), join(tree, "share"), { recursive: true, preserveTimestamps: true });
  addLicenses(join(tree, "share/doc/quadrille"), [...libraries, ...headersOf(programs)]);
  return tree;
}

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { siteLicenses } from "../../web/build/licenses.ts";
import { packagesOwning, toolchain } from "../licenses/conda.ts";
import { type Component, notice } from "../licenses/notice.ts";
import { root } from "./folder.ts";

/** Libraries that are headers alone leave no other trace than the compiler's record of them. */
export function headersOf(preset: string, targets: string[]): string[] {
  const build = join(root, "build", preset);
  const ninja = (...args: string[]) =>
    execFileSync("ninja", ["-n", "-t", ...args], {
      cwd: build,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    }).split("\n");
  const objects = ninja("inputs", ...targets).filter((input) => /\.o(bj)?$/.test(input));
  return [...new Set(ninja("deps", ...objects))]
    .filter((line) => line.startsWith(" "))
    .map((line) => realpathSync(resolve(build, line.trim())))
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

/** For a tree with the programs, which hold or load `components`, and the site. */
export function addLicenses(tree: string, components: Component[]): void {
  const folder = join(tree, "share/doc/quadrille");
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  const ofPrograms = notice("Its programs hold or load", components.map(withGpl));
  writeFileSync(join(folder, "licenses-programs.txt"), ofPrograms);
  writeFileSync(join(folder, "licenses-site.txt"), siteLicenses());
}

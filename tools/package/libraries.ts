// The shared libraries that the programs take from the toolchain, and how they are cut loose from it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { toolchain } from "../licenses/conda.ts";

/** What the loader takes from the toolchain for `programs`. The rest is the host's C library. */
export function librariesOf(programs: string[]): string[] {
  const listing = execFileSync("ldd", programs, { encoding: "utf8" });
  const found = [...listing.matchAll(/=> (\/.*) \(0x/g)].map(([, path = ""]) => join(path));
  return [...new Set(found)].filter((path) => path.startsWith(toolchain));
}

/**
 * OpenSSL, Kerberos and others have the folder that they were installed in written into them, and
 * look there for settings and plugins. This puts in their makers' own default, padded to length.
 */
function forgetToolchain(file: string): void {
  const bytes = readFileSync(file);
  for (let at = bytes.indexOf(toolchain); at >= 0; at = bytes.indexOf(toolchain, at + 1)) {
    const end = bytes.indexOf(0, at);
    const text = bytes.toString("utf8", at, end).replaceAll(toolchain, "/usr/local");
    bytes.fill(0, at, end).write(text, at);
  }
  writeFileSync(file, bytes);
}

const patchelf = (...args: string[]) => execFileSync("patchelf", args, { encoding: "utf8" }).trim();

/** Copies a program or library, without its symbols, to look for libraries in `searchPath`. */
export function transplant(file: string, folder: string, searchPath: string): void {
  const copy = join(folder, basename(file));
  mkdirSync(folder, { recursive: true });
  execFileSync("strip", ["--strip-unneeded", "-o", copy, realpathSync(file)]);
  patchelf("--force-rpath", "--set-rpath", searchPath, copy);
  forgetToolchain(copy);
}

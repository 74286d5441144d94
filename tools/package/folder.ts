// build/package/, where every package is assembled and packed.
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const packages = join(root, "build/package");
export const builtSite = join(root, "dist/share/quadrille/site");

const project = readFileSync(join(root, "CMakeLists.txt"), "utf8");
export const version = /^project\(quadrille VERSION (\S+)/m.exec(project)?.[1] ?? "";

/** An empty folder for the package of that kind. Its earlier versions, packed or not, are removed. */
export function freshFolder(kind: string): string {
  for (const earlier of globSync(`quadrille-*-${kind}*`, { cwd: packages }))
    rmSync(join(packages, earlier), { recursive: true });
  const folder = join(packages, `quadrille-${version}-${kind}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function zip(archive: string, folder: string, entry: string): void {
  execFileSync("cmake", ["-E", "tar", "cf", archive, "--format=zip", entry], { cwd: folder });
  console.log(archive);
}

import { globSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { packagesOwning, toolchain } from "../../tools/licenses/conda.ts";
import { type Component, notice } from "../../tools/licenses/notice.ts";

const root = resolve(import.meta.dirname, "../..");

type Manifest = { name: string; version: string; license: string; homepage?: string };
type Lock = { packages: Record<string, { dev?: boolean; optional?: boolean }> };

function npmPackage(folder: string): Component {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license, homepage } = manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => join(folder, file));
  return { name, version, license, home: homepage, texts };
}

/** By the lock file, since workers are bundled apart and no one bundle knows every module. */
function npmDependencies(): Component[] {
  const lock: Lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  return Object.entries(lock.packages)
    .filter(([folder, { dev, optional }]) => folder !== "" && !dev && !optional)
    .map(([folder]) => npmPackage(join(root, folder)));
}

/** Emscripten can include no library but those that cmake/Libraries.cmake has linked here. */
function wasmLibraries(): Component[] {
  const folder = join(root, "build/wasm/include");
  return packagesOwning(readdirSync(folder).map((name) => readlinkSync(join(folder, name))));
}

/** Emscripten links its own C and C++ libraries into every module. */
export function wasmRuntime(): Component[] {
  const inToolchain = (pattern: string) =>
    globSync(pattern, { cwd: toolchain })
      .sort()
      .map((path) => join(toolchain, path));
  const libraries = inToolchain(
    "lib/emscripten-*/system/lib/{libc/musl/COPYRIGHT,{compiler-rt,libcxx,libcxxabi,libunwind}/LICENSE.TXT}",
  );
  return packagesOwning(libraries).map((emscripten) => ({
    ...emscripten,
    texts: [...emscripten.texts, ...libraries],
  }));
}

/** The licenses of others' code in the site's JavaScript and WebAssembly. */
export const siteLicenses = (): string =>
  notice("This site holds", [...npmDependencies(), ...wasmLibraries(), ...wasmRuntime()]);

/** Adds licenses.txt to the site. */
export function licenses(): Plugin {
  return {
    name: "quadrille-licenses",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: siteLicenses() });
    },
  };
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Component } from "./notice.ts";

/** Where pixi has installed the compilers and libraries. */
export const toolchain = resolve(import.meta.dirname, "../../.pixi/envs/default");

type Package = {
  name: string;
  version: string;
  license: string;
  files: string[];
  extracted_package_dir: string;
};

const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, "utf8"));

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function componentOf(environment: string, installed: Package): Component {
  const { name, version, license, files, extracted_package_dir } = installed;
  const info = join(extracted_package_dir, "info");
  if (!existsSync(info)) {
    throw new Error(`${name}'s license has left pixi's cache. Delete .pixi/ and run this again.`);
  }
  const licenses = files.filter((file) => file.startsWith("share/licenses/"));
  const texts = [
    ...filesUnder(join(info, "licenses")),
    ...licenses.map((file) => join(environment, file)),
  ];
  const { home } = readJson<{ home?: string }>(join(info, "about.json"));
  return { name, version, license, home, texts };
}

/** The packages that installed these files and folders of a pixi environment. */
export function packagesOwning(paths: string[], environment = toolchain): Component[] {
  const wanted = new Set(paths.map((path) => relative(environment, path)));
  const isWanted = (file: string): boolean =>
    wanted.has(file) || (file.includes("/") && isWanted(file.slice(0, file.lastIndexOf("/"))));
  return filesUnder(join(environment, "conda-meta"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => readJson<Package>(file))
    .filter(({ files }) => files.some(isWanted))
    .map((installed) => componentOf(environment, installed));
}

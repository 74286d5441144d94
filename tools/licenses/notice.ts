import { readFileSync } from "node:fs";

/** Someone else's code that we pass on. */
export type Component = {
  name: string;
  version: string;
  /** An SPDX expression. */
  license: string;
  home: string | undefined;
  /** The files that hold the license's words. */
  texts: string[];
};

// SQLite is in the public domain, and has no license to pass on.
const NEEDS_NO_TEXT = "blessing";

function section({ name, version, license, home, texts }: Component): string {
  if (texts.length === 0 && license !== NEEDS_NO_TEXT) {
    throw new Error(`${name} ${version} is shipped, but the text of its license was not found`);
  }
  const rule = "=".repeat(80);
  const heading = [rule, `${name} ${version} (${license})`, home, rule].filter(Boolean).join("\n");
  const words = new Set(texts.map((file) => readFileSync(file, "utf8").trimEnd()));
  return [heading, ...words].join("\n\n");
}

/** One plain-text file of every component's license. */
export function notice(subject: string, components: Component[]): string {
  const sections = components.toSorted((a, b) => a.name.localeCompare(b.name, "en")).map(section);
  const lead = `Quadrille is under the MIT license. ${subject} also code by others, under these:`;
  return `${[lead, ...sections].join("\n\n")}\n`;
}

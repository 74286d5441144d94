import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { LANGUAGE_CODES } from "../web/shell/languages.ts";
import { root } from "./support/paths.ts";

const folder = (language: string) => join(root, "web/locales", language);
const read = (language: string, file: string): Record<string, string> =>
  JSON.parse(readFileSync(join(folder(language), file), "utf8"));

type Node = { type: number; value?: string; options?: Record<string, { value: Node[] }> };
const LITERAL = 0;
const PLURAL = 6;

function nodesOf(message: string, language: string): Node[] {
  const below = (node: Node): Node[] => [
    node,
    ...Object.values(node.options ?? {}).flatMap(({ value }) => value.flatMap(below)),
  ];
  const format = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  return (format.getAst() as Node[]).flatMap(below);
}

const valuesOf = (nodes: Node[]) =>
  nodes.flatMap(({ type, value }) => (type !== LITERAL && value ? [value] : []));

const catalogs = LANGUAGE_CODES.flatMap((language) =>
  readdirSync(folder("en")).map((file) => [language, file]),
);

test.each(catalogs)(
  "%s/%s has every English message, and each is well formed",
  (language, file) => {
    const english = read("en", file);
    const messages = read(language, file);
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());

    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const [key, message] of Object.entries(messages)) {
      const nodes = nodesOf(message, language);
      expect(message, key).not.toBe("");
      // A value that the English message does not take may never be passed.
      expect(valuesOf(nodesOf(english[key], "en")), key).toEqual(
        expect.arrayContaining(valuesOf(nodes)),
      );
      for (const { options } of nodes.filter(({ type }) => type === PLURAL)) {
        expect(Object.keys(options ?? {}), key).toEqual(expect.arrayContaining(forms));
      }
    }
  },
);

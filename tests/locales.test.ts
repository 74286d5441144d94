import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { LANGUAGE_CODES } from "../web/shell/i18n/languages.ts";
import { compile } from "../web/shell/i18n/message-format.ts";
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

/** No page can bring these about: they answer the command line, or another program's bad request. */
const NOT_FOR_PLAYERS = [
  /^(api|request)\./,
  /^room\.no_secret$/,
  /^mines\.(bad_format|no_layout|no_such_logic|not_lost)$/,
  /^omok\.(bad_level|unknown_encoding|unknown_format)$/,
  /^sudoku\.(missing_mark|unknown_choice|unknown_format)$/,
];

test("every refusal that a player can meet has a message", () => {
  const sources = globSync(
    ["engine/**/*.{h,cpp}", "apps/server/{rooms,matches}/*", "web/**/*.{ts,tsx}"],
    {
      cwd: root,
    },
  );
  const codes = sources.flatMap((file) =>
    [
      ...readFileSync(join(root, file), "utf8").matchAll(/(?:fail|Failure\.of)\(\s*"([\w.]+)"/g),
    ].map(([, code]) => code),
  );
  expect(codes).toContain("omok.occupied");
  const keys = readdirSync(folder("en")).flatMap((file) => Object.keys(read("en", file)));
  const unworded = codes.filter(
    (code) => !keys.includes(`error.${code}`) && !NOT_FOR_PLAYERS.some((kind) => kind.test(code)),
  );
  expect(unworded).toEqual([]);
});

test.each(LANGUAGE_CODES)("a number in a message is written as %s writes it", (language) => {
  const format = compile("{count, plural, other {#}} {count, number, percent}", language);
  for (const count of [0, 7, 999, 1000, 12_345, 1.5, -3]) {
    expect(format({ count })).toBe(
      `${count.toLocaleString(language)} ${count.toLocaleString(language, { style: "percent" })}`,
    );
  }
});

import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "../../web/shell/games.ts";
import { loadInstance } from "../support/engines.ts";
import { root } from "../support/paths.ts";

const sources = globSync(`${root}/web/**/*.{ts,tsx}`).map((file) => readFileSync(file, "utf8"));

test.each(GAMES)(
  "the rules of %s have each call that the page makes, and no search",
  async (game) => {
    const rules = await loadInstance(`${game}_rules`);
    const isUnknown = (call: string) =>
      JSON.stringify(rules(call, {})).includes("api.unknown_call");
    const pattern = new RegExp(`(?<=\\.call\\(\\s*")${game}\\.\\w+`, "g");
    const calls = sources.flatMap((source) => source.match(pattern) ?? []);
    expect(calls).not.toEqual([]);
    expect(calls.filter(isUnknown)).toEqual([]);
    expect(isUnknown(`${game}.hint`)).toBe(true);
  },
);

// Real steps of every technique, put into words in each language and planned for drawing.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { loadHouses } from "../../web/games/sudoku/board/cells.ts";
import { kindOf } from "../../web/games/sudoku/coach/steps.ts";
import { OTHER_TECHNIQUES, TECHNIQUES } from "../../web/games/sudoku/names.ts";
import type { Reason, Step } from "../../web/games/sudoku/protocol.ts";
import { LANGUAGE_CODES } from "../../web/shell/i18n/languages.ts";
import { loadWasm } from "../support/engines.ts";
import { root } from "../support/paths.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { languagePreference, loadCatalogs } = await import("../../web/shell/i18n/translate.ts");
const { aside, explain, isChain, whereToLook } = await import(
  "../../web/games/sudoku/coach/sentences.ts"
);
const { clashOf, pipsOf, sightsOf } = await import("../../web/games/sudoku/coach/plan.ts");
const { assumptionsOf, drawLink, explainLink } = await import(
  "../../web/games/sudoku/coach/links.ts"
);

/** By mith of the Enjoy Sudoku forum. It needs nested chains. */
const LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

const engine = await loadWasm("sudoku");
loadHouses({ call: engine });

function stepsOf(puzzle: string): Reason[] {
  type Reply = { steps: (Step & Omit<Reason, "step">)[] };
  const { steps } = engine<Reply>("sudoku.explain", { puzzle });
  return steps.map((step) => ({ step, board: step.board, candidates: step.candidates }));
}

/** One color of a simple coloring sees itself in it. */
const WRAPPED = "...2..3...7..1...6...345..7.4........97...5.283.......1..7..6....5.2..7....8....1";
const reasons = TECHNIQUES.map(
  (technique) => engine<{ puzzle: string }>("sudoku.example", { technique, seed: 1 }).puzzle,
)
  .concat(LOKI, WRAPPED)
  .flatMap(stepsOf);

/** A missing value, a missing message, or a Korean particle left undecided. */
const GARBLED = /undefined|sudoku\.|[{}]| {2}| [,.]|\(\)|\([가는를와으]\)/;

// The grid once more, with none of the engine's or the page's code.
const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CELLS = NINE.flatMap((row) => NINE.map((col) => `r${row}c${col}`));
function housesOf(cell: string): string[] {
  const [row, col] = [Number(cell[1]), Number(cell[3])];
  return [`r${row}`, `c${col}`, `b${3 * Math.floor((row - 1) / 3) + Math.ceil(col / 3)}`];
}
const sees = (a: string, b: string) =>
  a !== b && housesOf(a).some((house) => housesOf(b).includes(house));

async function speak(language: (typeof LANGUAGE_CODES)[number]): Promise<void> {
  languagePreference.value = language;
  await loadCatalogs("sudoku-hints");
}

const changesOf = (step: Step) => [...step.place, ...step.remove];

test.each(LANGUAGE_CODES)("in %s each step is told whole, by its own cells", async (language) => {
  await speak(language);
  expect(new Set(reasons.map(({ step }) => step.technique))).toEqual(
    new Set([...TECHNIQUES, "nested_forcing_chain"]),
  );

  for (const reason of reasons) {
    const { step } = reason;
    const sentence = `${whereToLook(step.look)} ${explain(reason)} ${aside(step)}`;
    expect(sentence, step.technique).not.toMatch(GARBLED);

    const named = sentence.match(/r\dc\d/g) ?? [];
    const changed = changesOf(step).map(([cell]) => cell);
    const own = [
      ...changed,
      ...[...step.marks, ...step.chain].flatMap(({ cells }) => cells),
      ...step.ruled_out.map(({ cell }) => cell),
    ];
    expect(named, sentence).not.toEqual([]);
    expect(own, sentence).toEqual(expect.arrayContaining(named));
    if (changed.length <= 6) expect(named, sentence).toEqual(expect.arrayContaining(changed));
  }
});

test("just the removed candidates are drawn as removed, even on a board without notes", () => {
  for (const reason of reasons) {
    const removed = pipsOf(reason, () => false).filter(({ tone }) => /removed|refuted/.test(tone));
    expect(removed.map(({ cell, digit }) => [cell, digit]).sort()).toEqual(
      reason.step.remove.toSorted(),
    );
  }
});

test("a contradiction is one candidate both in and out, as its sentence says", () => {
  const refutations = reasons.filter(({ step }) => /nishio|dynamic|nested/.test(step.technique));
  for (const { step } of refutations) {
    const [one, other] = clashOf(step);
    expect(other).toMatchObject({ cells: one.cells, digit: one.digit, on: !one.on });
  }
});

test.each(LANGUAGE_CODES)("in %s a single accounts for each of its rivals", async (language) => {
  await speak(language);
  const byNotes = new Set<string>();
  for (const reason of reasons.filter(({ step }) => step.technique.endsWith("_single"))) {
    const { step, board, candidates } = reason;
    const [[cell, digit]] = step.place;
    const digitIn = (name: string) => Number(board[CELLS.indexOf(name)]);
    const isNaked = step.technique === "naked_single";
    const rivals: [string, number][] = isNaked
      ? NINE.filter((other) => other !== digit).map((other) => [cell, other])
      : CELLS.filter((other) => other !== cell && !digitIn(other))
          .filter((other) => housesOf(other).includes(step.base[0]))
          .map((other) => [other, digit]);
    const circled = step.marks.flatMap(({ cells }) => cells);
    const uncircled = rivals.filter(
      ([at, value]) => !circled.some((ring) => sees(ring, at) && digitIn(ring) === value),
    );

    // What no circled digit rules out is named, and drawn as gone among the notes that are left.
    const sentence = explain(reason);
    const pips = pipsOf(reason, () => false);
    const drawn = (isGone: boolean) =>
      pips.filter(({ tone }) => (tone === "gone") === isGone).map((pip) => pip.cell + pip.digit);
    const notes = uncircled.flatMap(([at]) =>
      [...candidates[CELLS.indexOf(at)]].map((n) => at + n),
    );
    expect(drawn(true), sentence).toEqual(uncircled.map(([at, value]) => at + value));
    expect(new Set(drawn(false)), sentence).toEqual(new Set(notes));
    for (const [at, value] of uncircled) {
      expect(sentence).toContain(at);
      expect(sentence.replaceAll(/r\dc\d/g, "")).toContain(value);
      byNotes.add(step.technique);
    }
    if (language === "en" && uncircled.length > 0)
      expect(sentence.includes("circled"), sentence).toBe(circled.length > 0);
  }
  expect(byNotes.size).toBe(2);
});

test("a color that a sentence names is on just the candidates that it means", async () => {
  await speak("en");
  const ROLES = { color_a: /blue|refuted/, color_b: /orange/, color_c: /violet/, extra: /orange/ };
  const met = new Set<string>();
  for (const reason of reasons) {
    const { step } = reason;
    for (const [role, tones] of Object.entries(ROLES)) {
      const meant = step.marks
        .filter((mark) => mark.role === role)
        .flatMap(({ cells, digits }) => cells.flatMap((cell) => digits.map((n) => cell + n)));
      if (meant.length === 0) continue;
      const drawn = pipsOf(reason, () => false).filter(({ tone }) => tones.test(tone));
      expect(drawn.map(({ cell, digit }) => cell + digit).sort(), explain(reason)).toEqual(
        meant.sort(),
      );
      met.add(`${step.technique} ${step.variant}`);
    }
    for (const [one, other] of sightsOf(step)) {
      expect(sees(one, other)).toBe(true);
      expect(explain(reason)).toMatch(new RegExp(`${one}(,| sees| sees blue) ${other}`));
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(["simple_coloring wrap", "unique_rectangle type4"]),
  );
});

test.each(LANGUAGE_CODES)(
  "in %s every link of a chain has words and a drawing",
  async (language) => {
    await speak(language);
    // The shortest of each technique, since a nested chain can have thousands of links.
    const chains = reasons
      .filter(({ step }) => isChain(step))
      .toSorted((a, b) => b.step.chain.length - a.step.chain.length);
    const shortest = new Map(chains.map((reason) => [reason.step.technique, reason]));
    expect(shortest.size).toBe(8);
    for (const reason of shortest.values()) {
      const { chain } = reason.step;
      const assumptions = assumptionsOf(chain);
      for (const [index, node] of chain.entries()) {
        const sentence = explainLink(chain, node);
        const drawn = pipsOf(drawLink(reason, node, assumptions[index]), () => false)
          .filter(({ tone }) => tone !== "plain")
          .map(({ cell, digit }) => cell + digit);
        expect(sentence).not.toMatch(GARBLED);
        for (const { cells, digit } of [node, ...node.from.map((cause) => chain[cause])]) {
          expect(sentence).toContain(cells.join("/"));
          expect(drawn).toContain(cells[0] + digit);
        }
      }
      expect(assumptions.at(-1)).toHaveLength(clashOf(reason.step).length > 0 ? 0 : 1);
    }
  },
);

test.each(LANGUAGE_CODES)(
  "in %s every technique that has a name has a lesson",
  async (language) => {
    await speak(language);
    const catalog = (name: string): Record<string, string> =>
      JSON.parse(readFileSync(`${root}/web/locales/${language}/${name}.json`, "utf8"));
    const named = Object.keys(catalog("sudoku")).filter((key) =>
      key.startsWith("sudoku.technique."),
    );
    const { techniques } = engine<{ techniques: { key: string }[] }>("sudoku.techniques", {});
    expect(techniques.map(({ key }) => `sudoku.technique.${key}`).sort()).toEqual(named.sort());

    const lessons = catalog("sudoku-lessons");
    for (const key of [...TECHNIQUES, ...OTHER_TECHNIQUES]) {
      const example = engine<{ drill: { reason: Reason } }>("sudoku.drill", { skill: key, seed: 1 })
        .drill.reason;
      const caption = explain(example);
      expect(lessons[`sudoku.idea.${kindOf(key)}`], key).toBeTruthy();
      expect(lessons[`sudoku.spot.${kindOf(key)}`], key).toBeTruthy();
      expect(example.step.technique).toBe(key);
      expect(caption).not.toMatch(GARBLED);
    }
  },
);

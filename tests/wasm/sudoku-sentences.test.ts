// Real steps of every technique, put into words in each language and planned for drawing.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { OTHER_TECHNIQUES, SIZES, TECHNIQUES } from "../../web/games/sudoku/names.ts";
import type { Design, Reason, Reasoning, Step } from "../../web/games/sudoku/protocol.ts";
import { LANGUAGE_CODES } from "../../web/shell/i18n/languages.ts";
import { loadWasm } from "../support/engines.ts";
import { root } from "../support/paths.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { kindOf } = await import("../../web/games/sudoku/coach/steps.ts");
const { languagePreference, loadCatalogs } = await import("../../web/shell/i18n/translate.ts");
const { aside, explain, isChain, whereToLook } = await import(
  "../../web/games/sudoku/coach/sentences.ts"
);
const { clashOf, pipsOf, sightsOf } = await import("../../web/games/sudoku/coach/plan.ts");
const { assumptionsOf, drawLink, explainLink } = await import(
  "../../web/games/sudoku/coach/links.ts"
);

const engine = await loadWasm("sudoku");
const designOf = (setup: string) => engine<Design>("sudoku.layout", { setup });

function stepsOf(puzzle: string): Reason[] {
  const design = designOf(puzzle);
  for (;;) {
    const { steps, done } = engine<{ steps: Reasoning[]; done: boolean }>("sudoku.explain", {
      puzzle,
    });
    if (done) return steps.map((reasoning) => ({ ...reasoning, design }));
  }
}

function drillOf(skill: string): Reason {
  type Reply = { drill: { reason: Reasoning; record: { setup: string } } };
  const { reason, record } = engine<Reply>("sudoku.drill", { skill, seed: 1 }).drill;
  return { ...reason, design: designOf(record.setup) };
}

/** One color of a simple coloring sees itself in it. */
const WRAPPED = "...2..3...7..1...6...345..7.4........97...5.283.......1..7..6....5.2..7....8....1";
const drills = TECHNIQUES.map(drillOf);
const isClassic = ({ design }: Reason) => design.kind === "classic";
const reasons = drills
  .filter(isClassic)
  .map(
    ({ step }) =>
      engine<{ puzzle: string }>("sudoku.example", { technique: step.technique, seed: 1 }).puzzle,
  )
  .concat(WRAPPED)
  .flatMap(stepsOf)
  .concat(drillOf("nested_forcing_chain"));
const ofOtherKinds = Object.entries(SIZES)
  .map(([kind, sizes]) => ({
    kind,
    size: sizes.at(-1),
    grade: kind === "classic" ? "hard" : "master",
    seed: 1,
  }))
  .map((order) => engine<{ puzzle: string }>("sudoku.generate", order).puzzle)
  .flatMap(stepsOf)
  .concat(drills.filter((drill) => !isClassic(drill)));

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
  await loadCatalogs("sudoku-hints", "sudoku-kinds");
}

const changesOf = (step: Step) => [...step.place, ...step.remove];

test.each(LANGUAGE_CODES)("in %s each step is told whole, by its own cells", async (language) => {
  await speak(language);
  expect([...reasons, ...ofOtherKinds].map(({ step }) => step.technique)).toEqual(
    expect.arrayContaining([...TECHNIQUES, "nested_forcing_chain"]),
  );

  for (const reason of reasons) {
    const { step } = reason;
    const sentence = `${whereToLook(step.look, reason.design)} ${explain(reason)} ${aside(reason)}`;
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

test.each(LANGUAGE_CODES)(
  "in %s the steps of other kinds have words, link by link",
  async (language) => {
    await speak(language);
    for (const reason of ofOtherKinds) {
      const { step, design } = reason;
      const links = step.chain.map((node) => explainLink(reason, node));
      const sentence = explain(reason);
      expect(
        [whereToLook(step.look, design), sentence, ...links].join(" "),
        step.technique,
      ).not.toMatch(GARBLED);
      const changed = changesOf(step).map(([cell]) => cell);
      if (changed.length <= 6)
        expect(sentence.match(/r\d+c\d+/g)).toEqual(expect.arrayContaining(changed));
    }
    expect(ofOtherKinds.some(({ step }) => step.chain.some(({ condition }) => condition))).toBe(
      true,
    );
  },
);

test("the figures in a sentence about the rule of 45 add up", async () => {
  await speak("en");
  const told = ofOtherKinds.filter(
    ({ step }) => step.condition?.sums.length && step.condition.rest,
  );
  for (const reason of told) {
    const sentence = explain(reason);
    const { houses, rest } = reason.step.condition;
    const [whole, caged] = /add up to (\d+).*? (?:is|to) (\d+)\./
      .exec(sentence)
      .slice(1)
      .map(Number);
    const inside = houses.flatMap((house) => reason.design.houses[house]);
    const known = [...sentence.matchAll(/(r\dc\d)=(\d)/g)].reduce(
      (sum, [, cell, digit]) => sum + (inside.includes(cell) ? 1 : -1) * Number(digit),
      0,
    );
    // Outies alone are told as a positive sum.
    expect(Math.abs(whole - caged - known), sentence).toBe(Math.abs(rest.total));
  }
  expect(told.some((reason) => explain(reason).includes("With r"))).toBe(true);
});

test("just the removed candidates are drawn as removed, even on a board without notes", () => {
  for (const reason of [...reasons, ...ofOtherKinds]) {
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
    for (const [one, other] of sightsOf(reason)) {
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
        const sentence = explainLink(reason, node);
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
      const example = drillOf(key);
      const caption = explain(example);
      expect(lessons[`sudoku.idea.${kindOf(key)}`], key).toBeTruthy();
      expect(lessons[`sudoku.spot.${kindOf(key)}`], key).toBeTruthy();
      expect(example.step.technique).toBe(key);
      expect(caption).not.toMatch(GARBLED);
    }
  },
);

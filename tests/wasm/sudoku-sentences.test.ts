// Real steps of every technique, put into words in each language and planned for drawing.

import { expect, test, vi } from "vitest";
import { loadHouses } from "../../web/games/sudoku/board/cells.ts";
import { TECHNIQUES } from "../../web/games/sudoku/names.ts";
import type { Example, Reason, Step } from "../../web/games/sudoku/protocol.ts";
import { LANGUAGE_CODES } from "../../web/shell/i18n/languages.ts";
import { loadWasm } from "../support/engines.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { languagePreference, loadCatalogs } = await import("../../web/shell/i18n/translate.ts");
const { explain, whereToLook } = await import("../../web/games/sudoku/coach/sentences.ts");
const { clashOf, pipsOf } = await import("../../web/games/sudoku/coach/plan.ts");

/** By mith of the Enjoy Sudoku forum. It needs a nested chain, which has no lesson. */
const LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

const engine = await loadWasm("sudoku");
loadHouses({ call: engine });

function stepsOf(puzzle: string): Reason[] {
  type Reply = { steps: (Step & { candidates: string[] })[] };
  const { steps } = engine<Reply>("sudoku.explain", { puzzle });
  return steps.map((step) => ({ step, candidates: step.candidates }));
}

const reasons = TECHNIQUES.filter((technique) => technique !== "nested_forcing_chain")
  .map((technique) => engine<Example>("sudoku.example", { technique, seed: 1 }).puzzle)
  .concat(LOKI)
  .flatMap(stepsOf);

const changesOf = (step: Step) => [...step.place, ...step.remove];

test.each(LANGUAGE_CODES)("in %s each step is told whole, by its own cells", async (language) => {
  languagePreference.value = language;
  await loadCatalogs("sudoku-hints");
  expect(new Set(reasons.map(({ step }) => step.technique))).toEqual(new Set(TECHNIQUES));

  for (const reason of reasons) {
    const { step } = reason;
    const sentence = `${whereToLook(step.look)} ${explain(reason)}`;
    // A missing value, a missing message, or a Korean particle left undecided.
    expect(sentence, step.technique).not.toMatch(
      /undefined|sudoku\.|[{}]| {2}| [,.]|\(\)|\([가는를와으]\)/,
    );

    const named = sentence.match(/r\dc\d/g) ?? [];
    const changed = changesOf(step).map(([cell]) => cell);
    const own = [...changed, ...[...step.marks, ...step.chain].flatMap(({ cells }) => cells)];
    expect(named, sentence).not.toEqual([]);
    expect(own, sentence).toEqual(expect.arrayContaining(named));
    if (changed.length <= 6) expect(named, sentence).toEqual(expect.arrayContaining(changed));
  }
});

test("just the removed candidates are drawn as removed, even on a board without notes", () => {
  for (const reason of reasons) {
    const removed = pipsOf(reason, () => false).filter(({ tone }) => tone === "removed");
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

// What to draw for a step, as data. figure.tsx draws it.

import { cellNames, cellsIn, digitsOf, inSightOf } from "../board/design.ts";
import type { Candidate, ChainNode, Reason, Role, Step } from "../protocol.ts";
import { candidatesOf, isSingle, marked, outerChain, ruledOut } from "./steps.ts";

export type Tone =
  | "blue"
  | "orange"
  | "violet"
  | "green"
  | "off"
  | "removed"
  /** A blue candidate that is removed because all of blue is false. */
  | "refuted"
  /** No candidate any more: the place where the notes had it. */
  | "gone"
  | "faint"
  | "plain";

/** A candidate in its spot. */
export type Pip = { cell: string; digit: number; tone: Tone };

const TONES: Partial<Record<Role, Tone>> = {
  pattern: "blue",
  pincer: "blue",
  set_a: "blue",
  color_a: "blue",
  fin: "orange",
  pivot: "orange",
  extra: "orange",
  link: "orange",
  color_b: "orange",
  subset: "violet",
  set_b: "violet",
  color_c: "violet",
  color_d: "green",
};

/** A deadly pattern's words call its extras orange, so its link needs another color. */
const toneOf = (step: Step, role: Role): Tone | undefined =>
  role === "link" && marked(step, "extra").cells.length > 0 ? "violet" : TONES[role];

/** What a single needs ruled out, and no placed digit rules out. Only the notes show it. */
export function goneFromNotes(reason: Reason): Candidate[] {
  const { step } = reason;
  return step.place.flatMap(([cell, digit]): Candidate[] => {
    if (step.technique !== "naked_single")
      return ruledOut(reason).flatMap((other) => (other.blocker ? [] : [[other.cell, digit]]));
    const seen = marked(step, "blocker").digits;
    return digitsOf(reason.design).flatMap((other) =>
      other === digit || seen.includes(other) ? [] : [[cell, other]],
    );
  });
}

/** The cells whose notes are part of a single's reason. Nothing else may be drawn in them. */
export const notedCells = (reason: Reason): string[] => [
  ...new Set(goneFromNotes(reason).map(([cell]) => cell)),
];

function pipsOfSingle(reason: Reason): Pip[] {
  const isPlaced = (cell: string) => cell === reason.step.place[0]?.[0];
  const notes = notedCells(reason).flatMap((cell) =>
    candidatesOf(reason, cell).map(
      (digit): Pip => ({ cell, digit, tone: isPlaced(cell) ? "green" : "plain" }),
    ),
  );
  const gone = goneFromNotes(reason).map(([cell, digit]): Pip => ({ cell, digit, tone: "gone" }));
  return [...gone, ...notes];
}

/** Every candidate to show: those in the cells that the step is about, and in the `noted` ones. */
export function pipsOf(reason: Reason, isNoted: (index: number) => boolean): Pip[] {
  const { step, design } = reason;
  if (isSingle(step.technique)) return pipsOfSingle(reason);
  // A sum that gives a digit needs no candidate of any other cell.
  if (step.condition && step.place.length > 0) return [];
  const tones = tonesOf(reason);
  const involved = new Set([
    ...[...step.marks, ...outerChain(step)].flatMap(({ cells }) => cells),
    ...step.remove.map(([cell]) => cell),
    ...(step.condition?.cells ?? step.base.flatMap((house) => cellsIn(design, house))),
  ]);
  const only = step.look.digit;
  return cellNames(design).flatMap((cell, index) => {
    return candidatesOf(reason, cell).flatMap((digit): Pip[] => {
      const matters = only === null ? involved.has(cell) : digit === only;
      const tone = tones.get(`${cell}=${digit}`) ?? (matters ? "plain" : "faint");
      return tone !== "faint" || isNoted(index) ? [{ cell, digit, tone }] : [];
    });
  });
}

/** By cell and digit. Later entries win. */
function tonesOf(reason: Reason): Map<string, Tone> {
  const { step, design } = reason;
  const tones = new Map<string, Tone>();
  const paint = (cells: string[], digits: number[], tone: Tone | undefined) => {
    for (const cell of cells)
      for (const digit of digits) tone && tones.set(`${cell}=${digit}`, tone);
  };
  // All the candidates of a clue are its reason, and so none stands out.
  const singledOut = step.condition && step.digits.length === 0 ? [] : step.marks;
  for (const { role, cells, digits } of singledOut) paint(cells, digits, toneOf(step, role));
  for (const { cells, digit, on } of outerChain(step)) paint(cells, [digit], on ? "blue" : "off");
  for (const { cells, digit } of [...casesOf(step), ...clashOf(step)])
    paint(cells, [digit], "orange");
  for (const [cell, digit] of step.remove)
    paint([cell], [digit], step.variant === "wrap" ? "refuted" : "removed");
  for (const [cell, digit] of step.place) {
    if (step.technique.startsWith("direct_"))
      paint(cellsIn(design, baseOf(reason, [cell])), [digit], "removed");
    paint([cell], [digit], "green");
  }
  return tones;
}

/** A direct step's base has the house of its pattern and that of its single, which may differ. */
export const baseOf = ({ step, design }: Reason, cells: string[]): string =>
  step.base.find((house) => cells.every((cell) => cellsIn(design, house).includes(cell))) ?? "";

const casesOf = (step: Step): ChainNode[] =>
  outerChain(step).filter(({ cause, on }) => cause === "assumed" && on);

/** The two nodes that contradict each other, where the chain ends so. */
export function clashOf({ chain }: Step): ChainNode[] {
  const last = chain.at(-1);
  return last?.cause === "refuted" ? last.from.flatMap((index) => chain[index] ?? []) : [];
}

/** The cells that give the reason, each in the tone of its first role. */
export function shadesOf({ marks, technique }: Step): Map<string, Tone> {
  // A BUG's pattern is every empty cell, and a link's cells in an ALS belong to its sets.
  const shaded = marks.filter(({ role }) => technique !== "bug" || role !== "pattern").toReversed();
  return new Map(
    shaded.flatMap(({ role, cells }) => {
      const tone = TONES[role];
      return tone ? cells.map((cell) => [cell, tone] as const) : [];
    }),
  );
}

export type Link = { from: ChainNode; to: ChainNode };

export function linksOf(step: Step): Link[] {
  const links = outerChain(step)
    .filter(({ cause }) => cause !== "refuted")
    .flatMap((to) =>
      to.from.flatMap((index) => step.chain[index] ?? []).map((from) => ({ from, to })),
    )
    .filter(({ from }) => from.depth === 0);
  const [first, last] = [step.chain[0], step.chain.at(-1)];
  return step.variant === "loop" && first && last ? [...links, { from: last, to: first }] : links;
}

export const isColoring = ({ technique }: Step): boolean => technique.endsWith("coloring");

/** The pairs of opposite colors, one for each house that a coloring rests on. */
export function coloredPairs({ step, design }: Reason): Candidate[][] {
  const colored = step.marks.flatMap(({ cells }) => cells);
  const pairIn = (house: string) =>
    cellsIn(design, house)
      .filter((cell) => colored.includes(cell))
      .flatMap((cell) => step.digits.map((digit): Candidate => [cell, digit]));
  return isColoring(step) ? step.base.map(pairIn) : [];
}

/** The colored cells that cannot both hold the digit, on which a coloring's conclusion rests. */
export function sightsOf({ step, design }: Reason): [string, string][] {
  const sees = (one: string, other: string) =>
    one !== other && inSightOf(design, one).includes(other);
  const blueSees = (role: Role) =>
    marked(step, "color_a")
      .cells.flatMap((blue) =>
        marked(step, role).cells.map((cell): [string, string] => [blue, cell]),
      )
      .filter(([blue, cell]) => sees(blue, cell))
      .slice(0, 1);
  const wraps = step.variant === "wrap";
  if (step.technique === "simple_coloring") return wraps ? blueSees("color_a") : [];
  return [...blueSees("color_c"), ...(wraps ? blueSees("color_d") : [])];
}

/** The cells that a step leaves without its digit, or that it adds up. */
export function tintedCells({ step, design }: Reason): string[] {
  if (step.technique === "naked_single")
    return step.place.flatMap(([cell]) => inSightOf(design, cell));
  const summed = step.condition?.sums.flatMap(({ cells }) => cells) ?? [];
  return [...new Set([...summed, ...step.cover.flatMap((house) => cellsIn(design, house))])];
}

/** A coloring or a long chain rests on too many houses for outlines to help. */
export function outlinedAreas({ step, design }: Reason): string[][] {
  const houses = step.base.map((house) => cellsIn(design, house));
  if (step.condition) return [houses.length > 0 ? houses.flat() : step.condition.cells];
  return isColoring(step) || step.technique === "x_chain" ? [] : houses;
}

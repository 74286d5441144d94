// Ways to read a step that its sentence and its drawing share.

import { cellIndex, readDigit } from "../board/design.ts";
import type { Lesson } from "../names.ts";
import type { Reason, Role, Step } from "../protocol.ts";

const SINGLES: readonly Lesson[] = ["full_house", "hidden_single", "naked_single"];

export const isSingle = (technique: Lesson): boolean => SINGLES.includes(technique);

export function marked({ marks }: Step, role: Role): { cells: string[]; digits: number[] } {
  const own = marks.filter((mark) => mark.role === role);
  return {
    cells: own.flatMap(({ cells }) => cells),
    digits: [...new Set(own.flatMap(({ digits }) => digits))].sort((a, b) => a - b),
  };
}

export const candidatesOf = ({ candidates, design }: Reason, cell: string): number[] =>
  [...(candidates[cellIndex(design, cell)] ?? "")].map(readDigit);

/** The nodes that are drawn and told. The rest prove single links of a nested chain. */
export const outerChain = ({ chain }: Step) => chain.filter(({ depth }) => depth === 0);

/** The other empty cells in a hidden single's house, each with a placed digit that rules it out. */
export const ruledOut = ({ step }: Reason) => step.ruled_out;

/** Techniques that differ only in size are one kind, and are explained in the same words. */
const KINDS = {
  naked_pair: "naked_subset",
  naked_triple: "naked_subset",
  naked_quad: "naked_subset",
  hidden_pair: "hidden_subset",
  hidden_triple: "hidden_subset",
  hidden_quad: "hidden_subset",
  x_wing: "fish",
  swordfish: "fish",
  jellyfish: "fish",
  finned_x_wing: "finned_fish",
  finned_swordfish: "finned_fish",
  finned_jellyfish: "finned_fish",
  sashimi_x_wing: "sashimi_fish",
  sashimi_swordfish: "sashimi_fish",
  sashimi_jellyfish: "sashimi_fish",
  direct_hidden_pair: "direct_hidden_subset",
  direct_hidden_triple: "direct_hidden_subset",
} as const;

type Sized = keyof typeof KINDS;
export type Kind = Exclude<Lesson, Sized> | (typeof KINDS)[Sized];

const isSized = (technique: Lesson): technique is Sized => technique in KINDS;
export const kindOf = (technique: Lesson): Kind =>
  isSized(technique) ? KINDS[technique] : technique;

// A step in words, about its very cells.

import type english from "../../../locales/en/sudoku-hints.json";
import { formatList } from "../../../shell/i18n/format.ts";
import type { Values } from "../../../shell/i18n/message-format.ts";
import { translator } from "../../../shell/i18n/translate.ts";
import { symbolOf } from "../board/design.ts";
import type { ChainNode, Design, Look, Reason, Step } from "../protocol.ts";
import { byCondition } from "./conditions.ts";
import { houses } from "./houses.ts";
import { baseOf, clashOf, goneFromNotes, isColoring, notedCells, sightsOf } from "./plan.ts";
import { candidatesOf, isSingle, type Kind, kindOf, marked, outerChain } from "./steps.ts";

export const t = translator<typeof english>();

// Past these, the drawing tells it better than a list.
const MOST_NAMED_REMOVALS = 6;
const LONGEST_TOLD_CHAIN = 24;

const and = formatList;
const or = (items: readonly (string | number)[]) => formatList(items, "or");

const symbolIn = ({ design }: Pick<Reason, "design">, digit = 0): string => symbolOf(design, digit);
const symbolsIn = (reason: Reason, digits: number[]): string[] =>
  digits.map((digit) => symbolIn(reason, digit));

export function whereToLook(look: Look, design: Design): string {
  if (look.houses.length === 0) return t("sudoku.look.clue", { cell: look.cells[0] });
  const place = houses(look.houses, design);
  return look.digit === null
    ? t("sudoku.look", { place })
    : t("sudoku.look.digit", { place, digit: symbolOf(design, look.digit) });
}

export function explain(reason: Reason): string {
  const { step } = reason;
  const why = WORDINGS[kindOf(step.technique)](reason, factsOf(reason));
  return isSingle(step.technique) ? why : `${why} ${conclusion(reason)}`;
}

function factsOf(reason: Reason): Values {
  const { step } = reason;
  return {
    digit: symbolIn(reason, step.digits[0]),
    digits: and(symbolsIn(reason, step.digits)),
    cell: step.place[0]?.[0],
    base: houses(step.base, reason.design),
    cover: houses(step.cover, reason.design),
    pattern: and(marked(step, "pattern").cells),
  };
}

function conclusion(reason: Reason): string {
  const {
    place: [placed],
    remove,
  } = reason.step;
  if (placed) return t("sudoku.so.place", { cell: placed[0], digit: symbolIn(reason, placed[1]) });
  if (remove.length > MOST_NAMED_REMOVALS) return t("sudoku.so.many", { count: remove.length });
  // Digits that leave the same cells are told together.
  const cellsOf = (digit: number) =>
    and(remove.filter((each) => each[1] === digit).map(([cell]) => cell));
  const digits = [...new Set(remove.map(([, digit]) => digit))].sort((a, b) => a - b);
  const parts = [...new Set(digits.map(cellsOf))].map((cells) =>
    t("sudoku.so.part", {
      cells,
      digits: and(
        symbolsIn(
          reason,
          digits.filter((digit) => cellsOf(digit) === cells),
        ),
      ),
    }),
  );
  return t("sudoku.so.remove", { parts: parts.join(remove.length > parts.length ? "; " : ", ") });
}

export const placeOf = (node?: ChainNode): string => node?.cells.join("/") ?? "";

export const claimOf = (node: ChainNode, design: Design): string =>
  `${placeOf(node)}${node.on ? "=" : "≠"}${symbolOf(design, node.digit)}`;

/** Whether the step rests on a chain whose links its sentence leaves out. */
export const isChain = ({ technique }: Step): boolean =>
  [alternating, contradiction, cellCases, houseCases].includes(WORDINGS[kindOf(technique)]);

/** The part of the reason that the drawing tells too, and that a small screen leaves to it. */
export function aside(reason: Reason): string {
  const { step } = reason;
  if (isColoring(step)) return t("sudoku.why.pairs", { digit: symbolIn(reason, step.digits[0]) });
  return isChain(step) ? spellChain(reason) : "";
}

/** "(r1c1≠6 → r9c1=6)" */
function spellChain({ step, design }: Reason): string {
  const nodes = outerChain(step).filter(
    (node) => node.cause !== "refuted" || node !== step.chain.at(-1),
  );
  if (nodes.length > LONGEST_TOLD_CHAIN) return "";
  const told = nodes.map((node, index) => {
    const claim = claimOf(node, design);
    if (index === 0) return claim;
    const follows = node.from.some((cause) => step.chain[cause] === nodes[index - 1]);
    return (follows ? "\u00a0→ " : node.cause === "assumed" ? "; " : ", ") + claim;
  });
  return `(${told.join("")})`;
}

type Wording = (reason: Reason, facts: Values) => string;

const locked: Wording = (_, facts) => t("sudoku.why.locked", facts);

const finned: Wording = ({ step }, facts) =>
  t("sudoku.why.finned", { ...facts, fin: and(marked(step, "fin").cells) });

const twoLinks: Wording = ({ step: { chain }, design }, facts) => {
  const [a, b, c, d] = chain.map(placeOf);
  const [first, second] = [chain[1], chain[3]].map((node) =>
    houses(node?.house ? [node.house] : [], design),
  );
  return t("sudoku.why.twoLinks", { ...facts, a, b, c, d, first, second });
};

const wing: Wording = (reason, facts) => {
  const { step } = reason;
  const [first = "", second = ""] = marked(step, "pincer").cells;
  const [x, y] = [first, second].map((cell) =>
    symbolIn(
      reason,
      candidatesOf(reason, cell).find((digit) => digit !== step.digits[0]),
    ),
  );
  const key = step.technique === "xy_wing" ? "sudoku.why.xy_wing" : "sudoku.why.xyz_wing";
  return t(key, { ...facts, pivot: marked(step, "pivot").cells[0], first, second, x, y });
};

const coloring: Wording = (reason, facts) => {
  const { step } = reason;
  const [blue, orange, violet, green] = (["a", "b", "c", "d"] as const).map((color) =>
    marked(step, `color_${color}`).cells.join(", "),
  );
  const pairs = step.technique === "simple_coloring" ? "simple" : "multi";
  const [[one, other] = [], [second, last] = []] = sightsOf(reason);
  const values = { ...facts, blue, orange, violet, green, one, other, second, last };
  return `${t(`sudoku.why.${pairs}`, values)} ${t(`sudoku.why.${pairs}.${step.variant === "wrap" ? "wrap" : "trap"}`, values)}`;
};

const uniqueness: Wording = (reason, facts) => {
  const { step } = reason;
  const [extra, subset, link] = [
    marked(step, "extra"),
    marked(step, "subset"),
    marked(step, "link"),
  ];
  const values = {
    ...facts,
    exits: or(extra.cells),
    extras: or(symbolsIn(reason, extra.digits)),
    subset: and(subset.cells),
    subsetDigits: and(symbolsIn(reason, subset.digits)),
    link: symbolIn(reason, link.digits[0]),
    isLone: extra.cells.length === 1,
    victim: step.remove[0]?.[0],
    other: symbolIn(reason, step.remove[0]?.[1]),
  };
  return `${t(step.technique === "bug" ? "sudoku.why.bug" : "sudoku.why.deadly", values)} ${t(`sudoku.why.escape.${escapeOf(step)}`, values)}`;
};

function escapeOf({ technique, variant }: Step) {
  if (technique === "hidden_rectangle") return "hidden";
  return variant === "type3" || variant === "type4" || variant === "type6" ? variant : "extra";
}

const alternating: Wording = (reason) => {
  const { step } = reason;
  const [start, end] = [step.chain[0], step.chain.at(-1)];
  const values = {
    first: placeOf(start),
    firstDigit: symbolIn(reason, start?.digit),
    last: placeOf(end),
    lastDigit: symbolIn(reason, end?.digit),
  };
  if (step.variant === "loop") return t("sudoku.why.loop", values);
  return t(step.place.length > 0 ? "sudoku.why.chain.self" : "sudoku.why.chain", values);
};

const contradiction: Wording = (reason) => {
  const { step } = reason;
  const [start] = step.chain;
  const [clash] = clashOf(step);
  const values = {
    first: placeOf(start),
    on: start?.on,
    digit: symbolIn(reason, start?.digit),
    clash: placeOf(clash),
    clashDigit: symbolIn(reason, clash?.digit),
  };
  const nested = step.technique === "nested_forcing_chain" ? ` ${t("sudoku.why.nested")}` : "";
  return t("sudoku.why.contradiction", values) + nested;
};

const cellCases: Wording = (reason) => {
  const { step } = reason;
  const { cells, digits } = marked(step, "pivot");
  return t("sudoku.why.cell_forcing", { pivot: cells[0], options: or(symbolsIn(reason, digits)) });
};

const houseCases: Wording = ({ step }, facts) =>
  t("sudoku.why.house_forcing", { ...facts, options: or(marked(step, "pivot").cells) });

const almostLocked: Wording = (reason) => {
  const { step } = reason;
  const [a, b] = [marked(step, "set_a"), marked(step, "set_b")];
  const sets = {
    a: a.cells.join(", "),
    aDigits: symbolsIn(reason, a.digits).join(", "),
    b: b.cells.join(", "),
    bDigits: symbolsIn(reason, b.digits).join(", "),
  };
  const values = {
    link: and(symbolsIn(reason, marked(step, "link").digits)),
    digits: or(symbolsIn(reason, step.digits)),
  };
  return `${t("sudoku.why.als", sets)} ${t(step.variant === "double" ? "sudoku.why.als.double" : "sudoku.why.als.single", values)}`;
};

/** For each candidate removed from one cell of the pair, what is wrong with each digit of the other. */
const aligned: Wording = (reason) => {
  const { step } = reason;
  const told = step.remove.map(([cell, digit]) => {
    const other = marked(step, "pivot").cells.find((each) => each !== cell) ?? "";
    const cases = candidatesOf(reason, other).map((second) => {
      const emptied = marked(step, "pincer").cells.find((each) =>
        candidatesOf(reason, each).every((left) => left === digit || left === second),
      );
      return t(`sudoku.why.aligned.${second === digit ? "repeat" : "empty"}`, { second, emptied });
    });
    return t("sudoku.why.aligned", { cell, digit, other, cases: cases.join("; ") });
  });
  return told.join(" ");
};

const direct =
  (pattern: "sudoku.why.locked" | "sudoku.why.hidden_subset"): Wording =>
  (reason, facts) => {
    const { step } = reason;
    const { cells, digits } = marked(step, "pattern");
    const [cell = "", digit] = step.place[0] ?? [];
    const values = {
      ...facts,
      digits: and(digits),
      base: houses([baseOf(reason, cells)], reason.design),
    };
    const single = { digit, house: houses([baseOf(reason, [cell])], reason.design) };
    return `${t(pattern, values)} ${t("sudoku.why.direct", single)}`;
  };

const WORDINGS: Record<Kind, Wording> = {
  full_house: (_, facts) => t("sudoku.why.full_house", facts),
  hidden_single(reason, facts) {
    const noted = notedCells(reason);
    const values = {
      ...facts,
      noted: and(noted),
      count: marked(reason.step, "blocker").cells.length,
    };
    return t(
      noted.length > 0 ? "sudoku.why.hidden_single.notes" : "sudoku.why.hidden_single",
      values,
    );
  },
  naked_single(reason, facts) {
    const gone = goneFromNotes(reason).map(([, digit]) => digit);
    const seen = marked(reason.step, "blocker").digits;
    const values = {
      ...facts,
      gone: and(symbolsIn(reason, gone)),
      seen: and(symbolsIn(reason, seen)),
      count: seen.length,
    };
    if (gone.length > 0) return t("sudoku.why.naked_single.notes", values);
    return t(
      reason.design.kind === "classic"
        ? "sudoku.why.naked_single"
        : "sudoku.why.naked_single.peers",
      values,
    );
  },
  pointing: locked,
  claiming: locked,
  naked_subset: (_, facts) => t("sudoku.why.naked_subset", facts),
  hidden_subset: (_, facts) => t("sudoku.why.hidden_subset", facts),
  fish: (_, facts) => t("sudoku.why.fish", facts),
  finned_fish: finned,
  sashimi_fish: finned,
  skyscraper: twoLinks,
  two_string_kite: twoLinks,
  turbot_fish: twoLinks,
  empty_rectangle: twoLinks,
  simple_coloring: coloring,
  multi_coloring: coloring,
  xy_wing: wing,
  xyz_wing: wing,
  w_wing(reason, facts) {
    const { step } = reason;
    const [link] = marked(step, "link").digits;
    const digit = step.digits.find((each) => each !== link);
    return t("sudoku.why.w_wing", {
      ...facts,
      pincers: and(marked(step, "pincer").cells),
      link: symbolIn(reason, link),
      digit: symbolIn(reason, digit),
    });
  },
  unique_rectangle: uniqueness,
  hidden_rectangle: uniqueness,
  unique_loop: uniqueness,
  bug: uniqueness,
  x_chain: alternating,
  xy_chain: alternating,
  aic: alternating,
  als_xz: almostLocked,
  als_wing: almostLocked,
  aligned_exclusion: aligned,
  direct_pointing: direct("sudoku.why.locked"),
  direct_claiming: direct("sudoku.why.locked"),
  direct_hidden_subset: direct("sudoku.why.hidden_subset"),
  nishio: contradiction,
  dynamic_forcing_chain: contradiction,
  nested_forcing_chain: contradiction,
  cell_forcing_chain: cellCases,
  house_forcing_chain: houseCases,
  common_peers: (_, facts) => t("sudoku.why.common_peers", facts),
  last_in_sum: byCondition,
  cage_combination: byCondition,
  thermometer_bounds: byCondition,
  arrow_bounds: byCondition,
  dot_pair: byCondition,
  other_clue: byCondition,
  rule_of_45: byCondition,
  confined_digit: byCondition,
  leftovers: byCondition,
  innies_outies: byCondition,
  wide_innies_outies: byCondition,
};

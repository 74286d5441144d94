// A chain one statement at a time, inner chains included, each with its own words and drawing.

import { symbolOf } from "../board/design.ts";
import type { ChainNode, Reason } from "../protocol.ts";
import { stated } from "./conditions.ts";
import { houses } from "./houses.ts";
import { claimOf, placeOf, t } from "./sentences.ts";

const causesOf = (chain: ChainNode[], node: ChainNode): ChainNode[] =>
  node.from.flatMap((index) => chain[index] ?? []);

/** For each statement, the assumptions that it rests on. A refutation withdraws its own. */
export function assumptionsOf(chain: ChainNode[]): ChainNode[][] {
  const restsOn: ChainNode[][] = [];
  for (const node of chain) {
    const isWithdrawn = (assumed: ChainNode) =>
      node.cause === "refuted" &&
      placeOf(assumed) === placeOf(node) &&
      assumed.digit === node.digit &&
      assumed.on !== node.on;
    const inherited = new Set(node.from.flatMap((index) => restsOn[index] ?? []));
    const standing = [...inherited].filter((assumed) => !isWithdrawn(assumed));
    restsOn.push(node.cause === "assumed" ? [node] : standing);
  }
  return restsOn;
}

export function explainLink(reason: Reason, node: ChainNode): string {
  const {
    step: { chain },
    design,
  } = reason;
  const causes = causesOf(chain, node);
  const [cause] = causes;
  const values = {
    place: placeOf(node),
    digit: symbolOf(design, node.digit),
    on: node.on,
    house: houses(node.house ? [node.house] : [], design),
    causes: causes.map((each) => claimOf(each, design)).join(", "),
    causePlace: placeOf(cause),
    causeDigit: symbolOf(design, cause?.digit ?? 0),
    count: causes.length,
  };
  if (node.condition)
    return `${stated(node.condition, reason)} ${t("sudoku.link.condition", values)}`;
  if (node.cause === "peer" || node.cause === "condition")
    return t("sudoku.link.house.off", values);
  if (node.cause === "assumed" || node.cause === "refuted")
    return t(`sudoku.link.${node.cause}`, values);
  return t(`sudoku.link.${node.cause}.${node.on ? "on" : "off"}`, values);
}

/** A step to draw that has only this statement, its causes and the assumptions in force. */
export function drawLink(reason: Reason, node: ChainNode, assumptions: ChainNode[]): Reason {
  const causes = causesOf(reason.step.chain, node);
  const given = [...new Set([...assumptions, ...causes])].filter((each) => each !== node);
  const chain = [
    ...given.map((each): ChainNode => {
      const cause = assumptions.includes(each) ? "assumed" : "cell";
      return { ...each, cause, from: [], depth: 0 };
    }),
    { ...node, from: causes.map((cause) => given.indexOf(cause)), depth: 0 },
  ];
  const step: Reason["step"] = {
    ...reason.step,
    ...{
      technique: "aic",
      variant: null,
      marks: [],
      place: [],
      remove: [],
      chain,
      condition: node.condition,
    },
    base: node.on && node.house ? [node.house] : (node.condition?.houses ?? []),
    look: { houses: [], cells: [], digit: null },
  };
  return { ...reason, step };
}

// A chain one statement at a time, inner chains included, each with its own words and drawing.

import type { ChainNode, Reason } from "../protocol.ts";
import { claimOf, houses, placeOf, t } from "./sentences.ts";

const causesOf = (chain: ChainNode[], node: ChainNode): ChainNode[] =>
  node.from.flatMap((index) => chain[index] ?? []);

/** For each statement, the assumptions that it rests on. A refutation withdraws its own. */
export function assumptionsOf(chain: ChainNode[]): ChainNode[][] {
  const restsOn: ChainNode[][] = [];
  for (const node of chain) {
    const withdrawn = node.cause === "refuted" ? claimOf({ ...node, on: !node.on }) : "";
    const inherited = new Set(node.from.flatMap((index) => restsOn[index] ?? []));
    const standing = [...inherited].filter((assumed) => claimOf(assumed) !== withdrawn);
    restsOn.push(node.cause === "assumed" ? [node] : standing);
  }
  return restsOn;
}

export function explainLink(chain: ChainNode[], node: ChainNode): string {
  const causes = causesOf(chain, node);
  const [cause] = causes;
  const values = {
    place: placeOf(node),
    digit: node.digit,
    on: node.on,
    house: houses(node.house ? [node.house] : []),
    causes: causes.map(claimOf).join(", "),
    causePlace: placeOf(cause),
    causeDigit: cause?.digit,
  };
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
    ...{ technique: "aic", variant: null, marks: [], place: [], remove: [], chain },
    base: node.on && node.house ? [node.house] : [],
    look: { houses: [], cells: [], digit: null },
  };
  return { ...reason, step };
}

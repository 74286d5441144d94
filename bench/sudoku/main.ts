// `./run bench sudoku [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { hasReference, reference } from "../../tests/support/paths.ts";
import { benchBatch } from "./batch.ts";
import { benchBrowser } from "./browser.ts";
import {
  benchExplainer,
  benchExplaining,
  benchGenerating,
  benchRating,
  benchWaiting,
} from "./logic.ts";
import { benchSolver } from "./solver.ts";

const { values: peers, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tdoku: { type: "string", default: process.env.QUADRILLE_TDOKU },
    explainer: { type: "string", default: process.env.QUADRILLE_EXPLAINER },
  },
});

const parts: Record<string, () => Promise<void> | void> = {
  solver: () => benchSolver(peers.tdoku),
  batch: benchBatch,
  rate: benchRating,
  explainer: () => benchExplainer(peers.explainer),
  explain: benchExplaining,
  generate: benchGenerating,
  waiting: benchWaiting,
  browser: benchBrowser,
};

const unknown = positionals.find((name) => !(name in parts));
if (unknown !== undefined) {
  console.error(`There is no part '${unknown}'. Choose from: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
if (!hasReference) {
  console.error(`The puzzles are not at ${reference()}. Set QUADRILLE_REFERENCE.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]?.();

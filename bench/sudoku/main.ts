// `./run bench sudoku [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { type Parts, runParts } from "../parts.ts";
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

const parts: Parts = {
  solver: () => benchSolver(peers.tdoku),
  batch: benchBatch,
  rate: benchRating,
  explainer: () => benchExplainer(peers.explainer),
  explain: benchExplaining,
  generate: benchGenerating,
  waiting: benchWaiting,
  browser: benchBrowser,
};

await runParts(parts, positionals);

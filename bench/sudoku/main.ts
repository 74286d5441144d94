// `./run bench sudoku [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { type Parts, runParts } from "../parts.ts";
import { benchBatch } from "./batch.ts";
import { benchBrowser, benchKindsInBrowser } from "./browser.ts";
import { benchKinds } from "./kinds.ts";
import {
  benchExplainer,
  benchExplaining,
  benchGenerating,
  benchRating,
  benchWaiting,
} from "./logic.ts";
import { benchSetters } from "./setters.ts";
import { benchSolver } from "./solver.ts";

const { values: peers, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tdoku: { type: "string", default: process.env.QUADRILLE_TDOKU },
    explainer: { type: "string", default: process.env.QUADRILLE_EXPLAINER },
    iss: { type: "string", default: process.env.QUADRILLE_ISS },
    lisudoku: { type: "string", default: process.env.QUADRILLE_LISUDOKU },
  },
});

const parts: Parts = {
  solver: () => benchSolver(peers.tdoku),
  kinds: () => benchKinds(peers.iss),
  setters: () => benchSetters(peers.lisudoku),
  batch: benchBatch,
  rate: benchRating,
  explainer: () => benchExplainer(peers.explainer),
  explain: benchExplaining,
  generate: benchGenerating,
  waiting: benchWaiting,
  browser: benchBrowser,
  "browser-kinds": benchKindsInBrowser,
};

await runParts(parts, positionals);

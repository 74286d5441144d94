// `./run bench mines [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { type Parts, runParts } from "../parts.ts";
import { benchAutoplay } from "./autoplay.ts";
import { benchBrowser } from "./browser.ts";
import { benchGenerator, benchGrades } from "./generator.ts";
import { benchOdds } from "./odds.ts";
import { benchWasm } from "./wasm.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "50000" },
    "ms-toollib": { type: "string", default: process.env.QUADRILLE_MS_TOOLLIB },
    jsminesweeper: { type: "string", default: process.env.QUADRILLE_JSMINESWEEPER },
    "sgt-mines": {
      type: "string",
      default: process.env.QUADRILLE_SGT_MINES ?? "/usr/games/sgt-mines",
    },
  },
});

const parts: Parts = {
  odds: () => benchOdds(options["ms-toollib"]),
  generator: () => benchGenerator(options["sgt-mines"]),
  grades: benchGrades,
  wasm: benchWasm,
  browser: benchBrowser,
  autoplay: () => benchAutoplay(Number(options.games), options.jsminesweeper),
};

await runParts(parts, positionals);

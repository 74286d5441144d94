// `./run bench mines [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { benchAutoplay } from "./autoplay.ts";
import { benchGenerator } from "./generator.ts";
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

const parts: Record<string, () => Promise<void> | void> = {
  odds: () => benchOdds(options["ms-toollib"]),
  generator: () => benchGenerator(options["sgt-mines"]),
  wasm: benchWasm,
  autoplay: () => benchAutoplay(Number(options.games), options.jsminesweeper),
};

const unknown = positionals.find((name) => !(name in parts));
if (unknown !== undefined) {
  console.error(`There is no part '${unknown}'. Choose from: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]?.();

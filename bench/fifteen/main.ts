// `./run bench fifteen [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { type Parts, runParts } from "../parts.ts";
import { benchBrowser } from "./browser.ts";
import { benchLarge } from "./large.ts";
import { benchExhaustive, benchOptimal } from "./optimal.ts";
import { benchWasm } from "./wasm.ts";

const { values: peers, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kociemba: { type: "string", default: process.env.QUADRILLE_KOCIEMBA },
    dphdmn: { type: "string", default: process.env.QUADRILLE_DPHDMN },
    "dphdmn-seconds": { type: "string", default: "30" },
    tatham: { type: "string", default: process.env.QUADRILLE_TATHAM },
  },
});

const parts: Parts = {
  exhaustive: benchExhaustive,
  optimal: () => benchOptimal(peers.kociemba),
  wasm: () => benchWasm(peers.dphdmn, Number(peers["dphdmn-seconds"])),
  large: () => benchLarge(peers.tatham),
  browser: benchBrowser,
};

await runParts(parts, positionals);

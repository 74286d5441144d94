// `./run bench fifteen [PART]...` measures the named parts, or all of them.

import { parseArgs } from "node:util";
import { hasReference, reference } from "../../tests/support/paths.ts";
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

const parts: Record<string, () => Promise<void>> = {
  exhaustive: benchExhaustive,
  optimal: () => benchOptimal(peers.kociemba),
  wasm: () => benchWasm(peers.dphdmn, Number(peers["dphdmn-seconds"])),
  large: () => benchLarge(peers.tatham),
  browser: benchBrowser,
};

const unknown = positionals.find((name) => !(name in parts));
if (unknown !== undefined) {
  console.error(`There is no part '${unknown}'. Choose from: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
if (!hasReference) {
  console.error(`The boards are not at ${reference()}. Set QUADRILLE_REFERENCE.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]?.();

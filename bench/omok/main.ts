// `./run bench omok [PART]...` measures the named parts, or all of them. A peer is its pbrain
// program, or a .wasm of it for WASI. With --cpu-clock every engine's clock counts its CPU time, which a busy machine needs.

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { program } from "../../tests/support/paths.ts";
import { inChromium } from "../browser.ts";
import { linesOf } from "../figures.ts";
import { type Parts, runParts } from "../parts.ts";
import { playMatch, type Rule, type Terms } from "./matches.ts";
import { ownOpenings, summarize } from "./results.ts";
import { benchReview, benchReviewTime } from "./review.ts";
import { benchSpeed, benchWins } from "./speed.ts";
import { benchStudy } from "./study.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runner: { type: "string", default: process.env.QUADRILLE_C_GOMOKU_CLI },
    carbon: { type: "string", default: process.env.QUADRILLE_CARBON },
    aiwine: { type: "string", default: process.env.QUADRILLE_AIWINE },
    pentazen: { type: "string", default: process.env.QUADRILLE_PENTAZEN },
    rapfi: { type: "string", default: process.env.QUADRILLE_RAPFI },
    released: { type: "string", default: process.env.QUADRILLE_RELEASED_PBRAIN },
    games: { type: "string" },
    level: { type: "string", multiple: true, default: [..."123456789", "10"] },
    "cpu-clock": { type: "boolean", default: false },
  },
});
const cpuClock = options["cpu-clock"];

function benchLevels(): void {
  const pairs = Number(options.games ?? 100) / 2;
  const input = `${ownOpenings("freestyle17").slice(0, pairs).join("\n")}\n`;
  for (const level of options.level) {
    const points = linesOf(
      execFileSync(program("omok_levels"), [level], { input, encoding: "utf8" }),
    );
    const below = level === "1" ? "the script" : `level ${Number(level) - 1}`;
    console.log(`Level ${level} against ${below}: ${summarize(points.map(Number))}`);
  }
}

type Peer = "carbon" | "aiwine" | "pentazen" | "rapfi" | "released";

function against(name: Peer | "itself", rule: Rule, terms: Terms = {}): void {
  const { runner } = options;
  const peer = name === "itself" ? program("pbrain-quadrille") : options[name];
  if (runner && peer) {
    playMatch(name, peer, rule, {
      runner,
      games: Number(options.games ?? 200),
      cpuClock,
      ...terms,
    });
  } else {
    const missing = runner ? `its program by --${name}` : "c-gomoku-cli by --runner";
    console.log(`No ${rule} match with ${name}: name ${missing}.`);
  }
}

const parts: Parts = {
  wins: () => benchWins(cpuClock),
  speed: () => benchSpeed(true).then(() => benchSpeed(false)),
  levels: benchLevels,
  review: () => benchReview(Number(options.games ?? 100)),
  "review-time": () => benchReviewTime(Number(options.games ?? 10)),
  study: () => inChromium(benchStudy),
  carbon: () => against("carbon", "freestyle"),
  aiwine: () => against("aiwine", "freestyle"),
  pentazen: () => against("pentazen", "freestyle"),
  "pentazen-renju": () => against("pentazen", "renju"),
  rapfi: () => against("rapfi", "freestyle"),
  "rapfi-slow": () => against("rapfi", "freestyle", { peerMs: 1600 }),
  released: () => against("released", "freestyle"),
  "released-renju": () => against("released", "renju"),
  threads: () => against("itself", "freestyle", { ownThreads: 2 }),
};

await runParts(parts, positionals);

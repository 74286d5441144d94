// Timed matches against other engines, run and judged by c-gomoku-cli.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { program, reference } from "../../tests/support/paths.ts";
import { linesOf, ownOpenings, summarize } from "./results.ts";

export type Conditions = { runner: string; games: number; cpuClock: boolean };
export type Rule = "freestyle" | "renju";

const RULE_CODES = { freestyle: "0", renju: "4" };
const OWN_NAME = "quadrille";

/** Gomocup's and our own in turn, so that a short match has both kinds. */
function openings(rule: Rule): string[] {
  const gomocup = linesOf(readFileSync(reference(`omok/data/openings-${rule}15.txt`), "utf8"));
  const mixed = ownOpenings(`${rule}15`).flatMap((own, i) => [gomocup[i] ?? [], own].flat());
  return [...new Set(mixed)];
}

function run(peer: string, rule: Rule, { runner, games, cpuClock }: Conditions): string {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-match-"));
  const file = join(folder, "openings.txt");
  writeFileSync(file, `${openings(rule).join("\n")}\n`);
  const args = [
    ["-each", "tc=0/0.2", "thread=1"],
    ["-engine", `name=${OWN_NAME}`, `cmd=${program("pbrain-quadrille")}`],
    ["-engine", "name=peer", `cmd=${resolve(peer)}`],
    ["-rule", RULE_CODES[rule], "-boardsize", "15", "-drawafter", "200"],
    ["-games", `${games}`, "-repeat", "-openings", `file=${file}`, "type=pos"],
  ].flat();
  const env = cpuClock ? { ...process.env, LD_PRELOAD: program("omok_cpu_clock.so") } : process.env;
  try {
    return execFileSync(runner, args, { env, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function playMatch(name: string, peer: string, rule: Rule, conditions: Conditions): void {
  const finished = /Finished game \d+ \((\w+) vs \w+\): (\S+) \{(.*)\}/g;
  const games = [...run(peer, rule, conditions).matchAll(finished)].map(
    ([, black, result, how = ""]) => {
      const forBlack = { "1-0": 1, "0-1": 0 }[result ?? ""] ?? 0.5;
      return { points: black === OWN_NAME ? forBlack : 1 - forBlack, how };
    },
  );
  console.log(`${name}, ${rule}: ${summarize(games.map((game) => game.points))}`);
  // An illegal or forbidden move, a crash or a loss on time.
  for (const { points, how } of games.filter((game) => !/five|draw/i.test(game.how))) {
    console.log(`  ${points === 1 ? name : "Quadrille"} forfeited: ${how}`);
  }
}

// Timed matches against other engines, run and judged by c-gomoku-cli.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { program, reference, root } from "../../tests/support/paths.ts";
import { linesOf, mean } from "../figures.ts";
import { ownOpenings, summarize } from "./results.ts";

/** Where a match is not one thread and 200 ms a move for both. */
export type Terms = { peerMs?: number; ownThreads?: number };
export type Conditions = Terms & { runner: string; games: number; cpuClock: boolean };
export type Rule = "freestyle" | "renju";

const RULE_CODES = { freestyle: "0", renju: "4" };
const OWN_NAME = "quadrille";
const MOVE_MS = 200;

/** Gomocup's and our own in turn, so that a short match has both kinds. */
function openings(rule: Rule): string[] {
  const gomocup = linesOf(readFileSync(reference(`omok/data/openings-${rule}15.txt`), "utf8"));
  const mixed = ownOpenings(`${rule}15`).flatMap((own, i) => [gomocup[i] ?? [], own].flat());
  return [...new Set(mixed)];
}

const commandOf = (path: string): string =>
  path.endsWith(".wasm")
    ? `${process.execPath} --no-warnings ${join(import.meta.dirname, "wasi.ts")} ${resolve(path)}`
    : resolve(path);

/** A peer in WebAssembly meets our WebAssembly. */
function ownProgram(peer: string): string {
  if (!peer.endsWith(".wasm")) return program("pbrain-quadrille");
  execFileSync("cmake", ["--build", "--preset", "wasm", "--target", "omok_wasm_brain"], {
    cwd: root,
  });
  return join(root, "build/wasm/bin/omok_wasm_brain.wasm");
}

function run(peer: string, rule: Rule, conditions: Conditions) {
  const { runner, games, cpuClock, peerMs = MOVE_MS, ownThreads = 1 } = conditions;
  const folder = mkdtempSync(join(tmpdir(), "quadrille-match-"));
  const [file, records] = [join(folder, "openings.txt"), join(folder, "games.sgf")];
  writeFileSync(file, `${openings(rule).join("\n")}\n`);
  const args = [
    ["-engine", `name=${OWN_NAME}`, `cmd=${commandOf(ownProgram(peer))}`],
    [`tc=0/${MOVE_MS / 1000}`, `thread=${ownThreads}`],
    ["-engine", "name=peer", `cmd=${commandOf(peer)}`, `tc=0/${peerMs / 1000}`, "thread=1"],
    ["-rule", RULE_CODES[rule], "-boardsize", "15", "-drawafter", "200"],
    ["-games", `${games}`, "-repeat", "-openings", `file=${file}`, "type=pos"],
    ["-sgf", records],
  ].flat();
  const env = cpuClock ? { ...process.env, LD_PRELOAD: program("omok_cpu_clock.so") } : process.env;
  try {
    const log = execFileSync(runner, args, { env, encoding: "utf8" });
    return { log, sgf: readFileSync(records, "utf8") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

type Move = { isOwn: boolean; time: number };

/** Of each game, those that the engines made. */
function movesIn(sgf: string): Move[][] {
  const [, ...games] = sgf.split("(;");
  return games.map((game) => {
    const own = game.includes(`PB[${OWN_NAME}]`) ? "B" : "W";
    const timed = [...game.matchAll(/;([BW])\[\w+\]C\[(\d+)ms\]/g)];
    return timed.map(([, color, time]) => ({ isOwn: color === own, time: Number(time) }));
  });
}

/** The runner forgives a second of overtime, so its verdicts alone would not show a late move. */
function reportTimes(moves: Move[], peerName: string, peerMs = MOVE_MS): void {
  for (const isOwn of [true, false]) {
    const times = moves.filter((move) => move.isOwn === isOwn).map(({ time }) => time);
    const limit = isOwn ? MOVE_MS : peerMs;
    const late = times.filter((time) => time > limit).length;
    console.log(
      `  ${isOwn ? "Quadrille" : peerName}: ${times.length} moves, mean ${mean(times).toFixed(0)} ms,` +
        ` longest ${Math.max(...times)} ms, ${late} over ${limit} ms`,
    );
  }
}

export function playMatch(name: string, peer: string, rule: Rule, conditions: Conditions): void {
  const finished = /Finished game \d+ \((\w+) vs \w+\): (\S+) \{(.*)\}/g;
  const { log, sgf } = run(peer, rule, conditions);
  const moves = movesIn(sgf);
  const all = [...log.matchAll(finished)].map(([, black, result, how = ""]) => {
    const forBlack = { "1-0": 1, "0-1": 0 }[result ?? ""] ?? 0.5;
    return { points: black === OWN_NAME ? forBlack : 1 - forBlack, how };
  });
  // When an engine does not answer START, the runner blames either one. Its errors name the true one.
  const games = all.filter((_, index) => moves[index]?.length !== 0);
  console.log(`${name}, ${rule}: ${summarize(games.map((game) => game.points))}`);
  reportTimes(moves.flat(), name, conditions.peerMs);
  if (games.length < all.length) console.log(`  ${all.length - games.length} more never began`);
  // An illegal or forbidden move, a crash or a loss on time.
  for (const { points, how } of games.filter((game) => !/five|draw/i.test(game.how))) {
    console.log(`  ${points === 1 ? name : "Quadrille"} forfeited: ${how}`);
  }
}

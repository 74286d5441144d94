// Whether the move that a review advises in place of the losing one holds, and how long it takes.

import { quadrille } from "../../tests/support/cli.ts";
import { loadOmokWithNetwork, loadWasm } from "../../tests/support/engines.ts";
import { percentile } from "../figures.ts";
import { cpuSeconds } from "./speed.ts";

const SIZE = 17;
const setup = `${SIZE} freestyle`;
const WINNER_LEVEL = 6;
const WEAK_LEVELS = [2, 3, 4];
const JUDGE_NODES = 3_000_000;
const LONG_GAME = { least: 38, most: 44 };
/** A score from which on the search has found a forced win. */
const LEAST_WIN = 29_000;

type Engine = Awaited<ReturnType<typeof loadWasm>>;
type Finding = { move: number; kind: string; better: string };

function finish<Reply>(engine: Engine, call: string, params: object): Reply {
  for (;;) {
    const reply = engine<Reply & { done: boolean }>(call, params);
    if (reply.done) return reply;
  }
}

/** The moves of games that level 6 has won, against each of `levels` and with each color in turn. */
function* losses(engine: Engine, levels: number[]): Generator<string[], never> {
  for (let seed = 0; ; seed++) {
    const winner = seed % 2;
    const record = { version: 1, game: "omok", setup, moves: [] };
    const { handle } = engine<{ handle: number }>("open", { record });
    const moves: string[] = [];
    let status = "playing";
    while (status === "playing") {
      const level = moves.length % 2 === winner ? WINNER_LEVEL : levels[seed % levels.length];
      const params = { setup, moves, level, seed };
      const { move } = finish<{ move: string }>(engine, "omok.move", params);
      status = engine<{ status: string }>("play", { handle, move }).status;
      moves.push(move);
    }
    engine("close", { handle });
    if (status === "won" && (moves.length - 1) % 2 === winner) yield moves;
  }
}

/** By a fresh search of the position after them. */
function doesLastMoveLose(moves: string[]): boolean {
  const args = ["omok", "analyze", "--json", "--size", `${SIZE}`, "--nodes", `${JUDGE_NODES}`];
  return quadrille(args, moves.join("")).json()[0].score >= LEAST_WIN;
}

export async function benchReview(games: number): Promise<void> {
  const counts = { held: 0, unsure: 0, unsureHeld: 0, unnamed: 0 };
  for (const moves of losses(await loadWasm("omok"), WEAK_LEVELS).take(games)) {
    const record = JSON.stringify({ version: 1, game: "omok", setup, moves });
    const [{ findings, complete }] = quadrille(["review", "--json"], record).json();
    const losing = (findings as Finding[]).find(({ kind }) => kind === "losing_move");
    const holds = losing && !doesLastMoveLose([...moves.slice(0, losing.move), losing.better]);
    if (holds) counts.held++;
    else console.log(`  ${moves.join("")}: ${JSON.stringify({ ...losing, complete })}`);
    if (!losing) counts.unnamed++;
    if (!complete) counts.unsure++;
    if (!complete && holds) counts.unsureHeld++;
  }
  console.log(
    `The advised move is not lost in ${counts.held} of ${games} games.`,
    `${counts.unsure} reviews are unsure, and ${counts.unsureHeld} of those hold;`,
    `${counts.unnamed} name no losing move`,
  );
}

export async function benchReviewTime(games: number): Promise<void> {
  const engine = await loadOmokWithNetwork();
  const seconds = losses(engine, [WINNER_LEVEL - 1])
    .filter(({ length }) => length >= LONG_GAME.least && length <= LONG_GAME.most)
    .take(games)
    .map((moves) => {
      const started = cpuSeconds();
      finish(engine, "omok.review", { setup, moves });
      return cpuSeconds() - started;
    })
    .toArray();
  const at = (share: number) => `${percentile(seconds, share).toFixed(1)} s`;
  console.log(
    `${games} reviews of ${LONG_GAME.least} to ${LONG_GAME.most} moves in WebAssembly:`,
    `median ${at(0.5)}, worst ${at(1)} of CPU time`,
  );
}

// Expert games played by the engine and by JSMinesweeper, in turns.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rounded, sum } from "../figures.ts";
import { measureNatively } from "./native.ts";

const TURNS = 5;
const PEER_GAMES_A_TURN = 40;

type Turn = { games: number; wins: number; seconds: number };
type Peer = (seed: number, games: number, modern: boolean) => Promise<Turn>;

/** Loads the page's scripts from a checkout, without a page, and gives its own bulk run. */
async function loadJsMinesweeper(folder: string): Promise<Peer> {
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const scripts = [...page.matchAll(/src="(Minesweeper\/[^"]+\.js)"/g)].map(([, path = ""]) =>
    readFileSync(join(folder, path), "utf8"),
  );
  // What its page sets up before a game.
  const start = `
    binomialCache = new BinomialCache(5000, 500, new Binomial(5000, 500));
    board = new Board(0, 30, 16, 99, 0, "safe");
    solver();
    return bulkRun;`;
  const anything: unknown = new Proxy(() => {}, {
    get: () => anything,
    apply: () => anything,
    set: () => true,
  });
  let wins = 0;
  const log = (line: unknown) => {
    wins = Number(/Total won (\d+)/.exec(`${line}`)?.[1] ?? wins);
  };
  const load = new Function("document", "window", "console", [...scripts, start].join("\n;"));
  const bulkRun = load(anything, anything, { log, warn: log, error: log });

  return async (seed, games, modern) => {
    const before = process.threadCpuUsage();
    await bulkRun(seed, games, modern);
    const { user, system } = process.threadCpuUsage(before);
    return { games, wins, seconds: (user + system) / 1e6 };
  };
}

function summarize(player: string, turns: Turn[]) {
  const games = sum(turns.map((turn) => turn.games));
  const rate = sum(turns.map((turn) => turn.wins)) / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  return {
    player,
    games,
    "won (%)": `${(100 * rate).toFixed(2)} ± ${(100 * margin).toFixed(2)}`,
    "games a second": rounded(games / sum(turns.map((turn) => turn.seconds))),
  };
}

export async function benchAutoplay(total: number, peerFolder: string | undefined): Promise<void> {
  if (!peerFolder)
    console.log("JSMinesweeper is not measured: name a checkout with --jsminesweeper.");
  const peer = peerFolder ? await loadJsMinesweeper(peerFolder) : undefined;
  await peer?.(0, PEER_GAMES_A_TURN, false); // Lets the JavaScript compiler warm up.
  const games = Math.ceil(total / TURNS);
  const rows: object[] = [];
  for (const rule of ["classic", "modern"]) {
    const ours: Turn[] = [];
    const theirs: Turn[] = [];
    let slowest = 0;
    for (let turn = 0; turn < TURNS; turn++) {
      const [[wins = 0, seconds = 0, slowestGame = 0] = []] = measureNatively([
        "autoplay",
        rule,
        turn * games,
        games,
      ]);
      ours.push({ games, wins, seconds });
      slowest = Math.max(slowest, slowestGame);
      if (peer) theirs.push(await peer(turn + 1, PEER_GAMES_A_TURN, rule === "modern"));
    }
    rows.push({
      ...summarize(`Quadrille, ${rule}`, ours),
      "slowest game (ms)": rounded(1000 * slowest),
    });
    if (peer) rows.push(summarize(`JSMinesweeper, ${rule}`, theirs));
  }
  console.table(rows);
}

// What the site asks of the WebAssembly module during no-guess games, JSON included.

import { loadWasm } from "../../tests/support/engines.ts";
import { percentile, rounded } from "../figures.ts";

const CASES = [
  { board: "30x16/99", games: 20, hints: 60 },
  { board: "30x20/130", games: 20, hints: 60 },
  { board: "100x100/2000", games: 5, hints: 60 },
  { board: "256x256/13000", games: 3, hints: 40 },
];

type Task = "deal" | "move" | "hint" | "odds";

export async function benchWasm(): Promise<void> {
  const call = await loadWasm("mines");
  const rows = CASES.map(({ board, games, hints }) => {
    const times: Record<Task, number[]> = { deal: [], move: [], hint: [], odds: [] };
    const timed = <T>(name: Task, callName: string, params: object): T => {
      const before = performance.now();
      const reply = call<T>(callName, params);
      times[name].push(performance.now() - before);
      return reply;
    };

    for (let seed = 0; seed < games; seed++) {
      const request = { setup: `${board} no-guess opening`, cell: [3, 3], seed };
      const game = { ...timed<object>("deal", "mines.deal", request), moves: [] as string[] };
      const { handle } = call<{ handle: number }>("open", {
        record: { version: 1, game: "mines", ...game },
      });
      for (let hint = 0; hint < hints; hint++) {
        for (const move of timed<{ moves: string[] }>("hint", "mines.hint", game).moves) {
          timed("move", "play", { handle, move });
          game.moves.push(move);
        }
        if (hint % 10 === 0) timed("odds", "mines.odds", game);
      }
      call("close", { handle });
    }
    const high = (values: number[]) => rounded(percentile(values, 0.95));
    return {
      board,
      ...Object.fromEntries(
        Object.entries(times).map(([name, values]) => [`${name} (ms)`, high(values)]),
      ),
    };
  });
  console.log("The 95th percentile of each call, in wall time:");
  console.table(rows);
}

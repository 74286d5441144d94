// Boards too large to prove, at one second each.

import { execFileSync } from "node:child_process";
import { sizeOf, tilesOf } from "../../tests/support/fifteen.ts";
import { program } from "../../tests/support/paths.ts";
import { mean, rounded } from "../figures.ts";
import { referenceCases, startOurs } from "./solvers.ts";

const SETS = ["korf50-24", "deepcubea35", "deepcubea48"];
const SIZES = ["10x10", "20x20"];
const BOARDS_OF_A_SET = 50;
const BOARDS_OF_A_SIZE = 10;

function scrambles(size: string): string[] {
  const args = [
    "fifteen",
    "scramble",
    "--size",
    size,
    "--count",
    `${BOARDS_OF_A_SIZE}`,
    "--seed",
    "1",
  ];
  return execFileSync(program("quadrille"), args).toString().trim().split("\n");
}

/** The moves that the hint of Simon Tatham's Fifteen takes. Its `fifteensolver` prints one a line. */
function tathamLength(solver: string, board: string): number {
  const game = `${sizeOf(board).join("x")}:${tilesOf(board).join(",")}`;
  return execFileSync(solver, [game], { maxBuffer: 1 << 26 })
    .toString()
    .trim()
    .split("\n").length;
}

export async function benchLarge(tatham: string | undefined): Promise<void> {
  console.log("Larger boards at one second each: mean moves. A busy machine lengthens them.");
  if (!tatham) console.log("No peer: name its program by --tatham or QUADRILLE_TATHAM.");
  const ours = startOurs("1000");
  const measure = async (set: string, boards: string[], known?: number) => {
    const timings = await ours.solve(boards);
    const moves = mean(timings.map(({ length }) => length));
    return {
      set,
      moves: Number(moves.toFixed(1)),
      ...(known && {
        file: Number(known.toFixed(1)),
        "moves/file": Number((moves / known).toFixed(3)),
      }),
      ...(tatham && {
        Tatham: Math.round(mean(boards.map((board) => tathamLength(tatham, board)))),
      }),
      "mean CPU s": rounded(mean(timings.map(({ cpu }) => cpu))),
      "slowest s": rounded(Math.max(...timings.map(({ wall }) => wall))),
    };
  };

  const rows = [];
  for (const set of SETS) {
    const cases = referenceCases(set).slice(0, BOARDS_OF_A_SET);
    rows.push(
      await measure(
        set,
        cases.map(({ board }) => board),
        mean(cases.map(({ length }) => length)),
      ),
    );
  }
  for (const size of SIZES) rows.push(await measure(size, scrambles(size)));
  ours.stop();
  console.table(rows);
}

import { expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";
import { loadOmokWithNetwork } from "../support/engines.ts";

type Finding = { move: number; kind: string; skill: string | null; better: string };
type Slice = { done: boolean; findings: Finding[]; positions: ({ chance: number } | null)[] };

const points = (text: string) => text.match(/[a-z]\d+/g) ?? [];

function reviewNatively(setup: string, moves: string[]): Finding[] {
  const record = JSON.stringify({ version: 1, game: "omok", setup, moves });
  return quadrille(["review", "--json"], record).json()[0].findings;
}

/** By a fresh search of the position after them, on 17x17. */
function doesLastMoveLose(moves: string[]): boolean {
  const args = ["omok", "analyze", "--json", "--size", "17", "--nodes", "3000000"];
  return quadrille(args, moves.join("")).json()[0].lines[0].win_in > 0;
}

// In each, a short search sees a way out long after the game has gone.
test.each([
  [6, "i9j9j10k11h10k9i10k10k12i8g10f10h7l11m12j11i11m11n11i12l9j8n12k8k7h8g8l8"],
  [5, "i9i8j8j9k10h10l10j10k9i7k11k12n8j12k8k7m11n12m8l8m9o7m10m12m7"],
  [6, "i9j9j8k7h8k9g7j10k8l8m7i11h12m9i8g8f6e5j6l10l9j11i6j12j13k11i13n8"],
])("the move after %i lost %s, and the advised one holds", (move, game) => {
  const moves = points(game);
  const losing = reviewNatively("17", moves).filter(({ kind }) => kind === "losing_move");
  expect(losing).toMatchObject([{ move }]);
  expect(doesLastMoveLose([...moves.slice(0, move), losing[0]?.better ?? ""])).toBe(false);
});

test("findings come before the end and stay, whatever else is searched meanwhile", async () => {
  const engine = await loadOmokWithNetwork();
  // Black leaves its open three standing, is blocked, and then overlooks White's. That one lies
  // on the edge, where a block would have held.
  const game = { setup: "15", moves: points("h8c1i8d1j8o1o15g8a15l8a13e1o13f1b1g1") };
  let slice = engine<Slice>("omok.review", game);
  let early: Finding[] = [];
  for (let count = 0; !slice.done; count++) {
    if (count % 10 === 0) engine("omok.move", { ...game, moves: ["h8"], level: 2, seed: count });
    early = slice.findings;
    slice = engine<Slice>("omok.review", game);
    expect(slice.findings.slice(slice.findings.length - early.length)).toEqual(early);
  }
  expect(early).toContainEqual(expect.objectContaining({ move: 12, kind: "losing_move" }));
  expect(early).toContainEqual(expect.objectContaining({ move: 6, kind: "missed_win" }));
  expect(slice.findings).toMatchObject(reviewNatively(game.setup, game.moves));
  expect(slice.positions).toHaveLength(game.moves.length + 1);
  expect(slice.positions).toHaveProperty([6, "chance"], 1);
  expect(slice.positions).toHaveProperty([game.moves.length, "chance"], 0);
});

test("a game that was lost as it was set up has no losing move", () => {
  const setup = "15 freestyle black=h8,i8,j8,c3,c4,c5 turn=white";
  expect(reviewNatively(setup, points("g8c6c7c2"))).toEqual([]);
});

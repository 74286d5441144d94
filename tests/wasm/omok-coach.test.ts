import { describe, expect, test } from "vitest";
import { askNative, loadWasm } from "../support/engines.ts";

type Reply = Record<string, unknown> & { moves: string[] };
type Puzzle = { setup: string; moves: number };

const engine = await loadWasm("omok");
const points = (text: string) => text.match(/[a-z]\d+/g) ?? [];

function finish(call: string, params: object): Reply {
  for (;;) {
    const reply = engine<Reply>(call, params);
    if (reply.done) return reply;
  }
}

describe("a hint", () => {
  test.each([
    ["five", "black=h8,i8,j8,k8 white=g8", ["l8"]],
    ["block-four", "white=h8,i8,j8,k8 black=g8", ["l8"]],
    ["open-four", "black=h8,i8,k8", ["j8"]],
    ["double-four", "black=e8,f8,g8,h7,h6,h5 white=d8,h4", ["h8"]],
    ["four-three", "black=e8,f8,g8,h7,h6 white=d8,f6,g7,g6,e6,f7", ["h8"]],
    ["block-three", "white=h8,i8,j8 black=a1", ["g8", "k8"]],
  ])("says %s", (skill, stones, moves) => {
    const hint = finish("omok.hint", { setup: `15 freestyle ${stones} turn=black`, moves: [] });
    expect(hint.skill).toBe(skill);
    expect(moves).toContain(hint.moves[0]);
    expect(hint.area).toContain(hint.moves[0]);
    expect(hint.lines).not.toEqual([]);
  });

  test("shows White the point that Black may not block", () => {
    const setup = "15 renju black=f8,g8,h6,h7,m13 white=j10,k11,l12 turn=white";
    expect(finish("omok.hint", { setup, moves: [] })).toMatchObject({
      skill: "foul-trap",
      moves: ["i9"],
    });
  });
});

test("warnings name an open three and where it would grow", () => {
  expect(engine("omok.threats", { setup: "15 freestyle", moves: points("h8a1i8a3j8") })).toEqual({
    threats: [{ color: "black", kind: "three", stones: ["h8", "i8", "j8"], points: ["g8", "k8"] }],
  });
});

test("analysis deepens from call to call, and lists different moves, the best first", () => {
  const params = { setup: "17 freestyle", moves: points("c3d4e3c5e5"), lines: 3 };
  type Analysis = { nodes: number; lines: { move: string; score: number }[] };
  const first = engine<Analysis>("omok.analyze", params);
  const { nodes, lines } = engine<Analysis>("omok.analyze", params);
  expect(nodes).toBeGreaterThan(first.nodes);
  expect(new Set(lines.map((line) => line.move)).size).toBe(3);
  expect(lines).toEqual(lines.toSorted((a, b) => b.score - a.score));
});

test("a level thinks the same natively and in WebAssembly", () => {
  const params = { setup: "17 renju", moves: points("i9j10k9j9j8"), level: 7, seed: 5 };
  expect(askNative([{ call: "omok.move", params }])).toEqual([{ ok: engine("omok.move", params) }]);
});

describe("a puzzle", () => {
  const { puzzles } = engine<{ puzzles: Puzzle[] }>("omok.puzzles", {});

  test.each([0, 60, 120, 200])("number %i is solved by following the hints", (index) => {
    const { setup, moves: allowed } = puzzles[index] as Puzzle;
    const moves: unknown[] = [];
    let answer: Reply;
    do {
      moves.push(...finish("omok.hint", { setup, moves }).moves);
      answer = engine<Reply>("omok.puzzle_reply", { setup, moves });
      if (answer.kind === "wins") moves.push(answer.reply);
    } while (answer.kind === "wins");
    expect(answer.kind).toBe("solved");
    expect(moves.length).toBeLessThan(2 * allowed);
  });

  test("accepts each of two winning moves, and refutes another", () => {
    const setup = "15 freestyle black=h8,i8,j8 white=c3,d3,e3";
    const kindOf = (move: string) =>
      engine<Reply>("omok.puzzle_reply", { setup, moves: [move] }).kind;
    expect(["g8", "k8", "o15"].map(kindOf)).toEqual(["wins", "wins", "fails"]);
  });
});

test("a file in a legacy code page asks to be decoded", () => {
  const bytes = Buffer.from("(;CA[EUC-KR]PB[\xC8\xE6];B[hh])", "latin1");
  expect(engine("omok.read", { bytes: bytes.toString("base64") })).toHaveProperty(
    "games.0.error.details",
    { charset: "windows-949", bytes: Buffer.concat([bytes, Buffer.from("\n")]).toString("base64") },
  );
  expect(engine("omok.read", { text: new TextDecoder("euc-kr").decode(bytes) })).toMatchObject({
    games: [{ moves: ["h8"], players: ["흑", ""] }],
  });
});

import { expect, test } from "vitest";
import { askNative, loadInstance } from "../support/engines.ts";

/** The calls that take a seed, each with its other parameters. */
const seeded: [call: string, params: object][] = [
  ["sudoku.generate", { grade: "beginner", symmetry: "rotational" }],
  ["sudoku.generate", { grade: "easy", symmetry: "none" }],
  ["sudoku.generate", { grade: "master", symmetry: "rotational" }],
  ["sudoku.example", { technique: "aic" }],
  ["sudoku.example", { technique: "hidden_quad" }],
  ["sudoku.drill", { skill: "swordfish" }],

  ["mines.deal", { setup: "10x10/10 classic safe", cell: [0, 0] }],
  ["mines.deal", { setup: "30x16/99 no-guess opening", cell: [3, 3] }],
  ["mines.deal", { setup: "30x16/170 no-guess opening", cell: [29, 8] }],
  ["mines.drill", { skill: "guess" }],

  ["fifteen.scramble", { width: 4, height: 4 }],
  ["fifteen.scramble", { width: 20, height: 7 }],
  ["fifteen.scramble", { width: 4, height: 4, distance: 30 }],
  ["fifteen.scramble", { width: 3, height: 3, distance: 12 }],
  ["fifteen.drill", { skill: "row_turn" }],

  ["omok.move", { setup: "26 renju swap2", moves: [], level: 6 }],
  ["omok.drill", { skill: "win-by-fours" }],
  ["omok.drill", { skill: "alike-offers" }],
];

test.each(seeded)("%s %j gives the same natively and in WebAssembly", async (call, params) => {
  const wasm = await loadInstance(call.split(".")[0]);
  const requests = [0, 1, 2, 2 ** 40 + 3].map((seed) => ({ call, params: { ...params, seed } }));
  const replies = requests.map((request) => wasm(request.call, request.params));

  expect(replies).toEqual(askNative(requests));
  for (const reply of replies) expect(reply).toHaveProperty("ok");
  expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(requests.length);
});

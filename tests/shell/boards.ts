export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** A particular board of each game, and the moves that win it. */
export const BOARDS = {
  sudoku: {
    deal: { setup: `..${SOLUTION.slice(2)}`, mode: { grade: "easy" } },
    first: "r1c1=5",
    rest: "r1c2=3",
  },
  mines: {
    deal: { setup: "6x5/4 classic safe 0,0 08008084", moves: ["o0,0"], start: 1 },
    first: "o5,0",
    rest: "o4,1 o5,1 o5,2 o5,3",
  },
  fifteen: { deal: { setup: "1 2 3/4 5 6/0 7 8" }, first: "L", rest: "L" },
  omok: {
    deal: {
      setup: "15 freestyle black=b1,c1,d1 white=h8,k3,m12",
      mode: { kind: "puzzle", rank: 2 },
    },
    first: "e1 a1",
    rest: "f1",
  },
};

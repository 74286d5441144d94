import { setupOf } from "../../support/mines.ts";
import { pick } from "../random.ts";
import { type Position, type Rules, type Status, upTo, widthOf } from "./rules.ts";

function fieldOf(setup: string) {
  const [plan, , , start, bitmap = ""] = setup.split(" ");
  const [width, height] = plan.split(/[x/]/).map(Number);
  const bits = [...bitmap].map((hex) => parseInt(hex, 16).toString(2).padStart(4, "0")).join("");
  const all = upTo(width * height);
  const placeOf = (at: number) => [at % width, Math.floor(at / width)];
  return {
    all,
    start,
    isMine: (at: number) => bits[at] === "1",
    nameOf: (at: number) => placeOf(at).join(),
    cellOf(move: string) {
      const [column, row] = move.slice(1).split(",").map(Number);
      return row * width + column;
    },
    around(at: number) {
      const [column, row] = placeOf(at);
      return upTo(9)
        .map((step) => [column + (step % 3) - 1, row + Math.floor(step / 3) - 1])
        .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
        .map(([x, y]) => y * width + x);
    },
  };
}

/** "." is covered, "F" a flag and "X" the mine that went off. */
function play({ setup, moves }: Position): { signs: string[]; status: Status } {
  const { all, isMine, around, cellOf } = fieldOf(setup);
  const signs = all.map(() => ".");
  const open = (at: number) => {
    if (signs[at] !== ".") return;
    signs[at] = isMine(at) ? "X" : String(around(at).filter(isMine).length);
    if (signs[at] === "0") around(at).forEach(open);
  };
  for (const move of moves) {
    const at = cellOf(move);
    if (move.startsWith("o")) open(at);
    else signs[at] = signs[at] === "F" ? "." : "F";
  }
  if (signs.includes("X")) return { signs, status: "lost" };
  const isClear = all.every((at) => isMine(at) || signs[at] !== ".");
  return {
    signs: signs.map((sign, at) => (isClear && isMine(at) ? "F" : sign)),
    status: isClear ? "won" : "playing",
  };
}

const SIGNS: Record<string, string> = {
  covered: ".",
  mine: ".",
  empty: "0",
  flag: "F",
  "exploded mine": "X",
};

const isUndealt = (setup: string) => fieldOf(setup).start === undefined;

function goodMove(position: Position, random: () => number): string {
  const { all, start, isMine, nameOf } = fieldOf(position.setup);
  if (start !== undefined && position.moves.length === 0) return `o${start}`;
  const { signs } = play(position);
  const safe = all.filter((at) => signs[at] === "." && !isMine(at));
  return `o${nameOf(pick(random, safe))}`;
}

export const mines: Rules = {
  id: "mines",
  settings: { "mines.board": "6x5/5", "mines.mode": "classic" },
  cells: (position) => play(position).signs,
  readCells: (labels) =>
    labels.map((label) => label.split(", ")[2]).map((seen) => SIGNS[seen] ?? seen),
  status: (position) => play(position).status,
  readSetup: (labels) => `${widthOf(labels)}x${labels.length / widthOf(labels)}`,

  goodMove,
  // Only mines get flags, so that no flag ever stands in the way of an opening.
  anyMove(position, random) {
    if (position.moves.length === 0) return goodMove(position, random);
    const { all, isMine, nameOf } = fieldOf(position.setup);
    const at = pick(random, all.filter(isMine));
    const stepsOnIt = play(position).signs[at] === "." && random() < 0.4;
    return (stepsOnIt ? "o" : "f") + nameOf(at);
  },
  keysFor: (move, setup) => ({
    cell: fieldOf(setup).cellOf(move),
    keys: [move.startsWith("o") ? "d" : "f"],
  }),

  // A wall of mines keeps the first opening from the cells behind it.
  smallBoard(random) {
    const behind = upTo(6).map((at) => (at > 1 && random() < 0.5 ? "*" : "."));
    return setupOf(["S.....", "......", "******", behind.join("")]);
  },
  fragmentFor: (setup) => `board=${setup.replaceAll(" ", "+")}`,
  opening: (setup) => (isUndealt(setup) ? [] : [`o${fieldOf(setup).start}`]),
  isUndealt,
  restart: "assisted",
};

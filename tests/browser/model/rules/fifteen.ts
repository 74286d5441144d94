import { pick } from "../random.ts";
import { type Position, type Rules, upTo, widthOf } from "./rules.ts";

type Board = { width: number; tiles: number[] };

const WAYS: Record<string, string> = { U: "Up", D: "Down", L: "Left", R: "Right" };
const BACK: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };
const GOAL = "1 2 3/4 5 6/7 8 0";

/** Nothing, if no tile can go that way. */
function slide({ width, tiles }: Board, way: string): Board | undefined {
  const gap = tiles.indexOf(0);
  const from = gap + ({ U: width, D: -width, L: 1, R: -1 }[way] ?? 0);
  const isInLine =
    from % width === gap % width || Math.floor(from / width) === Math.floor(gap / width);
  if (tiles[from] === undefined || !isInLine) return undefined;
  return { width, tiles: tiles.with(gap, tiles[from]).with(from, 0) };
}

function boardAt({ setup, moves }: Position): Board {
  const start = {
    width: setup.split("/")[0].split(" ").length,
    tiles: setup.split(/[ /]/).map(Number),
  };
  return moves.reduce((board, way) => slide(board, way) ?? board, start);
}

const write = (width: number, tiles: unknown[]) =>
  tiles
    .map((tile, at) => `${at % width === 0 ? "/" : " "}${tile}`)
    .join("")
    .slice(1);

/** The fewest moves to the goal from every 3x3 position, found when first asked for. */
let distances: Map<string, number> | undefined;

function distanceOf({ tiles }: Board): number | undefined {
  if (distances === undefined) {
    const queue = [boardAt({ setup: GOAL, moves: [] })];
    distances = new Map([[queue[0].tiles.join(""), 0]]);
    for (const board of queue) {
      const distance = distances.get(board.tiles.join("")) ?? 0;
      for (const next of Object.keys(WAYS).flatMap((way) => slide(board, way) ?? [])) {
        if (distances.has(next.tiles.join(""))) continue;
        distances.set(next.tiles.join(""), distance + 1);
        queue.push(next);
      }
    }
  }
  return distances.get(tiles.join(""));
}

const waysOn = (board: Board) => Object.keys(WAYS).filter((way) => slide(board, way));

const readCells = (labels: string[]) =>
  labels.map((label) => label.split(", ")[2].replace("gap", "0"));

export const fifteen: Rules = {
  id: "fifteen",
  settings: { "fifteen.level": "3x3 4" },
  cells: (position) => boardAt(position).tiles.map(String),
  readCells,
  status(position) {
    const { tiles } = boardAt(position);
    return tiles.every((tile, at) => tile === (at + 1) % tiles.length) ? "won" : "playing";
  },
  readSetup: (labels) => write(widthOf(labels), readCells(labels)),

  goodMove(position) {
    const board = boardAt(position);
    const distance = distanceOf(board);
    if (distance === undefined) return undefined;
    return waysOn(board).find((way) => distanceOf(slide(board, way) ?? board) === distance - 1);
  },
  anyMove: (position, random) => pick(random, waysOn(boardAt(position))),
  keysFor: (move) => ({ cell: 0, keys: [`Arrow${WAYS[move]}`] }),

  smallBoard(random) {
    const moves: string[] = [];
    for (const _ of upTo(3)) {
      const ways = waysOn(boardAt({ setup: GOAL, moves }));
      moves.push(
        pick(
          random,
          ways.filter((way) => BACK[way] !== moves.at(-1)),
        ),
      );
    }
    return write(3, boardAt({ setup: GOAL, moves }).tiles);
  },
  fragmentFor: (setup) => `board=${setup.replaceAll(" ", ",")}`,
  restart: "practice",
};

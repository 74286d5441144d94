// The sliding puzzle once more, to check the engine's answers with none of its code.

export const tilesOf = (board: string): number[] => board.split(/[ /]/).map(Number);

export function sizeOf(board: string): [width: number, height: number] {
  const height = board.split("/").length;
  return [tilesOf(board).length / height, height];
}

const textOf = (tiles: number[], width: number): string =>
  tiles.map((tile, cell) => (cell === 0 ? "" : cell % width === 0 ? "/" : " ") + tile).join("");

export function goalOf(width: number, height: number): string {
  const cells = width * height;
  return textOf(
    Array.from({ length: cells }, (_, cell) => (cell + 1) % cells),
    width,
  );
}

/** The board after single-tile moves, or undefined if the frame blocks one. */
export function after(board: string, moves: Iterable<string>): string | undefined {
  const tiles = tilesOf(board);
  const [width] = sizeOf(board);
  let gap = tiles.indexOf(0);
  for (const move of moves) {
    const sideways = Number(move === "L") - Number(move === "R");
    const from = gap + sideways + width * (Number(move === "U") - Number(move === "D"));
    const col = (gap % width) + sideways;
    const tile = tiles[from];
    if (!tile || col < 0 || col >= width) return undefined;
    [tiles[gap], tiles[from], gap] = [tile, 0, from];
  }
  return textOf(tiles, width);
}

export const solves = (board: string, moves: Iterable<string>): boolean =>
  after(board, moves) === goalOf(...sizeOf(board));

export type Size = { width: number; height: number };
export type Pos = { col: number; row: number };
export type Area = Pos & Size;

export const posOf = ({ width }: Size, index: number): Pos => ({
  col: index % width,
  row: Math.floor(index / width),
});

export const indexOf = ({ width }: Size, { col, row }: Pos): number => row * width + col;

/** Side by side, corner to corner, or the same. */
export const areTouching = (one: Pos, other: Pos): boolean =>
  Math.abs(one.col - other.col) <= 1 && Math.abs(one.row - other.row) <= 1;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const range = (length: number, first = 0): number[] =>
  Array.from({ length }, (_, offset) => first + offset);

/** The cell under a point of the screen. It also serves a drag, whose events keep one target. */
export function cellUnder(point: { clientX: number; clientY: number }): number | undefined {
  return cellOf(document.elementFromPoint(point.clientX, point.clientY));
}

export function cellOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return cell === null ? undefined : Number(cell.dataset.cell);
}

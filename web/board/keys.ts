import { clamp, indexOf, posOf, type Size } from "./geometry.ts";

/** Where a navigation key takes the cursor, as ARIA's grid pattern has it; else undefined. */
export function cursorAfter(event: KeyboardEvent, size: Size, cursor: number): number | undefined {
  if (event.altKey) return undefined; // Alt with an arrow is the browser's Back and Forward.
  const { col, row } = posOf(size, cursor);
  const to = (toCol: number, toRow: number) =>
    indexOf(size, { col: clamp(toCol, 0, size.width - 1), row: clamp(toRow, 0, size.height - 1) });
  const PAGE = 10;
  switch (event.key) {
    case "ArrowLeft":
      return to(col - 1, row);
    case "ArrowRight":
      return to(col + 1, row);
    case "ArrowUp":
      return to(col, row - 1);
    case "ArrowDown":
      return to(col, row + 1);
    case "PageUp":
      return to(col, row - PAGE);
    case "PageDown":
      return to(col, row + PAGE);
    case "Home":
      return to(0, event.ctrlKey ? 0 : row);
    case "End":
      return to(size.width, event.ctrlKey ? size.height : row);
    default:
      return undefined;
  }
}

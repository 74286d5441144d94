import { range } from "../../../board/geometry.ts";
import type { Design } from "../protocol.ts";
import { nameAt } from "./design.ts";

/** The lines of the grid, in units of one cell. Those between two boxes are bold. */
export function Lines({ side, houses }: Pick<Design, "side" | "houses">) {
  const boxes = Object.entries(houses).filter(([name]) => name[0] === "b");
  const boxOf = new Map(boxes.flatMap(([box, cells]) => cells.map((cell) => [cell, box])));
  const boxAt = (col: number, row: number) => boxOf.get(nameAt({ col, row }));
  const inner = range(side - 1, 1);
  const walls = inner.flatMap((at) =>
    range(side).flatMap((along) => [
      boxAt(at - 1, along) === boxAt(at, along) ? "" : `M${at} ${along}v1`,
      boxAt(along, at - 1) === boxAt(along, at) ? "" : `M${along} ${at}h1`,
    ]),
  );
  return (
    <g class="sudoku-lines">
      <path d={inner.map((at) => `M${at} 0v${side}M0 ${at}h${side}`).join("")} />
      <path class="bold" d={walls.join("")} />
    </g>
  );
}

import type { ComponentChildren } from "preact";
import { posOf } from "../../../board/geometry.ts";
import { CELLS, SIZE } from "../board/cells.ts";
import { Lines } from "../board/lines.tsx";
import "./diagram.css";
import { Glyph } from "../board/glyph.tsx";

type DiagramProps = {
  label: string;
  givens: string;
  /** The givens and the digits found since, in one line. */
  digits?: string;
  under?: ComponentChildren;
  children?: ComponentChildren;
};

/** A grid to look at and not to play: in a lesson, or on paper. */
export function Diagram({ label, givens, digits = givens, under, children }: DiagramProps) {
  return (
    <svg class="sudoku-diagram" viewBox="0 0 9 9" role="img" aria-label={label}>
      <rect class="paper" width={9} height={9} />
      {under}
      <Lines />
      <rect class="frame" width={9} height={9} />
      {CELLS.filter((index) => digits[index] !== ".").map((index) => {
        const { col, row } = posOf(SIZE, index);
        return (
          <Glyph class={givens[index] === "." ? "entry" : "given"} x={col + 0.5} y={row + 0.5}>
            {digits[index]}
          </Glyph>
        );
      })}
      {children}
    </svg>
  );
}

import type { ComponentChildren } from "preact";
import { posOf } from "../../../board/geometry.ts";
import { hasMargin, readDigit, sizeOf, symbolOf } from "../board/design.ts";
import { Glyph } from "../board/glyph.tsx";
import { Lines } from "../board/lines.tsx";
import { CluesOver, CluesUnder } from "../kinds/clues.tsx";
import type { Design } from "../protocol.ts";
import "./diagram.css";

type DiagramProps = {
  label: string;
  design: Design;
  /** The givens and the digits found since, in one line. */
  digits?: string;
  under?: ComponentChildren;
  children?: ComponentChildren;
};

/** A grid to look at and not to play: in a lesson, or on paper. */
export function Diagram({ label, design, digits = design.givens, under, children }: DiagramProps) {
  const { side, givens } = design;
  const margin = hasMargin(design) ? 1 : 0;
  return (
    <svg
      class="sudoku-diagram"
      viewBox={`${-margin} ${-margin} ${side + 2 * margin} ${side + 2 * margin}`}
      role="img"
      aria-label={label}
    >
      <rect class="paper" width={side} height={side} />
      <CluesUnder design={design} />
      {under}
      <Lines {...design} />
      <rect class="frame" width={side} height={side} />
      <CluesOver design={design} />
      {[...digits].map((symbol, index) => {
        const { col, row } = posOf(sizeOf(design), index);
        return (
          symbol !== "." && (
            <Glyph class={givens[index] === "." ? "entry" : "given"} x={col + 0.5} y={row + 0.5}>
              {symbolOf(design, readDigit(symbol))}
            </Glyph>
          )
        );
      })}
      {children}
    </svg>
  );
}

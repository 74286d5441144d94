// The frame of each game's picture on the home page, which loads no engine.

import type { ComponentChildren } from "preact";
import type { GameId } from "../games.ts";
import "./cover.css";

type CoverProps = {
  game: GameId;
  /** A character a cell. */
  rows: string[];
  /** Draws in a square of ten units. */
  draw: (cell: string) => ComponentChildren;
  under?: ComponentChildren;
  over?: ComponentChildren;
};

export function Cover({ game, rows, draw, under, over }: CoverProps) {
  const side = rows.length * 10;
  return (
    <svg class={`cover cover-${game}`} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {under}
      {rows.map((cells, row) =>
        [...cells].map((cell, col) => (
          <g transform={`translate(${col * 10} ${row * 10})`}>{draw(cell)}</g>
        )),
      )}
      {over}
    </svg>
  );
}

export const lines = (places: number[], from: number, to: number): string =>
  places.map((at) => `M${from} ${at}H${to}M${at} ${from}V${to}`).join("");

export const Glyph = ({ of, kind }: { of: string | number; kind?: string }) => (
  <text x="5" y="5" class={kind}>
    {of}
  </text>
);

// A picture of each game for the home page, which loads no engine.

import type { ComponentChildren, ComponentType } from "preact";
import { range } from "../board/geometry.ts";
import type { GameId } from "../shell/games.ts";
import "./covers.css";

type CoverProps = {
  game: GameId;
  /** A character a cell. */
  rows: string[];
  /** Draws in a square of ten units. */
  draw: (cell: string) => ComponentChildren;
  under?: ComponentChildren;
  over?: ComponentChildren;
};

function Cover({ game, rows, draw, under, over }: CoverProps) {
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

const lines = (places: number[], from: number, to: number): string =>
  places.map((at) => `M${from} ${at}H${to}M${at} ${from}V${to}`).join("");

const Glyph = ({ of, kind }: { of: string | number; kind?: string }) => (
  <text x="5" y="5" class={kind}>
    {of}
  </text>
);

/** Letters stand for the player's entries: "d" is a 4. */
const Sudoku = () => (
  <Cover
    game="sudoku"
    rows={["53d.7.", "6g.195", ".98c..", "8.i.6.", "4b.8.3", "7...2d"]}
    draw={(cell) => {
      if (cell === ".") return null;
      return cell >= "a" ? <Glyph of={parseInt(cell, 36) - 9} kind="entry" /> : <Glyph of={cell} />;
    }}
    under={<path class="lit" d="M0 20h60v10H0zM30 0h10v60H30zM30 20h10v10H30z" />}
    over={[
      <path class="thin" d={lines([10, 20, 40, 50], 0, 60)} />,
      <path class="thick" d={lines([30], 0, 60)} />,
    ]}
  />
);

const Mines = () => (
  <Cover
    game="mines"
    rows={["  1F##", "  12F#", "11 12#", "F21 1#", "#F212F", "######"]}
    draw={(cell) => [
      "#F".includes(cell) && <rect x=".5" y=".5" width="9" height="9" rx="1.6" />,
      cell === "F" && <path class="flag" d="M3.6 7.8V2.3l3.8 1.6-3.8 1.6" />,
      /\d/.test(cell) && <Glyph of={cell} kind={`count-${cell}`} />,
    ]}
  />
);

const Fifteen = () => (
  <Cover
    game="fifteen"
    rows={["1234", "5678", "9a.b", "defc"]}
    draw={(cell) =>
      cell !== "." && [
        <rect
          x=".45"
          y=".45"
          width="9.1"
          height="9.1"
          rx="1.5"
          class={"bc".includes(cell) ? "astray" : ""}
        />,
        <Glyph of={parseInt(cell, 16)} />,
      ]
    }
  />
);

const Omok = () => (
  <Cover
    game="omok"
    rows={[".......", "...o.x.", "..xox..", "..oxo..", "..xox..", ".x..o..", "......."]}
    draw={(cell) =>
      cell !== "." && [
        <circle cx="5.3" cy="5.6" r="4.6" class="shade" />,
        <circle cx="5" cy="5" r="4.6" class={cell === "x" ? "black" : "white"} />,
        <ellipse cx="3.7" cy="3.3" rx="1.6" ry="1.1" class="gleam" />,
      ]
    }
    under={
      <path
        d={lines(
          range(7).map((line) => line * 10 + 5),
          0,
          70,
        )}
      />
    }
  />
);

export const COVERS: Record<GameId, ComponentType> = {
  sudoku: Sudoku,
  mines: Mines,
  fifteen: Fifteen,
  omok: Omok,
};

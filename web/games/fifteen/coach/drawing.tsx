import { type Pos, posOf, type Size } from "../../../board/geometry.ts";
import { Drawing } from "../../../board/grid.tsx";
import type { Shown } from "../../../shell/play/open-game.ts";
import { directionOf, STEPS } from "../input/moves.ts";
import type { Cell, Fifteen } from "../protocol.ts";
import "./drawing.css";
import { type Crossing, crossingsOf } from "./lesson.ts";

type HintDrawingProps = { size: Size; cells: readonly Cell[]; shown: Shown<Fifteen> };

/** A hint over the tiles: where they are bound, and then their way there and the move to make. */
export function HintDrawing({ size, cells, shown: { overlay, step } }: HintDrawingProps) {
  const { targets = [], paths = [], move } = overlay;
  const showsMove = move !== undefined && (step === "why" || targets.length === 0);
  const pushed = cells.findIndex((cell) => cell.move === move);
  return (
    <Drawing size={size}>
      {targets.map((cell, way) => (
        <Target at={posOf(size, cell)} way={way} />
      ))}
      <g class="hint-way">
        {step === "why" &&
          crossingsOf(paths).map((crossing) => <Arrow size={size} crossing={crossing} />)}
      </g>
      {showsMove && pushed >= 0 && (
        <Push at={posOf(size, pushed)} step={STEPS[directionOf(move)]} />
      )}
    </Drawing>
  );
}

function Target({ at, way }: { at: Pos; way: number }) {
  const box = { x: at.col + 0.05, y: at.row + 0.05, width: 0.9, height: 0.9, rx: 0.1 };
  return (
    <g class="hint-target" data-way={way}>
      <rect {...box} />
      <rect {...box} />
    </g>
  );
}

const degreesOf = ({ col, row }: Pos): number => (Math.atan2(row, col) * 180) / Math.PI;
const between = (from: Pos, to: Pos): Pos => ({ col: to.col - from.col, row: to.row - from.row });

const LANE_WIDTH = 0.27;

/** On the line that the tile will cross, so that no number is covered. */
function Arrow({ size, crossing }: { size: Size; crossing: Crossing }) {
  const from = posOf(size, crossing.from);
  const step = between(from, posOf(size, crossing.to));
  const aside = crossing.lane * LANE_WIDTH;
  const shift = `translate(${step.col === 0 ? aside : 0} ${step.row === 0 ? aside : 0})`;
  return (
    <g data-way={crossing.way} transform={`${shift} ${onEdge(from, step)}`}>
      <path d="M-.2 0H.18M.08-.1.18 0 .08.1" />
      <path d="M-.2 0H.18M.08-.1.18 0 .08.1" />
    </g>
  );
}

function Push({ at, step }: { at: Pos; step: Pos }) {
  return (
    <g class="hint-push" transform={onEdge(at, step)}>
      <circle r=".19" />
      <path d="M-.09 0H.09M.01-.08.09 0 .01.08" />
    </g>
  );
}

/** To the middle of the cell's edge on the side of `step`, facing out. */
function onEdge({ col, row }: Pos, step: Pos): string {
  const x = col + (1 + step.col) / 2;
  const y = row + (1 + step.row) / 2;
  return `translate(${x} ${y}) rotate(${degreesOf(step)})`;
}

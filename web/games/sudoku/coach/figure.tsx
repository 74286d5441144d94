// A step drawn over a grid, in units of one cell.

import { posOf } from "../../../board/geometry.ts";
import { areaOf, cellIndex, DIGITS, housesOf, SIZE } from "../board/cells.ts";
import type { Candidate, Cell, ChainNode, Overlay, Reason } from "../protocol.ts";
import "./figure.css";
import { Glyph } from "../board/glyph.tsx";
import {
  coloredPairs,
  type Link,
  linksOf,
  notedCells,
  outlinedHouses,
  type Pip,
  pipsOf,
  shadesOf,
  sightsOf,
  type Tone,
} from "./plan.ts";
import { isSingle, marked, outerChain, ruledOut } from "./steps.ts";

type Point = { x: number; y: number };

const SPOT_PITCH = 0.3;
const PIP_RADIUS = 0.165;
const RING_RADIUS = 0.4;
const SHORT_ARROW_BOW = 0.5;

function middleOf(cell: string): Point {
  const { col, row } = posOf(SIZE, cellIndex(cell));
  return { x: col + 0.5, y: row + 0.5 };
}

function spotOf(cell: string, digit: number): Point {
  const { x, y } = middleOf(cell);
  const { col, row } = posOf({ width: 3, height: 3 }, digit - 1);
  return { x: x + (col - 1) * SPOT_PITCH, y: y + (row - 1) * SPOT_PITCH };
}

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const pathPoint = ({ x, y }: Point): string => `${x.toFixed(3)} ${y.toFixed(3)}`;

const pathThrough = (points: Point[]): string => `M${points.map(pathPoint).join("L")}`;

/** What lies under the digits: tinted houses and cells, and lines of sight. */
export function Ground({ reason }: { reason: Reason }) {
  const { step } = reason;
  const tinted =
    step.technique === "naked_single" ? step.place.flatMap(([cell]) => housesOf(cell)) : step.cover;
  return (
    <g class="sudoku-figure">
      <g class="tint">
        {tinted.map((house) => (
          <House house={house} />
        ))}
      </g>
      {[...shadesOf(step)].map(([cell, tone]) => (
        <Shade cell={cell} tone={tone} />
      ))}
      {ruledOut(reason).map(({ cell, blocker }) => !blocker && <Shade cell={cell} tone="orange" />)}
      {step.place.map(([cell]) => (
        <Shade cell={cell} tone="green" />
      ))}
      {ruledOut(reason).map(
        ({ cell, blocker }) => blocker && <Ray from={middleOf(blocker)} to={middleOf(cell)} />,
      )}
      {coloredPairs(step).map((spots) => (
        <path class="pair" d={pathThrough(spots.map(([cell, digit]) => spotOf(cell, digit)))} />
      ))}
    </g>
  );
}

type FigureProps = { reason: Reason; isNoted: (index: number) => boolean };

/** What lies over them: outlines, arrows, candidates and the digit to place. */
export function Figure({ reason, isNoted }: FigureProps) {
  const { step } = reason;
  const single = isSingle(step.technique);
  return (
    <g class="sudoku-figure">
      <g class="outline">
        {outlinedHouses(step).map((house) => (
          <House house={house} inset={0.03} />
        ))}
      </g>
      {single && <Single reason={reason} />}
      {outerChain(step).map((node) => node.cells.length > 1 && <Group node={node} />)}
      {linksOf(step).map((link) => (
        <Arrow {...link} />
      ))}
      {sightsOf(step).map((cells) => (
        <path
          class="sight"
          d={pathThrough(cells.map((cell) => spotOf(cell, step.digits[0] ?? 0)))}
        />
      ))}
      {pipsOf(reason, isNoted).map((pip) => (
        <Pencil {...pip} />
      ))}
    </g>
  );
}

/** All that a hint or a mark draws over the board in play. */
export function Explanation({
  reason,
  slip,
  missing,
  cells,
}: Overlay & { cells: readonly Cell[] }) {
  return (
    <>
      {reason && (
        <Figure reason={reason} isNoted={(index) => Boolean(cells[index]?.center.length)} />
      )}
      {slip && <Slip slip={slip} reason={reason} />}
      {missing && <Missing note={missing} />}
    </>
  );
}

/** A wrong digit that is about to be entered. It hides nothing of the step that was there to find. */
function Slip({ slip: [cell, digit], reason }: { slip: Candidate; reason?: Reason }) {
  const pips = reason ? pipsOf(reason, () => true).filter((pip) => pip.cell === cell) : [];
  if (pips.length > 0) {
    const { x, y } = spotOf(cell, digit);
    return (
      <g class="sudoku-figure">
        {!pips.some((pip) => pip.digit === digit) && (
          <Pencil cell={cell} digit={digit} tone="plain" />
        )}
        <circle class="cross" cx={x} cy={y} r={PIP_RADIUS + 0.03} />
      </g>
    );
  }
  const at = middleOf(cell);
  const isShared = reason?.step.place[0]?.[0] === cell;
  const place = isShared ? "translate(.36 -.36) scale(.5)" : "";
  return (
    <g class="sudoku-figure" transform={`translate(${pathPoint(at)}) ${place}`}>
      {isShared && <circle class="backing" r={RING_RADIUS} />}
      <Glyph class="slip" x={0} y={0}>
        {digit}
      </Glyph>
      <path class="cross" d="M-.25.25l.5-.5" />
    </g>
  );
}

/** The true digit that a cell's notes lack. */
function Missing({ note: [cell, digit] }: { note: Candidate }) {
  return (
    <g class="sudoku-figure">
      <Pencil cell={cell} digit={digit} tone="green" />
    </g>
  );
}

/** The numbers of the rows and columns, outside the frame. */
export function Axes() {
  return (
    <g class="sudoku-axes">
      {DIGITS.flatMap((number) => [
        <Glyph x={number - 0.5} y={-0.17}>
          {number}
        </Glyph>,
        <Glyph x={-0.17} y={number - 0.5}>
          {number}
        </Glyph>,
      ])}
    </g>
  );
}

function House({ house, inset = 0 }: { house: string; inset?: number }) {
  const { col, row, width, height } = areaOf(house);
  return (
    <rect
      x={col + inset}
      y={row + inset}
      width={width - 2 * inset}
      height={height - 2 * inset}
      rx={4 * inset}
    />
  );
}

function Shade({ cell, tone }: { cell: string; tone: string }) {
  const { x, y } = middleOf(cell);
  return <rect class="shade" data-ink={tone} x={x - 0.5} y={y - 0.5} width={1} height={1} />;
}

function Single({ reason }: { reason: Reason }) {
  const { step } = reason;
  const noted = notedCells(reason);
  const crossed = ruledOut(reason).filter(({ cell }) => !noted.includes(cell));
  const placed = step.place.filter(([cell]) => !noted.includes(cell));
  return (
    <>
      {marked(step, "blocker")
        .cells.map(middleOf)
        .map(({ x, y }) => (
          <circle class="ring" cx={x} cy={y} r={RING_RADIUS} />
        ))}
      {crossed.map(({ cell }) => (
        <path class="cross" d={`M${pathPoint(middleOf(cell))}m-.13-.13l.26.26m0-.26l-.26.26`} />
      ))}
      {placed.map(([cell, digit]) => (
        <Glyph class="placed" {...middleOf(cell)}>
          {digit}
        </Glyph>
      ))}
    </>
  );
}

/** Along a row or a column. Inside a box the ring says enough. */
function Ray({ from, to }: { from: Point; to: Point }) {
  if (from.x !== to.x && from.y !== to.y) return null;
  return <path class="ray" d={pathThrough([towards(from, to, RING_RADIUS), to])} />;
}

const CIRCLE = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";

/** In units of PIP_RADIUS. A tone has a shape of its own, for those who cannot tell the colors. */
const SHAPES: Partial<Record<Tone, string>> = {
  blue: CIRCLE,
  orange: "M-.95-.95h1.9v1.9h-1.9z",
  violet: "M0-1.35L1.25 0 0 1.35-1.25 0z",
  green: "M0-1.65L1.4 1H-1.4z",
  off: CIRCLE,
  removed: CIRCLE,
  refuted: CIRCLE,
  gone: CIRCLE,
};

const STRUCK: Tone[] = ["removed", "refuted", "gone"];

function Pencil({ cell, digit, tone }: Pip) {
  const at = spotOf(cell, digit);
  const shape = SHAPES[tone];
  return (
    <g class="pip" data-ink={tone} data-candidate={`${cell}=${digit}`}>
      {shape && (
        <path
          class="shape"
          d={shape}
          transform={`translate(${pathPoint(at)}) scale(${PIP_RADIUS})`}
        />
      )}
      <Glyph {...at}>{digit}</Glyph>
      {STRUCK.includes(tone) && (
        <path class="strike" d={`M${pathPoint(at)}m-.17.17l.08-.08m.18-.18l.08-.08`} />
      )}
    </g>
  );
}

const spotsOf = ({ cells, digit }: ChainNode): Point[] => cells.map((cell) => spotOf(cell, digit));

function Group({ node }: { node: ChainNode }) {
  return <path class="group" d={pathThrough(spotsOf(node))} />;
}

/** Solid where the link proves a digit in, dashed where it proves one out. */
function Arrow({ from, to }: Link) {
  const { a, b, length } = spotsOf(from)
    .flatMap((a) => spotsOf(to).map((b) => ({ a, b, length: distance(a, b) })))
    .reduce((nearest, pair) => (pair.length < nearest.length ? pair : nearest));
  // Bent a little, to pass by the candidates that stand in line with its ends. Between neighbors in
  // one cell it is bent far, or their own shapes would hide it.
  const bend = length < 3 * PIP_RADIUS ? SHORT_ARROW_BOW / length : Math.min(0.16, 0.55 / length);
  const control = {
    x: (a.x + b.x) / 2 + (b.y - a.y) * bend,
    y: (a.y + b.y) / 2 - (b.x - a.x) * bend,
  };
  const tip = towards(b, control, PIP_RADIUS + 0.01);
  const neck = towards(b, control, PIP_RADIUS + 0.17);
  const barb = (side: number) =>
    pathPoint({ x: neck.x + (tip.y - neck.y) * side, y: neck.y - (tip.x - neck.x) * side });
  return (
    <g class="arrow" data-link={to.on ? "strong" : "weak"} data-branch={to.branch % 4}>
      <path
        d={`M${pathPoint(towards(a, control, PIP_RADIUS))}Q${pathPoint(control)} ${pathPoint(neck)}`}
      />
      <path class="head" d={`M${pathPoint(tip)}L${barb(0.45)}L${barb(-0.45)}z`} />
    </g>
  );
}

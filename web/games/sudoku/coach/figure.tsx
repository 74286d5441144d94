// A step drawn over a grid, in units of one cell.

import { posOf } from "../../../board/geometry.ts";
import { digitsOf, placeOf, spotsOf, symbolOf } from "../board/design.ts";
import { areaOf, outlineOf } from "../board/paths.ts";
import type { Candidate, Cell, ChainNode, Design, Overlay, Reason } from "../protocol.ts";
import "./figure.css";
import { Glyph } from "../board/glyph.tsx";
import {
  coloredPairs,
  type Link,
  linksOf,
  notedCells,
  outlinedAreas,
  type Pip,
  pipsOf,
  shadesOf,
  sightsOf,
  type Tone,
  tintedCells,
} from "./plan.ts";
import { isSingle, marked, outerChain, ruledOut } from "./steps.ts";

type Point = { x: number; y: number };
type Designed = { design: Design };

const SPOT_PITCH = 0.3;
const PIP_RADIUS = 0.165;
const RING_RADIUS = 0.4;
const SHORT_ARROW_BOW = 0.5;

function middleOf(cell: string): Point {
  const { col, row } = placeOf(cell);
  return { x: col + 0.5, y: row + 0.5 };
}

/** The share of a cell that candidates have. They keep clear of a cage's outline and of its sum. */
const roomIn = ({ clues }: Design) =>
  clues.some(({ rule }) => rule === "killercage")
    ? { share: 0.74, drop: 0.09 }
    : { share: 1, drop: 0 };

/** Of a candidate, beside one in a classic cell. */
const scaleIn = (design: Design): number =>
  Math.min(1, 3 / spotsOf(design).width) * roomIn(design).share;

function spotOf(design: Design, cell: string, digit: number): Point {
  const { x, y } = middleOf(cell);
  const spots = spotsOf(design);
  const { share, drop } = roomIn(design);
  const { col, row } = posOf(spots, digit - 1);
  const offset = (at: number, count: number) =>
    ((at - (count - 1) / 2) * 3 * SPOT_PITCH * share) / count;
  return { x: x + offset(col, spots.width), y: y + drop + offset(row, spots.height) };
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
  const { step, design } = reason;
  return (
    <g class="sudoku-figure">
      <path class="tint" d={areaOf(tintedCells(reason))} />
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
      {coloredPairs(reason).map((spots) => (
        <path
          class="pair"
          d={pathThrough(spots.map(([cell, digit]) => spotOf(design, cell, digit)))}
        />
      ))}
    </g>
  );
}

type FigureProps = { reason: Reason; isNoted: (index: number) => boolean };

/** What lies over them: outlines, arrows, candidates and the digit to place. */
export function Figure({ reason, isNoted }: FigureProps) {
  const { step, design } = reason;
  const single = isSingle(step.technique) || (step.condition && step.place.length > 0);
  return (
    <g class="sudoku-figure">
      {outlinedAreas(reason).map((cells) => (
        <path class="outline" d={outlineOf(cells, 0.03)} />
      ))}
      {single && <Single reason={reason} />}
      {outerChain(step).map(
        (node) => node.cells.length > 1 && <Group node={node} design={design} />,
      )}
      {linksOf(step).map((link) => (
        <Arrow {...link} design={design} />
      ))}
      {sightsOf(reason).map((cells) => (
        <path
          class="sight"
          d={pathThrough(cells.map((cell) => spotOf(design, cell, step.digits[0] ?? 0)))}
        />
      ))}
      {pipsOf(reason, isNoted).map((pip) => (
        <Pencil {...pip} design={design} />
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
  design,
}: Overlay & Designed & { cells: readonly Cell[] }) {
  return (
    <>
      {reason && (
        <Figure reason={reason} isNoted={(index) => Boolean(cells[index]?.center.length)} />
      )}
      {slip && <Slip slip={slip} reason={reason} design={design} />}
      {missing && <Missing note={missing} design={design} />}
    </>
  );
}

/** A wrong digit that is about to be entered. It hides nothing of the step that was there to find. */
function Slip({
  slip: [cell, digit],
  reason,
  design,
}: Designed & { slip: Candidate; reason?: Reason }) {
  const pips = reason ? pipsOf(reason, () => true).filter((pip) => pip.cell === cell) : [];
  if (pips.length > 0) {
    const { x, y } = spotOf(design, cell, digit);
    return (
      <g class="sudoku-figure">
        {!pips.some((pip) => pip.digit === digit) && (
          <Pencil cell={cell} digit={digit} tone="plain" design={design} />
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
        {symbolOf(design, digit)}
      </Glyph>
      <path class="cross" d="M-.25.25l.5-.5" />
    </g>
  );
}

/** The true digit that a cell's notes lack. */
function Missing({ note: [cell, digit], design }: Designed & { note: Candidate }) {
  return (
    <g class="sudoku-figure">
      <Pencil cell={cell} digit={digit} tone="green" design={design} />
    </g>
  );
}

const AXIS_AT = -0.17;

/** The numbers of the rows and columns, outside the frame, wherever there is room for them. */
export function Axes({ design }: Designed) {
  const isFree = (col: number, row: number) =>
    !design.clues.some(({ outside }) => outside?.[0] === col && outside[1] === row);
  return (
    <g class="sudoku-axes">
      {digitsOf(design).flatMap((number) => [
        isFree(number - 1, -1) && (number < 10 || number % 2 === 0) && (
          <Glyph x={number - 0.5} y={AXIS_AT}>
            {number}
          </Glyph>
        ),
        isFree(-1, number - 1) && (
          <Glyph x={AXIS_AT} y={number - 0.5}>
            {number}
          </Glyph>
        ),
      ])}
    </g>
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
          {symbolOf(reason.design, digit)}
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

function Pencil({ cell, digit, tone, design }: Pip & Designed) {
  const shape = SHAPES[tone];
  const place = `translate(${pathPoint(spotOf(design, cell, digit))}) scale(${scaleIn(design)})`;
  return (
    <g class="pip" data-ink={tone} data-candidate={`${cell}=${digit}`} transform={place}>
      {shape && <path class="shape" d={shape} transform={`scale(${PIP_RADIUS})`} />}
      <Glyph x={0} y={0}>
        {symbolOf(design, digit)}
      </Glyph>
      {STRUCK.includes(tone) && <path class="strike" d="M-.17.17l.08-.08m.18-.18l.08-.08" />}
    </g>
  );
}

const spotsOfNode = (design: Design, { cells, digit }: ChainNode): Point[] =>
  cells.map((cell) => spotOf(design, cell, digit));

function Group({ node, design }: Designed & { node: ChainNode }) {
  return <path class="group" d={pathThrough(spotsOfNode(design, node))} />;
}

/** Solid where the link proves a digit in, dashed where it proves one out. */
function Arrow({ from, to, design }: Link & Designed) {
  const { a, b, length } = spotsOfNode(design, from)
    .flatMap((a) => spotsOfNode(design, to).map((b) => ({ a, b, length: distance(a, b) })))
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

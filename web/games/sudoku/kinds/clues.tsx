// The clues and the setter's own drawings, in units of one cell.

import type { ComponentChildren } from "preact";
import { nameAt, placeOf } from "../board/design.ts";
import { Glyph } from "../board/glyph.tsx";
import { areaOf, outlineOf } from "../board/paths.ts";
import type { Clue, Design, SettersDrawing } from "../protocol.ts";
import "./clues.css";

type Point = { x: number; y: number };
type Draw = (clue: Clue, side: number) => ComponentChildren;

const CAGE_INSET = 0.08;
const BULB = 0.38;

const middleAt = ([col, row]: [number, number]): Point => ({ x: col + 0.5, y: row + 0.5 });

function middleOf(cell = ""): Point {
  const { col, row } = placeOf(cell);
  return middleAt([col, row]);
}

const meanOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** A single point is a path too, which round caps make a disc. */
const through = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}h0`;
const along = (cells: string[]): string => through(cells.map(middleOf));

/** From `from`, turned towards `to`. */
const facing = (from: Point, to: Point): string =>
  `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;

const line: Draw = ({ cells }) => <path class="line" d={along(cells)} />;
const shade: Draw = ({ cells, partners }) => (
  <path class="shade" d={areaOf([...cells, ...partners])} />
);

function Bulb({ cells }: { cells: string[] }) {
  return [<path class="bulb" d={along(cells)} />, <path class="hollow" d={along(cells)} />];
}

const withEnds: Draw = ({ cells }) => [
  <path class="shaft" d={along(cells)} />,
  <Bulb cells={cells.slice(0, 1)} />,
  <Bulb cells={cells.slice(-1)} />,
];

const thermometer: Draw = (clue, side) => [
  line(clue, side),
  <path class="bulb" d={along(clue.cells.slice(0, 1))} />,
];

const arrow: Draw = ({ cells, partners }) => [
  <path class="shaft" d={along(cells)} />,
  cells.length > 1 && (
    <path
      class="shaft"
      d="M.16-.14L0 0 .16.14"
      transform={facing(middleOf(cells.at(-1)), middleOf(cells.at(-2)))}
    />
  ),
  <Bulb cells={partners} />,
];

/** A point on each side of the cell, outwards for a maximum. */
const extreme =
  (point: string): Draw =>
  (clue, side) => {
    const { x, y } = middleOf(clue.cells[0]);
    const points = [0, 90, 180, 270].map((angle) => (
      <path class="shaft" d={point} transform={`translate(${x} ${y}) rotate(${angle})`} />
    ));
    return [shade(clue, side), points];
  };

const UNDER: Record<string, Draw> = {
  "diagonal+": (_, side) => <path class="shaft" d={`M0 ${side}L${side} 0`} />,
  "diagonal-": (_, side) => <path class="shaft" d={`M0 0L${side} ${side}`} />,
  thermometer,
  slowthermometer: thermometer,
  arrow,
  doublearrow: withEnds,
  betweenline: withEnds,
  lockout: withEnds,
  palindrome: line,
  renban: line,
  nabner: line,
  whispers: line,
  regionsumline: line,
  entropicline: line,
  modularline: line,
  zipperline: line,
  extraregion: shade,
  clone: shade,
  columnindexer: shade,
  rowindexer: shade,
  boxindexer: shade,
  odd: ({ cells }) => <path class="bulb" d={along(cells)} />,
  even: ({ cells }) => <path class="bulb square" d={along(cells)} />,
  maximum: extreme("M.35-.1L.44 0 .35.1"),
  minimum: extreme("M.44-.1L.35 0 .44.1"),
};

export function Cage({ cells, label }: { cells: string[]; label?: string | number }) {
  const { col, row } = cells
    .map(placeOf)
    .reduce((first, each) =>
      each.row < first.row || (each.row === first.row && each.col < first.col) ? each : first,
    );
  return (
    <g class="sudoku-cage">
      <path d={outlineOf(cells, CAGE_INSET)} />
      <Glyph class="label" x={col + 0.05} y={row + 0.16}>
        {label || undefined}
      </Glyph>
    </g>
  );
}

const marker =
  (radius: number, labelOf = (values: number[]) => values.join("")): Draw =>
  ({ cells, values }) => {
    const at = meanOf(cells.map(middleOf));
    return [
      <circle class="marker" cx={at.x} cy={at.y} r={radius} />,
      <Glyph class="small" {...at}>
        {labelOf(values)}
      </Glyph>,
    ];
  };

const quadruple: Draw = ({ cells, values }) => {
  const { x, y } = meanOf(cells.map(middleOf));
  const rows = values.length > 2 ? [values.slice(0, 2), values.slice(2)] : [values];
  return [
    <circle class="marker" cx={x} cy={y} r={0.28} />,
    rows.map((row, index) => (
      <Glyph class="small" x={x} y={y + 0.2 * (index - (rows.length - 1) / 2)}>
        {row.join(" ")}
      </Glyph>
    )),
  ];
};

const beside: Draw = ({ outside, cells, values, rule }) => {
  const at = middleAt(outside ?? [0, 0]);
  const rounding = { xsum: BULB, skyscraper: 0 }[rule];
  return [
    rounding !== undefined && (
      <rect
        class="marker"
        x={at.x - BULB}
        y={at.y - BULB}
        width={2 * BULB}
        height={2 * BULB}
        rx={rounding}
      />
    ),
    <Glyph class="beside" {...at}>
      {values[0]}
    </Glyph>,
    rule === "littlekillersum" && (
      <path
        class="shaft"
        d="M.36 0H.6m-.1-.08L.6 0l-.1.08"
        transform={facing(at, middleOf(cells[0]))}
      />
    ),
  ];
};

const OVER: Record<string, Draw> = {
  killercage: ({ cells, values }) => <Cage cells={cells} label={values[0]} />,
  difference: marker(0.12),
  ratio: marker(0.12),
  xv: marker(0.15, ([sum]) => ({ 5: "V", 10: "X" })[sum ?? 0] ?? `${sum ?? ""}`),
  quadruple,
  givenPencilMarks: ({ cells, values }) => (
    <Glyph class="small" x={middleOf(cells[0]).x} y={middleOf(cells[0]).y + BULB}>
      {values.join("")}
    </Glyph>
  ),
  littlekillersum: beside,
  sandwichsum: beside,
  xsum: beside,
  skyscraper: beside,
};

function Clues({ design: { clues, side }, ways }: { design: Design; ways: Record<string, Draw> }) {
  return clues.map(
    (clue) => ways[clue.rule] && <g data-rule={clue.rule}>{ways[clue.rule]?.(clue, side)}</g>,
  );
}

/** Their colors are meant for white paper, so they are drawn faint enough for either theme. */
function Drawn({ shape, cells, text, ink, fill, width, height, angle }: SettersDrawing) {
  const names = cells.map(([col, row]) => nameAt({ col, row }));
  if (shape === "cage") return <Cage cells={names} label={text} />;
  if (shape === "shade") return <path class="faint" d={areaOf(names)} fill={fill} />;
  if (shape === "line")
    return (
      <path
        class="faint"
        d={through(cells.map(middleAt))}
        stroke={ink || "gray"}
        stroke-width={(width || 0.3) / 2}
      />
    );
  const { x, y } = meanOf(cells.map(middleAt));
  const box = { x: -width / 2, y: -height / 2, width, height, rx: shape === "circle" ? "50%" : 0 };
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      {shape !== "text" && <rect class="faint shape" {...box} fill={fill || "none"} />}
      <g transform={`scale(${shape === "text" ? width || 0.5 : 0.4})`}>
        <Glyph class="written" x={0} y={0}>
          {text}
        </Glyph>
      </g>
    </g>
  );
}

const liesOver = ({ shape }: SettersDrawing): boolean => shape === "cage" || shape === "text";

/** What lies under the digits and the lines of the grid. */
export function CluesUnder({ design }: { design: Design }) {
  return (
    <g class="sudoku-clues">
      {design.drawings.map((drawing) => !liesOver(drawing) && <Drawn {...drawing} />)}
      <Clues design={design} ways={UNDER} />
    </g>
  );
}

export function CluesOver({ design }: { design: Design }) {
  return (
    <g class="sudoku-clues">
      <Clues design={design} ways={OVER} />
      {design.drawings.map((drawing) => liesOver(drawing) && <Drawn {...drawing} />)}
    </g>
  );
}

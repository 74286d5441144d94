// What is drawn over the stones. All of it is in units of one cell.

import type { Frame, Shown } from "../../../shell/play/open-game.ts";
import { threats } from "../coach/threats.ts";
import { foulLines, preview } from "../input/placing.ts";
import type { Color, Omok, Overlay, Summary } from "../protocol.ts";
import { annotation, studiedLine, variations } from "../study/shown.ts";
import "./drawings.css";
import { placeOf, pointAt } from "./points.ts";

type OnBoard = { size: number };

function centerOf(size: number, point: string) {
  const { col, row } = placeOf(size, point);
  return { x: col + 0.5, y: row + 0.5 };
}

/** For what is drawn twenty times too large and scaled down, since browsers round tiny fonts up. */
function enlargedAt(size: number, point: string): string {
  const { x, y } = centerOf(size, point);
  return `translate(${x} ${y}) scale(.05)`;
}

const other = (color: Color): Color => (color === "black" ? "white" : "black");

export function Drawings({ frame, shown }: { frame: Frame<Omok>; shown?: Shown<Omok> }) {
  const { size, to_move, winning_line } = frame.summary;
  const line = studiedLine();
  return (
    <>
      {preview.value && <Crosshair size={size} point={preview.value} />}
      <OpeningMarks {...frame.summary} />
      <Strokes kind="foul" size={size} lines={foulLines.value} />
      <Strokes kind="win" size={size} lines={winning_line.length > 0 ? [winning_line] : []} />
      {shown?.step === "where" && <Area size={size} points={shown.overlay.area ?? []} />}
      {shown?.step === "why" && <Reason size={size} mover={to_move} {...shown.overlay} />}
      {!shown && (
        <>
          <Strokes
            kind="threat"
            size={size}
            lines={threats.value.filter(({ kind }) => kind !== "fork").map(({ stones }) => stones)}
          />
          {threats.value.flatMap(({ points }) =>
            points.map((point) => <Token size={size} point={point} kind="danger" text="!" />),
          )}
          {line ? (
            <Sequence size={size} points={line} first={to_move} />
          ) : (
            variations.value.map(({ move }, rank) => (
              <Token size={size} point={move} kind="candidate" text={rank + 1} />
            ))
          )}
          {!line && <Annotation size={size} />}
        </>
      )}
    </>
  );
}

/** The square for the next stone, and the fifth moves on offer. */
function OpeningMarks({ size, reach, offers }: Summary) {
  const middle = (size - 1) / 2;
  const corners = reach === null ? [] : [middle - reach, middle + reach];
  return (
    <>
      <Area size={size} points={corners.map((line) => pointAt(size, { col: line, row: line }))} />
      {offers.map((point) => (
        <Token size={size} point={point} kind="black" text="5" />
      ))}
    </>
  );
}

/** Drawn, since fonts differ in these signs. */
const SHAPES = new Map([
  ["△", "M0-5.5L5 3.5H-5Z"],
  ["□", "M-4-4H4V4H-4Z"],
  ["○", "M0-4.5A4.5 4.5 0 0 0 0 4.5A4.5 4.5 0 0 0 0-4.5"],
  ["✕", "M-4-4L4 4M4-4L-4 4"],
]);

function Marks({ size, signs }: OnBoard & { signs: Record<string, string> }) {
  return (
    <>
      {Object.entries(signs).map(([point, sign]) => (
        <g class="omok-mark" transform={enlargedAt(size, point)}>
          <circle r="7.5" />
          {SHAPES.has(sign) ? <path d={SHAPES.get(sign)} /> : <text>{sign.slice(0, 3)}</text>}
        </g>
      ))}
    </>
  );
}

function Annotation({ size }: OnBoard) {
  const { marks = {}, next = [] } = annotation.value ?? {};
  return (
    <>
      {next.map((point) => (
        <circle class="omok-next" r="9.5" transform={enlargedAt(size, point)} />
      ))}
      <Marks size={size} signs={marks} />
    </>
  );
}

function Reason({
  size,
  mover,
  move,
  played,
  lines = [],
  labels = {},
  offer,
  sequence,
  isOpponents,
}: OnBoard & Overlay & { mover: Color }) {
  const advised = move && centerOf(size, move);
  return (
    <>
      <Strokes kind="reason" size={size} lines={lines} />
      <Sequence size={size} points={sequence} first={isOpponents ? other(mover) : mover} />
      <Marks size={size} signs={labels} />
      {offer && <Token size={size} point={offer} kind="black" text="5" />}
      {move && !sequence.includes(move) && !labels[move] && (
        <Token size={size} point={move} kind={mover} text="" />
      )}
      {played && !sequence.includes(played) && (
        <Token size={size} point={played} kind="danger" text="?" />
      )}
      {advised && <circle class="omok-advice" cx={advised.x} cy={advised.y} r=".52" />}
    </>
  );
}

function Sequence({ size, points, first }: OnBoard & { points: string[]; first: Color }) {
  return (
    <>
      {points.map((point, at) => (
        <Token size={size} point={point} kind={at % 2 === 0 ? first : other(first)} text={at + 1} />
      ))}
    </>
  );
}

type TokenProps = OnBoard & { point: string; kind: string; text: string | number };

function Token({ size, point, kind, text }: TokenProps) {
  return (
    <g class="omok-token" data-kind={kind} transform={enlargedAt(size, point)}>
      <circle r="8" />
      <text>{text}</text>
    </g>
  );
}

function Strokes({ kind, size, lines }: OnBoard & { kind: string; lines: string[][] }) {
  const pathOf = (points: string[]) =>
    points
      .map((point) => centerOf(size, point))
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  return (
    <>
      {lines.map((points) => (
        <polyline class={`omok-stroke omok-${kind}`} points={pathOf(points)} pathLength={1} />
      ))}
    </>
  );
}

function Area({ size, points }: OnBoard & { points: string[] }) {
  if (points.length === 0) return null;
  const places = points.map((point) => placeOf(size, point));
  const cols = places.map(({ col }) => col);
  const rows = places.map(({ row }) => row);
  const [x, y] = [Math.min(...cols), Math.min(...rows)];
  const [width, height] = [Math.max(...cols) - x + 1, Math.max(...rows) - y + 1];
  return <rect class="omok-area" x={x} y={y} width={width} height={height} rx=".5" />;
}

/** Shows the row and column of a previewed stone, which the finger itself hides. */
function Crosshair({ size, point }: OnBoard & { point: string }) {
  const { x, y } = centerOf(size, point);
  // Apart, so that each repaints a strip and not the box around both.
  return [`M.5 ${y}H${size - 0.5}`, `M${x} .5V${size - 0.5}`].map((line) => (
    <path class="omok-crosshair" d={line} />
  ));
}

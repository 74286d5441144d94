// Draws a hint, a verdict or a mark of the review over the cells.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Camera } from "../../../board/camera.ts";
import { areTouching, type Pos, type Size } from "../../../board/geometry.ts";
import type { Shown } from "../../../shell/play/open-game.ts";
import { percentOf } from "../board/cells.tsx";
import { Flag, Mine, Tick } from "../board/glyphs.tsx";
import type { Orientation } from "../board/orientation.ts";
import type { Cell, Mines, Place, Step } from "../protocol.ts";
import "./sketch.css";

type Board = { orientation: Orientation; cells: readonly Cell[] };

/** Brings what is shown into view. */
function useFocusOn(shown: Shown<Mines>, camera: Camera, orientation: Orientation): void {
  useLayoutEffect(() => {
    const { step, target } = shown.overlay;
    const places = [step?.cells[0], target?.cell, ...(step?.numbers.toReversed() ?? [])];
    for (const place of places) if (place) camera.reveal(orientation.posOf(place), 3);
  }, [shown.overlay, shown.step, camera.room.value]);
}

type SketchProps = Board & { shown: Shown<Mines>; camera: Camera };

export function SketchLayer({ shown, camera, ...board }: SketchProps) {
  useFocusOn(shown, camera, board.orientation);
  const { step, safe = [], target, safest, doubtful = [] } = shown.overlay;
  const at = (place: Place) => board.orientation.posOf(place);
  const lit = [
    ...(step?.numbers ?? []),
    ...(target ? [target.cell] : []),
    ...(safest ? [safest.cell] : []),
  ];
  const dims = lit.length > 0 && step?.rule !== "count";
  const veil = dims && <Veil size={board.orientation.size} around={[...lit, ...safe].map(at)} />;
  if (shown.step === "where") {
    return (
      <g class="mines-sketch">
        {veil}
        {step && !target && step.numbers.map((place) => <Circle at={at(place)} />)}
        {target && <Frame kind={target.tone} at={at(target.cell)} />}
      </g>
    );
  }
  return (
    <g class="mines-sketch">
      {veil}
      {doubtful.map((place) => (
        <Badge kind="doubt" at={at(place)} text="?" />
      ))}
      <Tiles kind="safe" at={safe.map(at)} glyph={() => <Tick />} />
      {safest && <RiskTile kind="safest" at={at(safest.cell)} risk={safest.probability} />}
      {step && <Reasoning step={step} {...board} />}
      {target?.probability !== undefined && (
        <RiskTile kind={target.tone} at={at(target.cell)} risk={target.probability} />
      )}
      {target && <Frame kind={target.tone} at={at(target.cell)} />}
    </g>
  );
}

/** Of a pair, the number that sets the limit is circled, and the one that it limits is boxed. */
function Reasoning({ step, orientation, cells }: Board & { step: Step }) {
  const shown = (places: Place[]) => places.map((place) => orientation.posOf(place));
  const cellAt = (place: Place) => cells[orientation.indexOf(place)];
  const [numbers, region] = [shown(step.numbers), shown(step.cells)];
  const [circled, boxed] = step.rule === "pair" && numbers.length === 2 ? numbers : [];
  const around = (number: Pos) => region.filter((cell) => areTouching(cell, number));
  const unflagged = step.known.filter((place) => cellAt(place) !== "F");
  return (
    <>
      {/* A proven mine is drawn as the flag that it calls for. Only a loss shows mines. */}
      <Tiles kind="known" at={shown(unflagged)} glyph={() => <Flag />} />
      <Tiles kind="safe" at={shown(step.safe)} glyph={() => <Tick />} />
      <Tiles kind="mine" at={shown(step.mines)} glyph={() => <Flag />} />
      {circled && boxed ? (
        <>
          <path class="mines-outline" d={outlineOf(around(circled))} />
          <path class="mines-outline mines-boxed" d={outlineOf(around(boxed))} />
          <Circle at={circled} />
          <Frame kind="boxed" at={boxed} />
        </>
      ) : (
        <>
          <path class="mines-outline" d={outlineOf(region)} />
          {numbers.map((at) => (
            <Circle at={at} />
          ))}
        </>
      )}
      {step.numbers.map((place, index) => {
        const need = String(step.needs[index]);
        const isReduced = step.rule !== "single" && need !== cellAt(place);
        return isReduced && <Badge kind="need" at={orientation.posOf(place)} text={need} />;
      })}
    </>
  );
}

/** Dims all but some cells and their neighbors, so that the eye finds them on a full board. */
function Veil({ size, around }: { size: Size; around: Pos[] }) {
  const steps = [-1, 0, 1];
  const holes = around
    .flatMap(({ col, row }) =>
      steps.flatMap((x) => steps.map((y) => ({ col: col + x, row: row + y }))),
    )
    .filter(({ col, row }) => col >= 0 && row >= 0 && col < size.width && row < size.height)
    .map(({ col, row }) => `M${col} ${row}h1v1h-1z`);
  return (
    <path
      class="mines-veil"
      d={`M0 0H${size.width}V${size.height}H0z${[...new Set(holes)].join("")}`}
    />
  );
}

/** The edges between the cells and whatever is not among them. */
function outlineOf(cells: Pos[]): string {
  const inside = new Set(cells.map(({ col, row }) => `${col},${row}`));
  const edge = (col: number, row: number, path: string) =>
    inside.has(`${col},${row}`) ? "" : path;
  return cells
    .flatMap(({ col, row }) => [
      edge(col, row - 1, `M${col} ${row}h1`),
      edge(col, row + 1, `M${col} ${row + 1}h1`),
      edge(col - 1, row, `M${col} ${row}v1`),
      edge(col + 1, row, `M${col + 1} ${row}v1`),
    ])
    .join("");
}

const Circle = ({ at }: { at: Pos }) => (
  <circle class="mines-pointer" cx={at.col + 0.5} cy={at.row + 0.5} r=".43" />
);

const Frame = ({ kind, at }: { kind: string; at: Pos }) => (
  <rect
    class={`mines-pointer mines-${kind}`}
    x={at.col + 0.08}
    y={at.row + 0.08}
    width=".84"
    height=".84"
    rx=".08"
  />
);

/** Its children are drawn in the 24 units of a glyph: browsers draw very small fonts badly. */
function InCell({ kind, at, children }: { kind: string; at: Pos; children: ComponentChildren }) {
  return (
    <svg
      class={kind}
      x={at.col}
      y={at.row}
      width="1"
      height="1"
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** The count of mines can settle thousands of cells at once. The outline shows the rest. */
const MOST_TILES = 1000;

function Tiles({ kind, at, glyph }: { kind: string; at: Pos[]; glyph: () => ComponentChildren }) {
  return at.slice(0, MOST_TILES).map((cell) => (
    <InCell kind={`mines-tile mines-${kind}`} at={cell}>
      <rect x=".7" y=".7" width="22.6" height="22.6" rx="3.4" />
      {glyph()}
    </InCell>
  ));
}

function RiskTile({ kind, at, risk }: { kind: string; at: Pos; risk: number }) {
  const number = () => (
    <text x="12" y="12">
      {percentOf(risk)}
    </text>
  );
  // Only the move that lost a game is at such a risk.
  return <Tiles kind={kind} at={[at]} glyph={risk === 1 ? () => <Mine /> : number} />;
}

function Badge({ kind, at, text }: { kind: string; at: Pos; text: string }) {
  return (
    <InCell kind={`mines-badge mines-${kind}`} at={at}>
      <circle cx="21" cy="21" r="6" />
      <text x="21" y="21">
        {text}
      </text>
    </InCell>
  );
}

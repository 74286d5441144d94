import { Component } from "preact";
import { type Pos, posOf, range, type Size } from "../../../board/geometry.ts";
import type { Drag } from "../input/gestures.ts";
import { countOf, directionOf, STEPS } from "../input/moves.ts";
import { colors, numbersPictures } from "../preferences.ts";
import type { Cell } from "../protocol.ts";
import { nameOf, picture } from "./faces.ts";

type TilesProps = {
  size: Size;
  cells: readonly Cell[];
  /** A picture then gains its last piece and loses its seams. */
  isWhole: boolean;
  drag?: Drag;
  /** Tiles that a hint speaks of, and cells that it leaves alone. */
  named?: number[];
  locked?: number[];
};

// Neighboring bands must differ at a glance, so the hues do not run in order.
const HUES = [258, 172, 345, 48, 300, 145, 222, 20, 120];

function hueOf(home: Pos): number | undefined {
  if (colors.value === "plain") return undefined;
  const band = colors.value === "rows" ? home.row : Math.min(home.row, home.col);
  return HUES[band % HUES.length];
}

function isPushedBy(drag: Drag, { move }: Cell): boolean {
  if (move === null || directionOf(move) !== directionOf(drag.move)) return false;
  return countOf(move) <= countOf(drag.move);
}

/** The tiles stay in order of number, so that a change of place is a transition and no more. */
export function Tiles({ size, cells, isWhole, drag, named, locked }: TilesProps) {
  const url = picture.value?.url;
  const indices: number[] = [];
  for (const [index, { tile }] of cells.entries()) indices[tile] = index;
  const isLocked = new Set(locked);

  const tileOf = (tile: number) => {
    const index = indices[tile] ?? 0;
    const cell = cells[index] as Cell;
    const { col, row } = posOf(size, index);
    const isHeld = drag !== undefined && drag.progress > 0 && isPushedBy(drag, cell);
    const step = isHeld ? STEPS[directionOf(drag.move)] : { col: 0, row: 0 };
    const progress = drag?.progress ?? 0;
    const home = posOf(size, tile === 0 ? cells.length - 1 : tile - 1);
    const marks = {
      last: tile === 0,
      home: cell.home,
      held: isHeld,
      named: named?.includes(tile),
      "way-1": named?.[1] === tile,
      "way-2": named?.[2] === tile,
      locked: isLocked.has(index),
    };
    return (
      <Tile
        key={tile}
        name={tile === 0 ? "" : nameOf(tile)}
        col={col + step.col * progress}
        row={row + step.row * progress}
        homeCol={home.col}
        homeRow={home.row}
        hue={hueOf(home)}
        marks={Object.entries(marks)
          .flatMap(([mark, isOn]) => (isOn ? [mark] : []))
          .join(" ")}
      />
    );
  };

  const face = url === undefined ? "plain" : "picture";
  // A hint calls tiles by their numbers.
  const isNumbered =
    url === undefined || (!isWhole && (numbersPictures.value || named !== undefined));
  return (
    <div
      class="tiles"
      data-face={face}
      data-colors={colors.value}
      data-whole={isWhole || undefined}
      data-numbered={isNumbered || undefined}
      style={{ "--picture": url && `url("${url}")`, "--digits": nameOf(cells.length - 1).length }}
    >
      {range(cells.length - 1, 1).map(tileOf)}
      {isWhole && url !== undefined && tileOf(0)}
    </div>
  );
}

type TileProps = Pos & {
  name: string;
  homeCol: number;
  homeRow: number;
  hue: number | undefined;
  marks: string;
};

class Tile extends Component<TileProps> {
  override shouldComponentUpdate(next: TileProps): boolean {
    return Object.entries(next).some(
      ([key, value]) => value !== this.props[key as keyof TileProps],
    );
  }

  override render() {
    const { name, col, row, homeCol, homeRow, hue, marks } = this.props;
    const translate = `${col * 100}% ${row * 100}%`;
    return (
      <div
        class="tile"
        data-marks={marks}
        style={{ translate, "--home-col": homeCol, "--home-row": homeRow, "--hue": hue }}
      >
        <b>{name}</b>
      </div>
    );
  }
}

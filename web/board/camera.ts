import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Area, clamp, type Pos, type Size } from "./geometry.ts";

/** Above this many cells, only those in view are rendered. */
export const MOST_CELLS = 2500;

// Sides of a cell, in pixels.
const LEAST_USABLE = 11;
export const FINGERTIP = 24;
const COMFORTABLE = 34;
const CLOSEST = 72;

/** Cells rendered beyond each edge, so that a pan finds them ready. */
const OVERSCAN = 2;

/** Pixels from the top left of the viewport. */
export type Point = { x: number; y: number };

export type Framing = {
  /** The side of a cell at which a small board stops growing. */
  largestCell?: number;
  /** Whether fingers have to hit the cells. */
  isTouched?: boolean;
};

/** Which part of a board is in view, and how large. Places are in cells and may have fractions. */
export class Camera {
  readonly #board = signal<Size>({ width: 0, height: 0 });
  readonly #room = signal<Size>({ width: 0, height: 0 });
  readonly room: ReadonlySignal<Size> = this.#room;
  /** The room's height before a hint or a result took some of it, and on which screen. */
  readonly #fullHeight = signal(0);
  #screen = "";
  readonly #largestFit = signal(CLOSEST);
  readonly #leastSide = signal(LEAST_USABLE);
  /** The side that the player has zoomed to, or 0 for the whole board. */
  readonly #zoom = signal<number | undefined>(undefined);
  readonly #center = signal<Pos>({ col: 0, row: 0 });
  /** Counts the moves that the viewport has to follow, as against those it reports. */
  readonly jumps = signal(0);

  readonly side = computed(() => {
    return Math.max(Math.floor(this.#exactSide * devicePixelRatio), 1) / devicePixelRatio;
  });

  readonly isLarge = computed(
    () => this.#board.value.width * this.#board.value.height > MOST_CELLS,
  );

  /** Whether the cells would be hard to hit with the whole board in view. It then starts zoomed. */
  readonly isCramped = computed(() => this.#fitIn(this.#fullHeight.value) < this.#leastSide.value);

  readonly isZoomedOut = computed(() => this.#exactSide === this.#farthest);

  readonly view = computed((): Area => {
    const [board, room, center] = [this.#board.value, this.#room.value, this.#center.value];
    const width = Math.min(room.width / this.side.value, board.width);
    const height = Math.min(room.height / this.side.value, board.height);
    const col = clamp(center.col - width / 2, 0, board.width - width);
    const row = clamp(center.row - height / 2, 0, board.height - height);
    return { col, row, width, height };
  });

  readonly showsAll = computed(() => {
    const [board, view] = [this.#board.value, this.view.value];
    return view.width === board.width && view.height === board.height;
  });

  #lastWindow: Area | undefined;

  /** The cells to render, unless it is all of them. It is the same object until they change. */
  readonly window = computed(() => {
    const next = this.isLarge.value ? cellsAround(this.view.value, this.#board.value) : undefined;
    if (JSON.stringify(next) !== JSON.stringify(this.#lastWindow)) this.#lastWindow = next;
    return this.#lastWindow;
  });

  /** A board of another size is seen afresh; the next of the same size keeps the player's zoom. */
  frame(board: Size, room: Size, { largestCell = CLOSEST, isTouched }: Framing = {}): void {
    batch(() => {
      const isAnother = !this.isOn(board);
      const screen = `${room.width} ${innerHeight}`;
      const earlierHeight = screen === this.#screen && !isAnother ? this.#fullHeight.peek() : 0;
      this.#screen = screen;
      this.#fullHeight.value = Math.max(room.height, earlierHeight);
      this.#board.value = { width: board.width, height: board.height };
      this.#room.value = room;
      this.#largestFit.value = largestCell;
      this.#leastSide.value = isTouched ? FINGERTIP : LEAST_USABLE;
      if (isAnother) {
        this.#zoom.value = undefined;
        this.#center.value = { col: board.width / 2, row: board.height / 2 };
      }
      this.jumps.value++;
    });
  }

  isOn({ width, height }: Size): boolean {
    return this.#board.value.width === width && this.#board.value.height === height;
  }

  /** How far the viewport is scrolled. */
  get offset(): Point {
    const [room, center, side] = [this.#room.peek(), this.#center.peek(), this.side.peek()];
    return { x: center.col * side - room.width / 2, y: center.row * side - room.height / 2 };
  }

  set offset({ x, y }: Point) {
    const [room, side] = [this.#room.peek(), this.side.peek()];
    this.#center.value = { col: (x + room.width / 2) / side, row: (y + room.height / 2) / side };
  }

  placeAt({ x, y }: Point): Pos {
    const [room, view, side] = [this.#room.peek(), this.view.peek(), this.side.peek()];
    return {
      col: view.col + view.width / 2 + (x - room.width / 2) / side,
      row: view.row + view.height / 2 + (y - room.height / 2) / side,
    };
  }

  lookAt(center: Pos): void {
    batch(() => {
      this.#center.value = center;
      this.jumps.value++;
    });
  }

  /** Pans no further than it takes to show the cell with a margin around it. */
  reveal({ col, row }: Pos, margin = 1): void {
    const view = this.view.peek();
    const nearest = (cell: number, first: number, length: number) => {
      const slack = Math.max(length / 2 - margin - 0.5, 0);
      return clamp(first + length / 2, cell + 0.5 - slack, cell + 0.5 + slack);
    };
    this.lookAt({
      col: nearest(col, view.col, view.width),
      row: nearest(row, view.row, view.height),
    });
  }

  isInView({ col, row }: Pos): boolean {
    const view = this.view.peek();
    const overlaps = (cell: number, first: number, length: number) =>
      cell + 1 > first && cell < first + length;
    return overlaps(col, view.col, view.width) && overlaps(row, view.row, view.height);
  }

  /** Zooms to `side`, and puts `place` under `point`. */
  zoomTo(side: number, place: Pos, point: Point): void {
    const room = this.#room.peek();
    batch(() => {
      this.#zoom.value = side > this.#farthest ? Math.min(side, CLOSEST) : 0;
      this.lookAt({
        col: place.col - (point.x - room.width / 2) / this.side.peek(),
        row: place.row - (point.y - room.height / 2) / this.side.peek(),
      });
    });
  }

  zoomBy(factor: number, around?: Point): void {
    const room = this.#room.peek();
    const point = around ?? { x: room.width / 2, y: room.height / 2 };
    this.zoomTo(this.#exactSide * factor, this.placeAt(point), point);
  }

  /** Out as far as it goes, or from there back in on `center`. */
  toggleZoom(center: Pos): void {
    batch(() => {
      this.#zoom.value = this.isZoomedOut.peek() ? COMFORTABLE : 0;
      this.lookAt(center);
    });
  }

  get #exactSide(): number {
    const unchosen = this.isCramped.value || this.isLarge.value ? COMFORTABLE : 0;
    return clamp(this.#zoom.value ?? unchosen, this.#farthest, CLOSEST);
  }

  #fitIn(height: number): number {
    const [board, { width }] = [this.#board.value, this.#room.value];
    return Math.min(width / board.width, height / board.height, this.#largestFit.value);
  }

  /** Whatever takes room from the board shrinks no cell below a fingertip. The board pans instead. */
  get #fit(): number {
    const kept = Math.min(this.#fitIn(this.#fullHeight.value), FINGERTIP);
    return Math.max(this.#fitIn(this.#room.value.height), kept);
  }

  /** A large board never shows more cells at once than a browser draws with ease. */
  get #farthest(): number {
    if (!this.isLarge.value) return this.#fit;
    const { width, height } = this.#room.value;
    const inView = 0.65 * MOST_CELLS; // The rest is for the overscan.
    return Math.max(this.#fit, LEAST_USABLE, Math.sqrt((width * height) / inView));
  }
}

function cellsAround(view: Area, board: Size): Area {
  const width = Math.min(Math.ceil(view.width) + 2 * OVERSCAN, board.width);
  const height = Math.min(Math.ceil(view.height) + 2 * OVERSCAN, board.height);
  const col = clamp(Math.round(view.col) - OVERSCAN, 0, board.width - width);
  const row = clamp(Math.round(view.row) - OVERSCAN, 0, board.height - height);
  return { col, row, width, height };
}

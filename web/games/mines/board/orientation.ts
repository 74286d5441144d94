// A wide board is turned on a narrow upright screen: its columns are shown as rows.

import { signal } from "@preact/signals";
import { indexOf, type Pos, posOf, type Size } from "../../../board/geometry.ts";
import type { Place } from "../protocol.ts";

/** In pixels. A board whose cells can be this wide stays as it is. */
const WIDE_ENOUGH = 24;

const uprightWidth = () => (innerWidth < innerHeight ? innerWidth : Infinity);
const screenWidth = signal(uprightWidth());
addEventListener("resize", () => {
  screenWidth.value = uprightWidth();
});

/** Translates between the engine's places and the cells as they stand on the screen. */
export class Orientation {
  readonly isTurned: boolean;
  readonly size: Size;

  constructor({ width, height }: Size) {
    this.isTurned = width > height && width * WIDE_ENOUGH > screenWidth.value;
    this.size = this.isTurned ? { width: height, height: width } : { width, height };
  }

  posOf([col, row]: Place): Pos {
    return this.isTurned ? { col: row, row: col } : { col, row };
  }

  indexOf(place: Place): number {
    return indexOf(this.size, this.posOf(place));
  }

  placeOf(index: number): Place {
    const { col, row } = posOf(this.size, index);
    return this.isTurned ? [row, col] : [col, row];
  }

  /** Puts a value for each cell, in the engine's reading order, into the screen's. */
  arrange<T>(values: readonly T[]): readonly T[] {
    if (!this.isTurned) return values;
    const { width, height } = this.size;
    return values.map(
      (_, index) => values[(index % width) * height + Math.floor(index / width)] as T,
    );
  }
}

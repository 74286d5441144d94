import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Place, showFragment } from "./links.ts";
import type { GameTypes, OpenGame } from "./open-game.ts";

/** A board of the course, which stands in for the player's game. Its moves are judged, never saved. */
export type Exercise<G extends GameTypes> = {
  readonly game: OpenGame<G>;
  readonly takesMoves: boolean;
  /** Throws the engine's Failure if the rules refuse the move. */
  play(move: string): void;
  noteHelp(): void;
};

/** The game lies under the map, and the map under everything else. */
const depthOf = (place?: Place): number => (place === undefined ? 0 : place === "learn" ? 1 : 2);

/** Where the player is in the course, which covers their game while it is open. */
export class Learning<G extends GameTypes> {
  readonly #place = signal<Place | undefined>(undefined);
  readonly #trail = signal<readonly (Place | undefined)[]>([]);
  readonly place: ReadonlySignal<Place | undefined> = this.#place;
  /** Where Back leads, nearest last. From a place that a link has opened, it leaves the page. */
  readonly trail: ReadonlySignal<readonly (Place | undefined)[]> = this.#trail;
  readonly isOpen = computed(() => this.#place.value !== undefined);
  readonly exercise = signal<Exercise<G> | undefined>(undefined);

  /** With no place, to the game. */
  go(place: Place | undefined, by: "tap" | "link" = "tap"): void {
    const left = this.#place.peek();
    if (place === left) return;
    const behind = by === "link" ? [] : [...this.#trail.peek(), left];
    batch(() => {
      this.#trail.value = behind.filter((earlier) => depthOf(earlier) < depthOf(place));
      this.#place.value = place;
      this.exercise.value = undefined;
    });
    showFragment(place);
  }

  /** To where the player came from, or else one step up. */
  leave(): void {
    const trail = this.#trail.peek();
    const above = depthOf(this.#place.peek()) > 1 ? "learn" : undefined;
    this.go(trail.length > 0 ? trail.at(-1) : above);
  }

  showAddress(): void {
    if (this.isOpen.peek()) showFragment(this.#place.peek());
  }
}

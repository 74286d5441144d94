// All that a first board knows of races. The rest is in online/race, and comes when one is entered.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Origin } from "../../engine/protocol.ts";
import type { HelpKind } from "../storage/help.ts";
import type { Text } from "../ui/messages.ts";
import { showFragment } from "./links.ts";

/** How a race was come to. A saved game leads only to its own round. */
export type RaceEntry = { id: string; as: "player" | "projector" | "saved" };

/** A race as the game on the board meets it. Every part may be read as a signal. */
export type RaceInPlay = {
  /** Whether its own screen stands in for the board: before the start, or for one who does not race. */
  readonly coversBoard: boolean;
  /** Whether the player is racing on the board just now. */
  readonly isUnderWay: boolean;
  readonly allowsHints: boolean;
  readonly elapsed: number;
  readonly tip: string | undefined;
  readonly leaveWarning: Text | undefined;
  /** Takes note of a move that would have lost the game. */
  forgive(move: string): void;

  Screen: ComponentType;
  Status: ComponentType;
  Side: ComponentType;
  /** In place of Restart. */
  Tool: ComponentType;
  Result: ComponentType;
};

/** Which race the page is in, if any. */
export class Racing {
  readonly #entry = signal<RaceEntry | undefined>(undefined);
  readonly entry: ReadonlySignal<RaceEntry | undefined> = this.#entry;
  readonly race = signal<RaceInPlay | undefined>(undefined);

  get coversBoard(): boolean {
    return this.#entry.value !== undefined && (this.race.value?.coversBoard ?? true);
  }

  get underWay(): RaceInPlay | undefined {
    return this.race.value?.isUnderWay ? this.race.value : undefined;
  }

  /** A race may allow hints, but never the whole answer. */
  forbids(kind: HelpKind): boolean {
    const race = this.underWay;
    return race !== undefined && (!race.allowsHints || kind === "solution");
  }

  enter(entry: RaceEntry | undefined): void {
    const left = this.#entry.peek();
    batch(() => {
      if (entry?.id === left?.id && entry?.as === left?.as) return;
      this.race.value = undefined;
      this.#entry.value = entry;
    });
    if (entry === undefined && location.hash.startsWith("#race=")) showFragment(undefined);
    this.showAddress();
  }

  /** Whenever another game comes on the board. */
  follow({ kind, room }: Origin): void {
    if (kind !== "race" || room === undefined) this.enter(undefined);
    else if (room === this.#entry.peek()?.id) this.showAddress();
    else this.enter({ id: room, as: "saved" });
  }

  showAddress(): void {
    const entry = this.#entry.peek();
    if (entry) showFragment(raceFragment(entry));
  }
}

export const raceFragment = ({ id, as }: RaceEntry): string =>
  `race=${encodeURIComponent(id)}${as === "projector" ? "&projector" : ""}`;

export function linkedRace(): RaceEntry | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const id = fragment.get("race");
  return id ? { id, as: fragment.has("projector") ? "projector" : "player" } : undefined;
}

import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Engine } from "../../../engine/engine.ts";
import type { Mode } from "../../../engine/protocol.ts";
import type { GameTypes } from "../../play/open-game.ts";
import type { Deal } from "../../play/records.ts";

/** What a game gives the shell so that it can be raced. */
export type RaceRules<G extends GameTypes> = {
  /** The level most like `mode` at which a race is fair. */
  nearestLevel(mode: Mode): Mode;
  /** The choice of a level. */
  Level: ComponentType<{ mode: Signal<Mode> }>;
  /** A whole board, with nothing left for the first move to decide. */
  deal(engine: Engine<G>, mode: Mode): Promise<Deal>;
  /** Fetches what a board of this level needs, while the racers wait for the start. */
  prepare?(engine: Engine<G>, mode: Mode): Promise<unknown>;
  /** How every racer finds the board, where that is more than its setup. */
  opening?(engine: Engine<G>, setup: string): Deal;
  /** For a game that a move can lose. In a race that move is not made, and costs time. */
  loss?: {
    words(seconds: number): string;
    /** A move to make in its place. */
    mend(move: string): string | undefined;
  };
};

import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { sleep } from "../../engine/sleep.ts";
import { describeFailure } from "../i18n/translate.ts";
import { isAbort, say, type Text } from "../ui/messages.ts";
import type { GameTypes } from "./open-game.ts";

export type Hint<G extends GameTypes> = {
  where: Text;
  why: Text;
  /** What the drawing tells too. A small screen keeps it for screen readers alone. */
  aside?: Text;
  overlay: G["overlay"];
  /** What the third step plays. With none, the hint ends at its reason. */
  moves: string[];
  /** Makes those moves, where that takes more than playing them. */
  apply?: () => void;
  /** Milliseconds between those moves, where each should be seen. By default they come at once. */
  pace?: number;
  /** The engine's key for what it teaches, which the Record keeps. */
  skill?: string;
  /** The technique's name, above the reason. */
  title?: Text;
  /** Shown beside the reason, such as a link to a lesson. */
  extra?: () => ComponentChildren;
};

type HintSource<G extends GameTypes> = (signal: AbortSignal) => Promise<Hint<G>>;

type HintState<G extends GameTypes> =
  { step: "thinking" } | { step: "where" | "why"; hint: Hint<G> };

/** What the coach needs of the game on the board. */
type Pupil<G extends GameTypes> = {
  findHint: HintSource<G>;
  mayAsk(): boolean;
  onShown(hint: Hint<G>): void;
  play(move: string): boolean;
};

/** The hint in three steps: where to look, why, and then doing it. */
export class Coach<G extends GameTypes> {
  readonly #state = signal<HintState<G> | undefined>(undefined);
  readonly state: ReadonlySignal<HintState<G> | undefined> = this.#state;
  readonly #pupil: Pupil<G>;
  #asking: AbortController | undefined;

  constructor(pupil: Pupil<G>) {
    this.#pupil = pupil;
  }

  advance(): void {
    const state = this.#state.peek();
    if (state === undefined) void this.ask();
    else if (state.step === "where") this.#state.value = { ...state, step: "why" };
    else if (state.step === "why") void this.#apply(state.hint);
  }

  /** Starts a hint from `source`, for a game with more than one kind. */
  async ask(source = this.#pupil.findHint): Promise<void> {
    if (!this.#pupil.mayAsk()) return;
    this.dismiss();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    say(undefined);
    this.#state.value = { step: "thinking" };
    try {
      const hint = await source(signal);
      signal.throwIfAborted();
      this.#pupil.onShown(hint);
      this.#state.value = { step: "where", hint };
    } catch (thrown) {
      if (isAbort(thrown)) return;
      this.dismiss();
      say(() => describeFailure(thrown));
    }
  }

  dismiss(): void {
    this.#asking?.abort();
    this.#state.value = undefined;
  }

  async #apply({ moves, apply, pace }: Hint<G>): Promise<void> {
    this.dismiss();
    if (apply) return apply();
    for (const move of moves) {
      if (!this.#pupil.play(move)) return;
      if (pace === undefined) continue;
      // A move of the player's own, or another hint, dismisses the rest.
      this.#asking = new AbortController();
      const { signal } = this.#asking;
      await sleep(pace);
      if (signal.aborted) return;
    }
  }
}

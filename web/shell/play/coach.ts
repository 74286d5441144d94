import { signal } from "@preact/signals";
import type { GameTypes, Hint } from "../definition.ts";
import { describeFailure } from "../i18n/translate.ts";
import { isAbort, remark } from "../ui/messages.ts";
import type { GameController } from "./game-controller.ts";

export type Coaching<G extends GameTypes> =
  { step: "thinking" } | { step: "where" | "why"; hint: Hint<G> };

/** The hint in three steps: where to look, why, and then doing it. */
export class Coach<G extends GameTypes> {
  readonly state = signal<Coaching<G> | undefined>(undefined);
  readonly #controller: GameController<G>;
  #asking: AbortController | undefined;

  constructor(controller: GameController<G>) {
    this.#controller = controller;
  }

  advance(): void {
    const state = this.state.peek();
    if (state === undefined) void this.ask();
    else if (state.step === "where") this.state.value = { ...state, step: "why" };
    else if (state.step === "why") void this.#apply(state.hint);
  }

  /** Starts a hint from `source`, for a game with more than one kind. */
  async ask(source = this.#controller.definition.hint): Promise<void> {
    if (source === undefined || this.#controller.refusesHelp() || !this.#controller.isPlayersTurn)
      return;
    this.dismiss();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    remark.value = undefined;
    this.state.value = { step: "thinking" };
    try {
      const hint = await source(this.#controller, signal);
      signal.throwIfAborted();
      this.#controller.markAssisted();
      this.state.value = { step: "where", hint };
    } catch (thrown) {
      if (isAbort(thrown)) return;
      this.dismiss();
      remark.value = () => describeFailure(thrown);
    }
  }

  dismiss(): void {
    this.#asking?.abort();
    this.state.value = undefined;
  }

  async #apply({ moves, apply, pace }: Hint<G>): Promise<void> {
    this.dismiss();
    if (apply) return apply();
    for (const move of moves) {
      if (!this.#controller.play(move)) return;
      if (pace === undefined) continue;
      // A move of the player's own, or another hint, dismisses the rest.
      this.#asking = new AbortController();
      const { signal } = this.#asking;
      await new Promise((resume) => setTimeout(resume, pace));
      if (signal.aborted) return;
    }
  }
}

import { computed, signal } from "@preact/signals";
import { clamp } from "../../board/geometry.ts";
import type { GameTypes, Mark } from "../definition.ts";
import { warn } from "../ui/messages.ts";
import type { OpenGame } from "./open-game.ts";

export const SPEEDS = [1, 2, 4, 8] as const;

// A replay keeps the game's rhythm but not its long thinks. Moves without times get an even pace.
const LONGEST_PAUSE = 1200;
const EVEN_PAUSE = 400;

/** The replay viewer: a table of its own, so that looking back never changes the game. */
export class ReplayController<G extends GameTypes> {
  readonly game: OpenGame<G>;
  readonly marks = signal<readonly Mark<G>[]>([]);
  readonly isReviewing = signal(false);
  readonly isRunning = signal(false);
  readonly speed = signal<(typeof SPEEDS)[number]>(1);
  /** The marks of the move on the board. */
  readonly pages = computed(() =>
    this.marks.value.filter(
      ({ cursor, span = 1 }) => cursor <= this.cursor && this.cursor < cursor + span,
    ),
  );
  readonly chosenPage = signal<Mark<G> | undefined>(undefined);
  readonly mark = computed(
    () =>
      this.pages.value.find((mark) => mark === this.chosenPage.value) ?? this.pages.value.at(-1),
  );
  readonly #closing = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: OpenGame<G>) {
    this.game = game;
  }

  get cursor(): number {
    return this.game.record.value.cursor;
  }

  get length(): number {
    return this.game.record.value.moves.length;
  }

  async review(find: (signal: AbortSignal) => AsyncIterable<Mark<G>> | Iterable<Mark<G>>) {
    this.isReviewing.value = true;
    try {
      for await (const mark of find(this.#closing.signal)) {
        this.marks.value = [...this.marks.peek(), mark].sort((a, b) => a.cursor - b.cursor);
      }
    } catch (thrown) {
      warn(thrown);
    }
    this.isReviewing.value = false;
  }

  seek(cursor: number): void {
    this.pause();
    this.game.seek(clamp(cursor, 0, this.length));
  }

  run(): void {
    this.seek(this.cursor === this.length ? 0 : this.cursor);
    this.#scheduleStep();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isRunning.value = false;
  }

  close(): void {
    this.pause();
    this.#closing.abort();
    this.game.close();
  }

  #scheduleStep(): void {
    this.isRunning.value = this.cursor < this.length;
    if (!this.isRunning.value) return;
    const { times } = this.game.record.peek();
    const taken = (times[this.cursor] ?? 0) - (times[this.cursor - 1] ?? 0);
    const pause = taken > 0 ? Math.min(taken, LONGEST_PAUSE) : EVEN_PAUSE;
    this.#timer = setTimeout(() => {
      this.game.seek(this.cursor + 1);
      this.#scheduleStep();
    }, pause / this.speed.peek());
  }
}

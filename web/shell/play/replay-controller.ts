import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { clamp } from "../../board/geometry.ts";
import type { Text } from "../ui/messages.ts";
import { warn } from "../ui/messages.ts";
import type { GameTypes, OpenGame } from "./open-game.ts";

/** Something worth stopping at in a replay. Several at one move are pages, opened at the last. */
export type Mark<G extends GameTypes> = {
  /** The count of moves on the board when it shows: the move that it speaks of comes next. */
  cursor: number;
  /** For how many moves it shows, if more than one. */
  span?: number;
  tone: "mistake" | "doubt" | "good" | "step";
  text: Text;
  title?: Text;
  /** As in a Hint. */
  aside?: Text;
  extra?: () => ComponentChildren;
  overlay?: G["overlay"];
};

const SPEEDS = [1, 2, 4, 8] as const;

// A replay keeps the game's rhythm but not its long thinks. Moves without times get an even pace.
const LONGEST_PAUSE = 1200;
const EVEN_PAUSE = 400;

/** The replay viewer: a Record of its own, so that looking back never changes the game. */
export class ReplayController<G extends GameTypes> {
  readonly game: OpenGame<G>;
  readonly marks = signal<readonly Mark<G>[]>([]);
  /** Starts a review that has waited to be asked for. */
  readonly offeredReview = signal<(() => void) | undefined>(undefined);
  readonly isReviewing = signal(false);
  readonly isReviewed = signal(false);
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
    this.offeredReview.value = undefined;
    this.isReviewing.value = true;
    try {
      for await (const mark of find(this.#closing.signal)) {
        this.marks.value = [...this.marks.peek(), mark].sort((a, b) => a.cursor - b.cursor);
      }
      this.isReviewed.value = true;
    } catch (thrown) {
      warn(thrown);
    }
    this.isReviewing.value = false;
  }

  cycleSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  offerReview(start: () => void): void {
    this.offeredReview.value = start;
  }

  /** Marks what is known at once. */
  annotate(marks: Mark<G>[]): void {
    this.marks.value = marks;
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

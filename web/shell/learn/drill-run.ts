import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { sleep } from "../../engine/sleep.ts";
import type { Exercise } from "../play/learning.ts";
import type { GameTypes, OpenGame } from "../play/open-game.ts";
import { cue } from "../ui/feedback.ts";
import { say, warn } from "../ui/messages.ts";
import type { Drill, Judgement, Note } from "./course.ts";
import { t } from "./words.ts";

/** A reply in the same instant as the player's own move would go unseen. */
const REPLY_DELAY = 350;

export type Remark<G extends GameTypes> = Note<G> & { tone?: "hint" | "good" | "mistake" };

type Options = {
  holdsMoves: boolean;
  /** A lesson's example shows its solution from the start, and cannot be missed. */
  isExample: boolean;
  /** Called once: when the drill is solved, or first missed. */
  onEnd(isRight: boolean): void;
};

/** One drill on the board. A move is made at once, and taken back if the engine finds it wrong. */
export class DrillRun<G extends GameTypes> implements Exercise<G> {
  readonly game: OpenGame<G>;
  readonly drill: Drill<G>;
  readonly #options: Options;
  /** What was last said of a move. None before the first. */
  readonly #remark = signal<Remark<G> | undefined>(undefined);
  readonly remark: ReadonlySignal<Remark<G> | undefined> = this.#remark;
  readonly #isSolved = signal(false);
  readonly isSolved: ReadonlySignal<boolean> = this.#isSolved;
  /** While a lesson's frames are read, a stray tap must not count as a move. */
  readonly isBeingRead = signal(false);
  /** How many moves have not been judged yet. */
  readonly #unjudged = signal(0);
  #isRight: boolean | undefined;
  #isShown: boolean;
  #guide: Note<G>;
  #judging = Promise.resolve();
  /** Aborts the judging of moves that have been taken back. */
  #line = new AbortController();

  constructor(game: OpenGame<G>, drill: Drill<G>, options: Options) {
    this.game = game;
    this.drill = drill;
    this.#options = options;
    this.#isShown = options.isExample;
    this.#guide = drill.solution;
  }

  get isJudging(): boolean {
    return this.#unjudged.value > 0;
  }

  get takesMoves(): boolean {
    const { status, outcome } = this.game.frame.value;
    // Alone on a board, a quick player need not wait to hear that a move was right.
    const waits = this.isJudging && (this.#options.holdsMoves || outcome.seats > 1);
    return status === "playing" && !this.#isSolved.value && !waits && !this.isBeingRead.value;
  }

  play(move: string): void {
    const { game } = this;
    const { holdsMoves } = this.#options;
    if (!this.takesMoves) return;
    const { cursor } = game.record.peek();
    batch(() => {
      game.play(move, 0);
      say(undefined);
      this.#unjudged.value++;
      if (holdsMoves) game.seek(cursor);
    });
    const { signal } = this.#line;
    this.#judging = this.#judging.then(async () => {
      await this.#judge(cursor, signal);
      this.#unjudged.value--;
    });
  }

  noteHelp(): void {
    if (!this.#options.isExample) this.#end(false);
  }

  show(): void {
    if (this.#isSolved.peek()) return;
    this.noteHelp();
    this.#isShown = true;
    this.#remark.value = { ...this.#guide, tone: "hint" };
  }

  /** Says whether it was right at the first try. One that is left unsolved was not. */
  finish(): boolean {
    this.#end(false);
    return this.#isRight === true;
  }

  close(): void {
    this.#line.abort();
    this.game.close();
  }

  /** Of the move after `cursor`. */
  async #judge(cursor: number, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { moves, start } = this.game.record.peek();
    try {
      const judgement = await this.drill.judge(
        moves.slice(start, cursor),
        moves[cursor] ?? "",
        signal,
      );
      if (judgement.reply !== null) await sleep(REPLY_DELAY);
      signal.throwIfAborted();
      batch(() => this.#follow(judgement, cursor));
    } catch (thrown) {
      if (!signal.aborted) this.#goBackTo(cursor);
      warn(thrown);
    }
  }

  #follow({ ruling, reply, note, guide }: Judgement<G>, cursor: number): void {
    const { game } = this;
    if (ruling === "wrong") {
      this.#goBackTo(cursor);
      this.noteHelp();
      const text = () => `${note?.text()} ${this.#isShown ? t("learn.showAgain") : ""}`;
      this.#remark.value = note && { ...note, text, tone: "mistake" };
      cue("refused");
      return;
    }
    if (ruling === "solved" || this.#options.holdsMoves) this.#goBackTo(cursor + 1);
    // The best guess is right even where it meets a mine.
    if (game.frame.peek().status === "lost") game.seek(cursor);
    if (reply !== null) game.play(reply, 0);
    cue(ruling === "solved" ? "won" : "move");
    if (ruling === "right") this.#goOn(note, guide);
    if (ruling !== "solved") return;
    this.#end(true);
    this.#isSolved.value = true;
    const { conclusion } = this.drill;
    const verdict = this.#isRight ? "learn.solved" : "learn.solved.late";
    this.#remark.value = {
      text: () => `${t(verdict)} ${conclusion?.text() ?? ""}`.trim(),
      shown: conclusion?.shown,
      tone: "good",
    };
  }

  #goOn(note: Note<G> | undefined, guide = this.#guide): void {
    const progress = note ?? { text: () => t("learn.goOn") };
    this.#guide = guide;
    this.#remark.value = this.#isShown ? { ...guide, tone: "hint" } : { ...progress, tone: "good" };
  }

  #goBackTo(cursor: number): void {
    this.#line.abort();
    this.#line = new AbortController();
    this.game.seek(cursor);
  }

  #end(isRight: boolean): void {
    if (this.#isRight !== undefined) return;
    this.#isRight = isRight;
    this.#options.onEnd(isRight);
  }
}

import { signal } from "@preact/signals";
import { Memo } from "../memo.ts";

/** Milliseconds between two reports of a game that goes on. */
const PAUSE = 1000;
/** Characters of moves in one action, well within what a request may hold. */
const MOST_TEXT = 6000;

/** What the server will have once all that was sent has arrived. */
type Reported = { moves: string[]; penalties: number };

type Post = { send(from: number, moves: string[]): void; isBusy(): boolean };

/** Tells the server how the moves of one round differ from those that it was last told. */
export class Reporter {
  readonly penalties = signal(0);
  readonly #memo: Memo<Reported>;
  readonly #post: Post;
  #latest: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Tabs share `slot`, so that each goes on from what the other has reported. */
  constructor(slot: string, round: string, post: Post) {
    this.#memo = new Memo(`${slot}.moves`, round);
    this.#post = post;
    this.penalties.value = this.#reported.penalties;
  }

  get #reported(): Reported {
    return this.#memo.read() ?? { moves: [], penalties: 0 };
  }

  /** Soon. While the network is away they wait here, and then go together. */
  note(moves: string[]): void {
    this.#latest = moves;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#post.isBusy()) this.note(this.#latest);
      else this.report(this.#latest);
    }, PAUSE);
  }

  /** At once. `loss` is a move after them that would have lost the game. */
  report(moves: string[], loss?: string): void {
    const known = this.#reported;
    const all = loss === undefined ? moves : [...moves, loss];
    const differs = known.moves.findIndex((move, index) => move !== moves[index]);
    let from = differs === -1 ? known.moves.length : differs;
    this.#latest = moves;
    if (differs === -1 && from === all.length) return;

    do {
      const part = firstPart(all.slice(from));
      this.#post.send(from, part);
      from += part.length;
    } while (from < all.length);
    this.penalties.value = known.penalties + (loss === undefined ? 0 : 1);
    this.#memo.write({ moves, penalties: this.penalties.peek() });
  }

  /** After the server has refused some: the next report has all the moves. */
  startOver(): void {
    this.#memo.write({ ...this.#reported, moves: [] });
    this.note(this.#latest);
  }

  /** Sends what is still waiting. */
  close(): void {
    if (this.#timer !== undefined) this.report(this.#latest);
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

function firstPart(moves: string[]): string[] {
  let length = 0;
  const end = moves.findIndex((move) => {
    length += move.length + 3;
    return length > MOST_TEXT;
  });
  return end === -1 ? moves : moves.slice(0, Math.max(1, end));
}

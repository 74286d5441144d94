import type { GameRecord, Status } from "../../engine/protocol.ts";
import { isSameRevision, type Revision, randomId } from "./entry.ts";
import { saveGame } from "./library.ts";

export type Snapshot = {
  record: GameRecord;
  status: Status;
  measures: Record<string, number>;
  isMirror: boolean;
};

/** Saves one opening of one game, and keeps the revisions that tell it from other tabs' openings. */
export class Autosave {
  readonly #writer = randomId();
  readonly #base: Revision | undefined;
  #count = 0;
  #updated = Date.now();

  constructor(base?: Revision) {
    this.#base = base;
  }

  knows(revision: Revision): boolean {
    return revision.writer === this.#writer || isSameRevision(revision, this.#base);
  }

  /** Call before saving anything more than the time on the clock. */
  noteChange(): void {
    this.#count += 1;
    this.#updated = Date.now();
  }

  save({ record, status, measures, isMirror }: Snapshot): Promise<string> {
    const { id, game, level, cursor: moves, elapsed, assisted } = record;
    const facts = { id, game, level, status, moves, elapsed, assisted, measures };
    const own = { writer: this.#writer, count: this.#count };
    const revision = this.#count === 0 ? (this.#base ?? own) : own;
    const entry = { ...facts, updated: this.#updated, revision };
    return saveGame({ entry, record, base: this.#base, isMirror });
  }
}

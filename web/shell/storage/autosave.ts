import type { GameRecord } from "../../engine/protocol.ts";
import { type Entry, type Result, randomId } from "./entry.ts";
import { idOf } from "./released.ts";
import { includes, nextRevision, type Revision } from "./revision.ts";
import { saveGame } from "./saving.ts";

/** What an entry has that its Record does not tell. */
export type Summary = Pick<Entry, "origin" | "board" | "status" | "reason" | "measures">;

/** Kinds of game that the site can supply again. The others are listed before the first move. */
const SUPPLIED = ["dealt", "daily", "lesson"];

/** Saves one opening of one game, and keeps the revision that tells it from other tabs' openings. */
export class Autosave {
  readonly #writer = randomId();
  readonly #results: Result[] = [];
  #revision: Revision;
  #updated: number;
  #isPlayed: boolean;
  #isListed: boolean;

  constructor(saved?: Entry) {
    this.#revision = saved?.revision ?? nextRevision(this.#writer);
    this.#updated = saved?.updated ?? Date.now();
    this.#isPlayed = saved?.played ?? false;
    this.#isListed = saved?.listed ?? false;
  }

  get isPlayed(): boolean {
    return this.#isPlayed;
  }

  get updated(): number {
    return this.#updated;
  }

  /** The id under which this opening goes on, should another tab change the game too. */
  copyId(origin: Entry["origin"]): string {
    return idOf(origin, this.#writer);
  }

  /** Whether this opening has every change of `stored`. */
  knows(stored: Entry): boolean {
    return includes(this.#revision, stored.revision);
  }

  /** Call before saving anything more than the time on the clock. */
  noteChange(isByPlayer: boolean): void {
    this.#revision = nextRevision(this.#writer, this.#revision);
    this.#updated = Date.now();
    this.#isPlayed ||= isByPlayer;
  }

  addResult(result: Result): void {
    this.#results.push(result);
  }

  save(record: GameRecord, summary: Summary): Promise<void> {
    const { id, game, level, mode, cursor: moves, elapsed, help, assisted, ended } = record;
    const { kind, earlier } = summary.origin;
    this.#isListed ||= this.#isPlayed || (!SUPPLIED.includes(kind) && earlier === undefined);
    const entry: Entry = {
      ...{ id, game, level, mode, moves, elapsed, help, assisted, ended },
      ...summary,
      played: this.#isPlayed,
      listed: this.#isListed,
      updated: this.#updated,
      revision: this.#revision,
    };
    return saveGame({ entry, record, writer: this.#writer, results: [...this.#results] });
  }
}

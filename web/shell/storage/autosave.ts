import type { GameRecord, Help } from "../../engine/protocol.ts";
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
  readonly #results: Result[] = [];
  #writer = randomId();
  /** As of the last change, so that `updated` tells a Result whether the help came before it. */
  #help: Help[] | undefined;
  #revision: Revision;
  #updated: number;
  #isPlayed: boolean;
  #isListed: boolean;

  constructor(saved?: Entry) {
    this.#revision = saved?.revision ?? nextRevision(this.#writer);
    this.#updated = saved?.updated ?? Date.now();
    this.#help = saved?.help;
    this.#isPlayed = saved?.played ?? false;
    this.#isListed = saved?.listed ?? false;
  }

  get isPlayed(): boolean {
    return this.#isPlayed;
  }

  get isListed(): boolean {
    return this.#isListed;
  }

  get updated(): number {
    return this.#updated;
  }

  /** The id under which this opening goes on, should another tab change the game too. */
  copyId(origin: Entry["origin"]): string {
    return idOf(origin, this.#writer);
  }

  /** Once the game goes on under `copyId`. Another tab may change the copy too, which takes a new one. */
  renewCopyId(): void {
    this.#writer = randomId();
  }

  /** Whether this opening has every change of `stored`. */
  knows(stored: Entry): boolean {
    return includes(this.#revision, stored.revision);
  }

  /** Call before saving anything more than the time on the clock. */
  noteChange(isByPlayer: boolean): void {
    this.#revision = nextRevision(this.#writer, this.#revision);
    this.#updated = Date.now();
    this.#help = undefined;
    this.#isPlayed ||= isByPlayer;
  }

  addResult(result: Result): void {
    this.#results.push(result);
  }

  save(record: GameRecord, summary: Summary): Promise<void> {
    const { id, game, level, mode, cursor: moves, elapsed, assisted, ended } = record;
    this.#help ??= record.help;
    const { kind, earlier } = summary.origin;
    this.#isListed ||= this.#isPlayed || (!SUPPLIED.includes(kind) && earlier === undefined);
    const entry: Entry = {
      ...{ id, game, level, mode, moves, elapsed, help: this.#help, assisted, ended },
      ...summary,
      ...(record.players.some(Boolean) && { players: record.players }),
      played: this.#isPlayed,
      listed: this.#isListed,
      updated: this.#updated,
      revision: this.#revision,
    };
    return saveGame({ entry, record, writer: this.#writer, results: [...this.#results] });
  }
}

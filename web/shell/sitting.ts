import type { Engine } from "../engine/engine.ts";
import type { Status } from "../engine/protocol.ts";
import { Clock } from "./clock.ts";
import type { GameDefinition, GameTypes } from "./definition.ts";
import { t } from "./i18n.ts";
import { warn, warning } from "./notices.ts";
import { Autosave } from "./storage/autosave.ts";
import { setBookmark } from "./storage/bookmark.ts";
import type { Revision } from "./storage/entry.ts";
import { loadGame } from "./storage/library.ts";
import { Table } from "./table.ts";

/** One game as the player sits at it: its table, with a clock and saving. */
export class Sitting<G extends GameTypes> {
  readonly table: Table<G>;
  readonly clock: Clock;
  readonly #game: GameDefinition<G>;
  readonly #engine: Engine<G>;
  readonly #autosave: Autosave;
  #isOpen = true;
  #hasWarned = false;

  constructor(game: GameDefinition<G>, engine: Engine<G>, record: unknown, base?: Revision) {
    this.#game = game;
    this.#engine = engine;
    this.table = new Table(engine, record);
    this.clock = new Clock(this.table.record.peek().elapsed);
    this.#autosave = new Autosave(base);
  }

  get id(): string {
    return this.table.record.peek().id;
  }

  /** Only a game that a server keeps has one. */
  get fragment(): string | undefined {
    return this.#game.remoteFragment?.(this.id);
  }

  get isUnderWay(): boolean {
    const { table } = this;
    const hasStarted = this.#game.hasStarted?.(table) ?? table.record.value.moves.length > 0;
    return hasStarted && table.frame.value.status === "playing";
  }

  get standing(): Status {
    return this.#game.standing?.(this.table) ?? this.table.frame.value.status;
  }

  saveChange(): void {
    this.#autosave.noteChange();
    this.#save();
  }

  saveClock(): void {
    if (this.clock.elapsed !== this.table.record.peek().elapsed) this.#save();
  }

  /** Whether another tab has played on in this game. */
  async isOutdated(): Promise<boolean> {
    if (this.fragment !== undefined) return false;
    const stored = (await loadGame(this.id))?.entry?.revision;
    return stored !== undefined && !this.#autosave.knows(stored);
  }

  close(): void {
    this.saveClock();
    this.#isOpen = false;
    this.table.close();
  }

  #save(): void {
    const { table } = this;
    table.note({ elapsed: this.clock.elapsed });
    const status = this.standing;
    const measures = (status !== "playing" && this.#game.measures?.(table, this.#engine)) || {};
    this.#autosave
      .save({
        record: table.record.peek(),
        status,
        measures,
        isMirror: this.fragment !== undefined,
      })
      .then(
        (id) => this.#adopt(id),
        (thrown: unknown) => {
          if (!this.#hasWarned) warn(thrown);
          this.#hasWarned = true;
        },
      );
  }

  #adopt(id: string): void {
    if (id === this.id || !this.#isOpen) return;
    this.table.note({ id });
    setBookmark(this.#game.id, id);
    warning.value = () => t("warning.forked");
  }
}

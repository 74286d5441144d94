import type { Engine } from "../../engine/engine.ts";
import type { Status } from "../../engine/protocol.ts";
import type { GameDefinition, GameTypes } from "../definition.ts";
import { t } from "../i18n/translate.ts";
import { Autosave } from "../storage/autosave.ts";
import { setBookmark } from "../storage/bookmark.ts";
import type { Revision } from "../storage/entry.ts";
import { loadGame } from "../storage/library.ts";
import { warn, warning } from "../ui/messages.ts";
import { Clock } from "./clock.ts";
import { OpenGame } from "./open-game.ts";

/** One game as the player sits at it: its table, with a clock and saving. */
export class ActiveGame<G extends GameTypes> {
  readonly game: OpenGame<G>;
  readonly clock: Clock;
  readonly #definition: GameDefinition<G>;
  readonly #engine: Engine<G>;
  readonly #autosave: Autosave;
  #isOpen = true;
  #hasWarned = false;

  constructor(definition: GameDefinition<G>, engine: Engine<G>, record: unknown, base?: Revision) {
    this.#definition = definition;
    this.#engine = engine;
    this.game = new OpenGame(engine, record);
    this.clock = new Clock(this.game.record.peek().elapsed);
    this.#autosave = new Autosave(base);
  }

  get id(): string {
    return this.game.record.peek().id;
  }

  /** Only a game that a server keeps has one. */
  get fragment(): string | undefined {
    return this.#definition.remoteFragment?.(this.id);
  }

  get isUnderWay(): boolean {
    const { game } = this;
    const hasStarted = this.#definition.hasStarted?.(game) ?? game.record.value.moves.length > 0;
    return hasStarted && game.frame.value.status === "playing";
  }

  get standing(): Status {
    return this.#definition.standing?.(this.game) ?? this.game.frame.value.status;
  }

  saveChange(): void {
    this.#autosave.noteChange();
    this.#save();
  }

  saveClock(): void {
    if (this.clock.elapsed !== this.game.record.peek().elapsed) this.#save();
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
    this.game.close();
  }

  #save(): void {
    const { game } = this;
    game.note({ elapsed: this.clock.elapsed });
    const status = this.standing;
    const measures =
      (status !== "playing" && this.#definition.measures?.(game, this.#engine)) || {};
    this.#autosave
      .save({
        record: game.record.peek(),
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
    this.game.note({ id });
    setBookmark(this.#definition.id, id);
    warning.value = () => t("warning.forked");
  }
}

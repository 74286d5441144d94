import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import type {
  FrameReply,
  GameRecord,
  Origin,
  Outcome,
  Position,
  Protocol,
  Status,
} from "../../engine/protocol.ts";

/** A game's Protocol, and what its board is given to draw a hint or a review mark. */
export type GameTypes = Protocol & { overlay: unknown };

/** A hint or a mark on the board. At "where" only the place to look may show. */
export type Shown<G extends GameTypes> = { overlay: G["overlay"]; step: "where" | "why" };

/** All that is drawn of a game. Cells that a move leaves alone keep their identity. */
export type Frame<P extends Protocol> = {
  width: number;
  height: number;
  cells: readonly P["cell"][];
  summary: P["summary"];
  status: Status;
  outcome: Outcome;
};

/** The fields of a Record that have no bearing on the board. */
type Notes = Omit<GameRecord, "game" | "setup" | "moves" | "cursor" | "ending">;

const DEALT: Origin = { kind: "dealt" };

/** One Record, open in the engine. It neither saves nor keeps time. */
export class OpenGame<P extends Protocol> {
  readonly #engine: Engine<P>;
  readonly #record: Signal<GameRecord>;
  readonly #frame: Signal<Frame<P>>;
  #handle: number;

  // These seldom change, so what reads only them is not drawn again at every move.
  readonly mode = computed(() => this.#record.value.mode);
  readonly origin = computed(() => this.#record.value.origin ?? DEALT);
  readonly isAssisted = computed(() => this.#record.value.assisted);
  readonly isOver = computed(() => this.#frame.value.status !== "playing");
  readonly isAtStart = computed(() => this.#record.value.cursor <= this.#record.value.start);
  readonly isAtEnd = computed(() => this.#record.value.cursor === this.#record.value.moves.length);

  /** Throws the engine's Failure if `record` is not a sound Record of this game. */
  constructor(engine: Engine<P>, record: unknown) {
    const { handle, record: checked, ...frame } = engine.open(record);
    this.#engine = engine;
    this.#handle = handle;
    this.#record = signal(checked);
    this.#frame = signal(frame);
  }

  get record(): ReadonlySignal<GameRecord> {
    return this.#record;
  }

  get frame(): ReadonlySignal<Frame<P>> {
    return this.#frame;
  }

  get position(): Position {
    const { setup, moves, cursor } = this.#record.value;
    return { setup, moves: moves.slice(0, cursor) };
  }

  /** Throws the engine's Failure, and changes nothing, if the move is refused. */
  play(move: string, time: number): void {
    const reply = this.#engine.play(this.#handle, move);
    const { moves, times, cursor } = this.#record.peek();
    this.#update(reply, {
      moves: [...moves.slice(0, cursor), reply.move],
      times: [...times.slice(0, cursor), time],
      cursor: cursor + 1,
    });
  }

  seek(cursor: number): void {
    this.#update(this.#engine.seek(this.#handle, cursor), { cursor });
  }

  /** Changes what the engine must judge anew, as when a minefield gains its mines. */
  amend(changes: Partial<GameRecord>): void {
    // They may be a megabyte, which the engine need not read again.
    const { annotations, ...judged } = { ...this.#record.peek(), ...changes };
    const { handle, record, ...frame } = this.#engine.open(judged);
    this.close();
    this.#handle = handle;
    batch(() => {
      this.#record.value = { ...record, ...(annotations && { annotations }) };
      this.#frame.value = frame;
    });
  }

  note(changes: Partial<Notes>): void {
    this.#record.value = { ...this.#record.peek(), ...changes };
  }

  close(): void {
    this.#engine.close(this.#handle);
  }

  #update(
    { changes, status, outcome, summary }: FrameReply<P, "seek">,
    record: Partial<GameRecord>,
  ): void {
    const cells = [...this.#frame.peek().cells];
    for (const [index, cell] of changes) cells[index] = cell;
    batch(() => {
      this.#record.value = { ...this.#record.peek(), ...record };
      this.#frame.value = { ...this.#frame.peek(), cells, status, outcome, summary };
    });
  }
}

import { batch } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import type { GameRecord, Help, Origin, Status } from "../../engine/protocol.ts";
import { Autosave } from "../storage/autosave.ts";
import { boardOf, type Entry, GIVEN_UP, resultIdOf } from "../storage/entry.ts";
import { type HelpKind, hasHelp, helpOf, withBoardHelp } from "../storage/help.ts";
import { listGamesOn, loadGame } from "../storage/library.ts";
import { levelOf } from "../storage/released.ts";
import { Clock } from "./clock.ts";
import type { GameTypes, OpenGame } from "./open-game.ts";
import type { Deal } from "./records.ts";
import { type GameRules, roomFragment } from "./rules.ts";

/** The game that the player is at: an open Record with a clock, saving, its help and its Result. */
export class ActiveGame<G extends GameTypes> {
  readonly game: OpenGame<G>;
  readonly clock: Clock;
  readonly #rules: GameRules<G>;
  readonly #engine: Engine<G>;
  readonly #autosave: Autosave;
  readonly isFromStorage: boolean;
  #saving = Promise.resolve();

  constructor(rules: GameRules<G>, engine: Engine<G>, game: OpenGame<G>, saved?: Entry) {
    this.#rules = rules;
    this.#engine = engine;
    this.game = game;
    this.clock = new Clock(this.#record.elapsed);
    this.#autosave = new Autosave(saved);
    this.isFromStorage = saved !== undefined;
    // A game that comes finished has had its Result, or is someone else's.
    if (game.isOver.peek()) this.#noteEnd();
    else if (saved?.ended) game.note({ ended: true });
  }

  get #record(): GameRecord {
    return this.game.record.peek();
  }

  get id(): string {
    return this.#record.id;
  }

  get copyId(): string {
    return this.#autosave.copyId(this.origin);
  }

  get origin(): Origin {
    return this.game.origin.value;
  }

  get isPlayed(): boolean {
    return this.#autosave.isPlayed;
  }

  get isRemote(): boolean {
    return roomFragment(this.origin) !== undefined;
  }

  /** How the game stands for the player: lost, where another seat has won. */
  get status(): Status {
    const { status, outcome } = this.game.frame.value;
    const seat = this.#rules.seatOf?.(this.game) ?? outcome.winner;
    return status === "won" && seat !== outcome.winner ? "lost" : status;
  }

  get isOthersTurn(): boolean {
    const { turn } = this.game.frame.value.outcome;
    const seat = this.#rules.seatOf?.(this.game) ?? turn;
    return turn !== null && (turn !== seat || this.#rules.isWaiting?.() === true);
  }

  /** Looking back from the end takes no time. A room has the server's clock. */
  get isUnderWay(): boolean {
    const { game } = this;
    const { moves, start, ended } = game.record.value;
    const hasStarted = this.#rules.hasStarted?.(game) ?? moves.length > start;
    const isLookingBack = ended && !game.isAtEnd.value;
    return hasStarted && !game.isOver.value && !isLookingBack && !this.isRemote;
  }

  get #board(): string | null {
    const { game, setup } = this.#record;
    return this.#rules.hasBoard?.(this.game) === false ? null : boardOf(game, setup);
  }

  get #reason(): string | null {
    const { moves, cursor } = this.#record;
    const { reason } = this.game.frame.peek().outcome;
    return reason !== null && this.#rules.givesUp?.(moves[cursor - 1] ?? "") ? GIVEN_UP : reason;
  }

  /**
   * Throws the engine's Failure, and changes nothing, if the move is refused. With `mayLose` off, a
   * move that would lose is not made, and gives false.
   */
  play(move: string, mayLose = true): boolean {
    const { game, clock } = this;
    const { cursor, start, help, ended, moves, times } = this.#record;
    const isByPlayer = !this.isOthersTurn;
    const time = clock.elapsed;
    return batch(() => {
      game.play(move, time);
      if (!mayLose && this.status === "lost") {
        game.amend({ moves, times, cursor });
        return false;
      }
      // An opening move of the computer's is nothing to undo.
      if (!isByPlayer && cursor === start) game.note({ start: cursor + 1 });
      if (ended && help.some(({ kind }) => kind !== "seen")) game.note({ assisted: true });
      if (game.isOver.peek()) {
        clock.stop(time);
        this.#fileResult();
      }
      this.#change(isByPlayer);
      return true;
    });
  }

  /** Undoes or redoes up to the player's next turn. Says whether there was one to go to. */
  step(direction: 1 | -1): boolean {
    const { game } = this;
    const { cursor: from, start, moves, help } = this.#record;
    const canGoOn = () =>
      direction < 0 ? this.#record.cursor > start : this.#record.cursor < moves.length;
    return batch(() => {
      if (!canGoOn()) return false;
      const wasLost = this.status === "lost";
      do game.seek(this.#record.cursor + direction);
      while (this.isOthersTurn && canGoOn());
      // Left to move at the start, the computer would play over all that could be redone.
      if (direction < 0 && this.isOthersTurn) {
        game.seek(from);
        return false;
      }
      if (wasLost && !hasHelp(help, "undo")) this.#addHelp(helpOf("undo", from));
      if (game.isOver.peek()) this.#noteEnd();
      this.#change(true);
      return true;
    });
  }

  /** Changes the setup or, for a room, whatever the server has told. */
  amend(changes: Partial<GameRecord>): void {
    batch(() => {
      this.game.amend(changes);
      const isPlayers = this.origin.kind !== "watched";
      if (changes.elapsed !== undefined) this.clock.stop(changes.elapsed);
      if (this.game.isOver.peek() && this.origin.kind === "room") this.#fileResult();
      this.#change(isPlayers);
    });
  }

  annotate(annotations: string): void {
    this.game.note({ annotations });
    this.#change(true);
  }

  /** Says whether it is news. */
  takeHelp(kind: HelpKind, skill?: string): boolean {
    const { help, cursor, ended } = this.#record;
    const isKnown = help.some((taken) => taken.kind === kind && taken.move === cursor);
    // An untouched game can only have it from another on its board.
    if (isKnown && (this.isPlayed || ended)) return false;
    if (!isKnown) this.#addHelp(helpOf(kind, cursor, skill));
    this.#change(!ended);
    return true;
  }

  /** Takes over what the player's other games on this board mean for this one. */
  async recallBoard(): Promise<void> {
    const board = this.#board;
    const entries = board === null ? [] : await listGamesOn(board);
    const { help, mode, game, ended } = this.#record;
    const all = withBoardHelp(
      help,
      entries.flatMap((entry) => entry.help),
    );
    this.#addHelp(...all.slice(help.length));
    if (ended || all.length > 0) return;
    const attempts = entries.filter(
      (entry) => entry.played && entry.help.length === 0 && resultIdOf(entry) !== resultIdOf(this),
    );
    // Or else a board could be worked out in one game, and written down in another for a best time.
    const spent = attempts.reduce((sum, { elapsed }) => sum + elapsed, 0);
    if (this.#rules.hidesAnswer) {
      if (spent > (this.origin.earlier ?? 0))
        this.game.note({ origin: { ...this.origin, earlier: spent } });
    } else if (attempts.some(({ updated }) => updated > this.#autosave.updated)) {
      const known = { ...mode, known: true };
      this.game.note({ mode: known, level: levelOf(game, known) });
    }
  }

  /** Says whether there was more to it. */
  async completeMode(): Promise<boolean> {
    const found = await this.#rules.modeBySearch?.(this.game, this.#engine);
    if (found === undefined) return false;
    const mode = { ...this.#record.mode, ...found };
    this.game.note({ mode, level: levelOf(this.#record.game, mode) });
    return true;
  }

  /** The same board from its start. What the player has learned of it comes along. */
  restartDeal(): Deal {
    const { setup, mode, players, moves, start, help, ended } = this.#record;
    const { original: _, earlier = 0, ...own } = this.origin;
    const origin: Origin = own.kind === "race" ? { kind: "link" } : own;
    const hasBoard = this.#board !== null;
    const given = help.filter(({ kind }) => kind === "given" && hasBoard);
    const deal = { setup, mode, players, moves: moves.slice(0, start), start };
    const { help: more = [], ...changes } = this.#rules.restart?.(this.game) ?? {};
    const kept = withBoardHelp([...given, ...more], hasBoard || !ended ? help : []);

    const keepsTime = hasBoard && this.#rules.hidesAnswer && kept.length === 0;
    const time = keepsTime ? earlier + this.clock.elapsed : 0;
    return { ...deal, ...changes, help: kept, origin: { ...origin, earlier: time } };
  }

  /** Moves to the copy, if a save has had to make one. Says whether it has. */
  async followCopy(): Promise<boolean> {
    await this.#saving;
    const { copyId } = this;
    const copy = copyId === this.id ? undefined : (await loadGame(copyId))?.entry;
    if (copy === undefined || copy.id === this.id) return false;
    this.game.note({ id: copy.id, origin: copy.origin });
    this.#autosave.renewCopyId();
    // While the database is full, only this save settles which version is the copy.
    this.save();
    return true;
  }

  /** Takes up what another tab has stored, unless that is more than its clock: then gives false. */
  catchUp(stored: Entry): boolean {
    if (!this.#autosave.knows(stored)) return false;
    this.clock.advanceTo(stored.elapsed);
    return true;
  }

  saveClock(): void {
    if (this.clock.elapsed !== this.#record.elapsed) this.save();
  }

  /** Before a reload, maybe. Another tab may have discarded an untouched board that it showed too. */
  saveOnLeaving(): void {
    if (this.#autosave.isListed) this.saveClock();
    else this.save();
  }

  save(): void {
    const { game, origin, status } = this;
    game.note({ elapsed: this.clock.elapsed });
    const summary = {
      origin,
      status,
      board: this.#board,
      reason: this.#reason,
      measures: this.#measures(),
    };
    this.#saving = this.#autosave.save(this.#record, summary);
  }

  #change(isByPlayer: boolean): void {
    this.#autosave.noteChange(isByPlayer);
    this.save();
  }

  #measures(): Record<string, number> {
    return (this.game.isOver.peek() && this.#rules.measures?.(this.game, this.#engine)) || {};
  }

  /** Help after the end makes no game assisted, until play goes on. */
  #addHelp(...more: Help[]): void {
    const { help, assisted, ended } = this.#record;
    if (more.length > 0) this.game.note({ help: [...help, ...more], assisted: assisted || !ended });
  }

  #noteEnd(): void {
    const { help, cursor } = this.#record;
    this.game.note({ ended: true });
    const isSeen = this.#rules.hidesAnswer && this.#board !== null;
    if (isSeen && !hasHelp(help, "seen")) this.#addHelp(helpOf("seen", cursor));
  }

  /** The first end is the Result. A later win can still solve a day's challenge. */
  #fileResult(): void {
    const { origin, status } = this;
    const reason = this.#reason;
    const { id, game, mode, help, ended } = this.#record;
    this.#noteEnd();
    const isLate = ended && status === "won" && reason !== GIVEN_UP && origin.day !== undefined;
    const counts = (!ended || isLate) && this.#rules.hasResult?.(this.game) !== false;
    if (!counts || status === "playing") return;
    const resultId = resultIdOf({ id, origin });
    this.#autosave.addResult({
      ...(isLate ? { id: `${resultId}/late`, late: true } : { id: resultId }),
      ...{ game, mode, origin, help, status, board: this.#board, measures: this.#measures() },
      reason,
      elapsed: this.clock.elapsed + (origin.earlier ?? 0),
      at: Date.now(),
    });
  }
}

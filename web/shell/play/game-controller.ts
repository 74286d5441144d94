import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import type { GameRecord, Status } from "../../engine/protocol.ts";
import type { Deal, GameDefinition, GameTypes, Mark, MenuItem } from "../definition.ts";
import type { Day } from "../i18n/days.ts";
import { describeFailure, t } from "../i18n/translate.ts";
import { dayOfGame } from "../progress/daily/challenges.ts";
import { setBookmark } from "../storage/bookmark.ts";
import { siblingId } from "../storage/entry.ts";
import { deleteGame } from "../storage/library.ts";
import { askNowAndThen } from "../storage/persistence.ts";
import { cue } from "../ui/feedback.ts";
import { announce, remark, warn } from "../ui/messages.ts";
import type { ActiveGame } from "./active-game.ts";
import { Coach } from "./coach.ts";
import { GameLoader } from "./game-loader.ts";
import { showFragment } from "./links.ts";
import { OpenGame } from "./open-game.ts";
import { recordOf } from "./records.ts";
import { ReplayController } from "./replay-controller.ts";

export type OpenSheet<G extends GameTypes> = Omit<Extract<MenuItem<G>, { Sheet: unknown }>, "icon">;

/** A game's page: the game in play, and all that the player can do with it. */
export class GameController<G extends GameTypes> {
  readonly definition: GameDefinition<G>;
  readonly engine: Engine<G>;
  readonly coach: Coach<G> = new Coach(this);
  readonly replay = signal<ReplayController<G> | undefined>(undefined);
  readonly sheet = signal<OpenSheet<G> | undefined>(undefined);
  readonly isPaused = signal(false);
  readonly isDealing = signal(false);
  readonly isResultOpen = signal(false);
  readonly #dealer: GameLoader<G>;
  readonly #sitting: Signal<ActiveGame<G>>;
  readonly #isPageVisible = signal(!document.hidden);
  readonly #isPlayersTurn = computed(
    () => this.canPlay && this.definition.isPlayersTurn?.(this.game) !== false,
  );
  readonly #isClockRunning = computed(
    () => this.#sitting.value.isUnderWay && this.#isPageVisible.value && this.isLive,
  );
  #dealing = new AbortController();
  #leaving = new AbortController();
  /** A generated game is not worth a place in the list until a move is made in it. */
  #disposable: ActiveGame<G> | undefined;

  private constructor(dealer: GameLoader<G>, sitting: ActiveGame<G>) {
    this.definition = dealer.definition;
    this.engine = dealer.engine;
    this.#dealer = dealer;
    this.#sitting = signal(sitting);
    this.#seated();
    effect(() => this.#keepTime());
    document.addEventListener("visibilitychange", () => void this.#onVisibility());
    addEventListener("pagehide", () => this.#sitting.peek().saveClock());
    addEventListener("hashchange", () => void this.#followLink());
    this.definition.attach?.(this);
  }

  static async begin<G extends GameTypes>(
    definition: GameDefinition<G>,
    engine: Engine<G>,
    bookmark?: string,
  ) {
    const dealer = new GameLoader(definition, engine);
    return new GameController(dealer, await dealer.onArrival(bookmark));
  }

  get game(): OpenGame<G> {
    return this.#sitting.value.game;
  }

  get elapsed(): number {
    return this.#sitting.value.clock.elapsed;
  }

  get isClockRunning(): boolean {
    return this.#isClockRunning.value;
  }

  get standing(): Status {
    return this.#sitting.value.standing;
  }

  /** The day whose challenge this game is. */
  get day(): Day | undefined {
    return dayOfGame(this.#sitting.value.id);
  }

  /** Whether a server keeps the game, so that only it can change the moves. */
  get isRemote(): boolean {
    return this.#sitting.value.fragment !== undefined;
  }

  /** Whether the board is in view and is the player's own. */
  get isLive(): boolean {
    return this.replay.value === undefined && !this.isPaused.value;
  }

  get canPlay(): boolean {
    return this.isLive && !this.game.isOver.value;
  }

  get isPlayersTurn(): boolean {
    return this.#isPlayersTurn.value;
  }

  /** Aborts when the board changes. Give it to whatever is asked about this position. */
  get whileHere(): AbortSignal {
    return this.#leaving.signal;
  }

  /** Plays a move, or throws the engine's Failure. */
  playOrThrow(move: string): void {
    const { game, clock } = this.#sitting.peek();
    const time = clock.elapsed;
    batch(() => {
      game.play(move, time);
      if (game.frame.peek().status !== "playing") clock.stop(time);
      this.#changed();
    });
    cue(this.standing === "playing" ? "move" : this.standing);
    if (this.standing !== "playing") askNowAndThen();
  }

  /** Plays a move, or says under the board why it is refused. */
  play(move: string): boolean {
    if (!this.isLive) return false;
    try {
      this.playOrThrow(move);
      return true;
    } catch (thrown) {
      this.refuse(thrown);
      return false;
    }
  }

  refuse(thrown: unknown): void {
    remark.value = () => describeFailure(thrown);
    cue("refused");
  }

  undo(): void {
    this.#step(-1);
  }

  redo(): void {
    this.#step(1);
  }

  amend(changes: Partial<GameRecord>): void {
    batch(() => {
      this.game.amend(changes);
      this.#changed();
    });
  }

  /** Says so, and gives true, if help must wait for the end of the game. */
  refusesHelp(): boolean {
    const refuses = this.isRemote && this.standing === "playing";
    if (refuses) remark.value = () => t("hint.off");
    return refuses;
  }

  markAssisted(): void {
    if (this.game.record.peek().assisted) return;
    this.game.note({ assisted: true });
    this.#sitting.peek().saveChange();
  }

  /** Starts `deal` and keeps the earlier game in the list, or throws the engine's Failure. */
  start(deal: Deal): void {
    this.#sit(this.#dealer.fromDeal(deal));
  }

  /** Starts what `deal` makes: by default, what the player's preferences ask for. */
  async newGame(deal: GameDefinition<G>["deal"] = this.definition.deal): Promise<void> {
    this.#dealing.abort();
    this.#dealing = new AbortController();
    const { signal } = this.#dealing;
    this.isDealing.value = true;
    try {
      const dealt = await deal(this.engine, signal, this.game);
      signal.throwIfAborted();
      this.start(dealt);
      this.#disposable = this.#sitting.peek();
    } catch (thrown) {
      if (!signal.aborted) this.isDealing.value = false;
      warn(thrown, "newGame");
    }
  }

  restart(): void {
    const { id, setup, level, players, moves } = this.game.record.peek();
    if (moves.length === 0) return;
    const deal = this.definition.retry?.(this.game) ?? { setup, level, players };
    this.start({ ...deal, id: siblingId(id) });
  }

  async playDaily(day: Day): Promise<void> {
    if (day === this.day) return;
    await this.#dealer.fromDaily(day).then(
      (sitting) => this.#sit(sitting),
      (thrown: unknown) => warn(thrown, "newGame"),
    );
  }

  async resume(id: string): Promise<void> {
    const sitting = await this.#dealer.fromSave(id);
    if (sitting) this.#sit(sitting);
  }

  /** Opens the replay viewer on the moves so far, with the game's review of them. */
  review(): void {
    if (this.refusesHelp()) return;
    const { times, cursor, ...rest } = this.game.record.peek();
    const record = { ...rest, ...this.game.position, times: times.slice(0, cursor), cursor };
    const replay = this.#openReplay({ ...record, cursor: 0 });
    const { review } = this.definition;
    if (review === undefined) return;
    // In an unfinished game a review tells as much as a hint.
    if (this.game.frame.peek().status === "playing") this.markAssisted();
    void replay.review((signal) => review(record, this.engine, signal));
  }

  /** Opens the replay viewer on other moves than the player's, such as a solution. */
  watch(deal: Deal, marks: Mark<G>[] = [], cursor = 0): ReplayController<G> {
    const replay = this.#openReplay({ ...recordOf(this.definition.id, deal), cursor });
    replay.marks.value = marks;
    return replay;
  }

  closeReplay(): void {
    this.replay.peek()?.close();
    this.replay.value = undefined;
  }

  #step(direction: 1 | -1): void {
    const { game } = this;
    const next = () => game.record.peek().cursor + direction;
    const canStep = () => next() >= 0 && next() <= game.record.peek().moves.length;
    if (!this.isLive || this.isRemote || !canStep()) return;
    batch(() => {
      // A loss has shown what was hidden.
      if (this.standing === "lost") game.note({ assisted: true });
      do game.seek(next());
      while (canStep() && this.definition.isPlayersTurn?.(game) === false);
      this.#changed();
    });
    announce(
      t(direction < 0 ? "said.undone" : "said.redone", { count: game.record.peek().cursor }),
    );
  }

  #openReplay(record: unknown): ReplayController<G> {
    const replay = new ReplayController(new OpenGame(this.engine, record));
    this.closeReplay();
    this.coach.dismiss();
    this.isPaused.value = false;
    this.replay.value = replay;
    return replay;
  }

  #sit(sitting: ActiveGame<G>): void {
    const left = this.#sitting.peek();
    left.close();
    if (left === this.#disposable) void deleteGame(left.id);
    this.#dealing.abort();
    batch(() => {
      this.closeReplay();
      this.isDealing.value = false;
      this.isPaused.value = false;
      this.#sitting.value = sitting;
      this.#seated();
    });
  }

  #seated(): void {
    const { id, fragment } = this.#sitting.peek();
    setBookmark(this.definition.id, id);
    showFragment(fragment);
    this.#leavePosition();
  }

  #changed(): void {
    this.#disposable = undefined;
    this.#leavePosition();
    this.#sitting.peek().saveChange();
  }

  #leavePosition(): void {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.coach.dismiss();
    remark.value = undefined;
    this.isResultOpen.value = this.game.frame.peek().status !== "playing";
  }

  #keepTime(): void {
    const { clock } = this.#sitting.value;
    if (this.isClockRunning) clock.start();
    else clock.stop();
  }

  async #onVisibility(): Promise<void> {
    const sitting = this.#sitting.peek();
    this.#isPageVisible.value = !document.hidden;
    if (document.hidden) return sitting.saveClock();
    const isOutdated = await sitting.isOutdated();
    if (isOutdated && sitting === this.#sitting.peek()) await this.resume(sitting.id);
  }

  async #followLink(): Promise<void> {
    const sitting = await this.#dealer.fromLink();
    if (sitting === undefined) return showFragment(this.#sitting.peek().fragment);
    this.sheet.value = undefined;
    this.#sit(sitting);
  }
}

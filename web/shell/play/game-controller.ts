import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Engine } from "../../engine/engine.ts";
import type { GameRecord, Mode, Origin, Status } from "../../engine/protocol.ts";
import type { Day } from "../i18n/days.ts";
import { describeFailure, t } from "../i18n/translate.ts";
import type { HelpKind } from "../storage/help.ts";
import { askNowAndThen } from "../storage/persistence.ts";
import { cue } from "../ui/feedback.ts";
import { announce, say, type Text, warn } from "../ui/messages.ts";
import type { ActiveGame } from "./active-game.ts";
import { linkedGame } from "./arrival.ts";
import { Coach, type Hint } from "./coach.ts";
import { Dialogs } from "./dialogs.ts";
import type { GameLoader } from "./game-loader.ts";
import { GameSwitcher, type Intent } from "./game-switcher.ts";
import { type Exercise, Learning } from "./learning.ts";
import { linkedFragment, linkedPlace, type Place } from "./links.ts";
import type { GameTypes, OpenGame } from "./open-game.ts";
import { linkedRace, Racing } from "./racing.ts";
import { type Deal, recordOf } from "./records.ts";
import { ReplayController } from "./replay-controller.ts";
import type { GameRules } from "./rules.ts";
import { roomFragment } from "./rules.ts";

export type ControllerProps<G extends GameTypes> = { controller: GameController<G> };
export type SheetProps<G extends GameTypes> = ControllerProps<G> & { close: () => void };

export type FindHint<G extends GameTypes> = (
  controller: GameController<G>,
  signal: AbortSignal,
) => Promise<Hint<G>>;

/** All that a player, or a game's own screens, can ask of the game on the board. */
export class GameController<G extends GameTypes> {
  readonly rules: GameRules<G>;
  readonly engine: Engine<G>;
  readonly coach: Coach<G>;
  readonly dialogs = new Dialogs<SheetProps<G>>();
  readonly learning = new Learning<G>();
  readonly racing = new Racing();
  readonly #loader: GameLoader<G>;
  readonly #switcher: GameSwitcher<G>;
  readonly #replay = signal<ReplayController<G> | undefined>(undefined);
  readonly #isPaused = signal(false);
  readonly #isPageVisible = signal(true);
  readonly replay: ReadonlySignal<ReplayController<G> | undefined> = this.#replay;
  readonly isPaused: ReadonlySignal<boolean> = this.#isPaused;
  readonly #isPlayersTurn = computed(
    () => this.canPlay && (this.#exercise !== undefined || !this.#active.isOthersTurn),
  );
  /** A plain replay shows the board, so it takes time as looking at the board does. */
  readonly #isClockRunning = computed(() => {
    if (this.racing.underWay) return true;
    const isInView = this.isLive || this.#replay.value?.offeredReview.value !== undefined;
    const isLookedAt = this.#isPageVisible.value && !this.learning.isOpen.value;
    return this.#active.isUnderWay && isLookedAt && isInView;
  });
  #leaving = new AbortController();

  constructor(loader: GameLoader<G>, first: ActiveGame<G>, findHint: FindHint<G>) {
    this.rules = loader.rules;
    this.engine = loader.engine;
    this.#loader = loader;
    this.coach = new Coach({
      findHint: (signal) => findHint(this, signal),
      mayAsk: () => !this.learning.isOpen.peek() && !this.refusesHelp() && this.isPlayersTurn,
      onShown: ({ skill }) => this.takeHelp("hint", skill),
      play: (move) => this.play(move),
    });
    this.#switcher = new GameSwitcher(loader, first, () => {
      this.closeReplay();
      this.#isPaused.value = false;
      this.#leavePosition();
      this.racing.follow(this.#active.origin);
      this.learning.showAddress();
    });
    this.racing.follow(first.origin);
    this.#leavePosition();
    effect(() => (this.isClockRunning ? this.#active.clock.start() : this.#active.clock.stop()));
  }

  get #active(): ActiveGame<G> {
    return this.#switcher.active;
  }

  get #exercise(): Exercise<G> | undefined {
    return this.learning.exercise.value;
  }

  get game(): OpenGame<G> {
    return (this.#exercise ?? this.#active).game;
  }

  get elapsed(): number {
    return (this.racing.race.value ?? this.#active.clock).elapsed;
  }

  get isClockRunning(): boolean {
    return this.#isClockRunning.value;
  }

  /** How the game stands for the player. */
  get status(): Status {
    return this.#exercise?.game.frame.value.status ?? this.#active.status;
  }

  /** Won, and not by giving up. */
  get isSolved(): boolean {
    const lastMove = this.game.position.moves.at(-1) ?? "";
    return this.status === "won" && !this.rules.givesUp?.(lastMove);
  }

  /** Whether a server keeps the game, so that only it can change the moves. */
  get isRemote(): boolean {
    return this.#active.isRemote;
  }

  /** Where the choice of another kind of game begins. A board from elsewhere was no choice. */
  get modeToOffer(): Mode {
    const mode = this.game.mode.value;
    return mode.known ? this.rules.preferredMode() : mode;
  }

  get isLoading(): boolean {
    return this.#switcher.isLoading.value;
  }

  /** Whether the board is in view and is the player's own. */
  get isLive(): boolean {
    return this.#replay.value === undefined && !this.#isPaused.value && !this.racing.coversBoard;
  }

  get canPlay(): boolean {
    if (this.learning.isOpen.value) return this.#exercise?.takesMoves === true;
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
    if (this.learning.isOpen.peek()) {
      this.#exercise?.play(move);
      return;
    }
    const race = this.racing.underWay;
    this.#active.clock.advanceTo(race?.elapsed ?? 0);
    if (!this.#change(() => this.#active.play(move, race === undefined))) {
      race?.forgive(move);
      return;
    }
    const isGivenUp = this.status === "won" && !this.isSolved;
    cue(this.status === "playing" || isGivenUp ? "move" : this.status);
    if (this.status !== "playing") askNowAndThen();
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
    say(() => describeFailure(thrown));
    cue("refused");
  }

  undo(): void {
    this.#step(-1);
  }

  redo(): void {
    this.#step(1);
  }

  amend(changes: Partial<GameRecord>): void {
    this.#change(() => this.#active.amend(changes));
  }

  /** Saves what the game keeps beside its moves. The position is not left. */
  annotate(annotations: string): void {
    this.#active.annotate(annotations);
    void this.#switcher.noteChange();
  }

  pause(isPaused: boolean): void {
    this.#isPaused.value = isPaused && this.canPlay && !this.isRemote && !this.racing.underWay;
  }

  /** Says so, and gives true, if help must wait for the end of the game. */
  refusesHelp(kind: HelpKind = "hint"): boolean {
    const refuses = (this.isRemote && this.status === "playing") || this.racing.forbids(kind);
    if (refuses) say(() => t(kind === "solution" ? "hint.noSolution" : "hint.off"));
    return refuses;
  }

  /** Call whenever the player is shown more than the board, also after the end. */
  takeHelp(kind: HelpKind, skill?: string): void {
    if (this.learning.isOpen.peek()) {
      this.#exercise?.noteHelp();
      return;
    }
    const wasAssisted = this.game.isAssisted.peek();
    if (!this.#active.takeHelp(kind, skill)) return;
    void this.#switcher.noteChange();
    if (this.game.isAssisted.peek() !== wasAssisted) announce(t("help.taken"));
  }

  /** Shows that the board is about to change, until `work` is done or another game aborts it. */
  whileLoading<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.#switcher.whileLoading(work);
  }

  /** Starts `deal` at once, or throws the engine's Failure. Ask `mayLeave` first. */
  start(deal: Deal): void {
    this.learning.go(undefined);
    this.#switcher.switchTo(this.#loader.fromDeal(deal), "chosen");
  }

  /** Opens a game of the room that the page is in. */
  async openRound(deal: Deal, origin: Origin): Promise<void> {
    const next = await this.whileLoading(() => this.#loader.fromRoom(deal, origin));
    if (this.racing.entry.peek()?.id === origin.room) this.#switcher.switchTo(next, "chosen");
  }

  /** Starts what `deal` makes: by default, another game of the kind that is on the board. */
  newGame(deal?: (signal: AbortSignal) => Deal | Promise<Deal>): Promise<void> {
    const { rules, engine } = this;
    const { game } = this.#active;
    const sameKind = (signal: AbortSignal) => rules.deal(engine, game.mode.peek(), signal, game);
    const load = async (signal: AbortSignal) =>
      this.#loader.fromDeal(await (deal ?? sameKind)(signal));
    return this.#goTo(load, "replaces", "newGame");
  }

  restart(): void {
    const { moves, start } = this.game.record.peek();
    if (moves.length <= start || this.isRemote || this.racing.underWay) return;
    if (this.rules.isOpenEnded?.(this.game)) this.amend({ cursor: start });
    else this.#switcher.switchTo(this.#loader.fromDeal(this.#active.restartDeal()), "replaces");
  }

  async playDaily(day: Day): Promise<void> {
    if (day === this.game.origin.peek().day) return;
    await this.#goTo(() => this.#loader.fromDaily(day), "glanced", "newGame");
  }

  resume(id: string): Promise<void> {
    return this.#goTo(() => this.#loader.fromId(id), "chosen", "save");
  }

  /** Opens the course. A room would go on unseen under it, so that is left first. */
  async learn(place: Place, by: "tap" | "link" = "tap"): Promise<void> {
    const isInRoom = () => this.isRemote || this.racing.entry.peek() !== undefined;
    if (isInRoom()) await this.newGame();
    if (isInRoom()) return this.#showAddress();
    this.closeReplay();
    // A hint that has led to its lesson is still there afterwards.
    if (this.coach.state.peek()?.step !== "why") this.coach.dismiss();
    this.dialogs.closeSheet();
    this.#isPaused.value = false;
    this.learning.go(place, by);
  }

  /** Opens what the address names. A game is then taken off the address. */
  async followLink(): Promise<void> {
    const place = linkedPlace();
    if (place) return this.learn(place, "link");
    const race = linkedRace();
    if (race && (race.id === this.racing.entry.peek()?.id || (await this.mayLeave()))) {
      this.dialogs.closeSheet();
      this.closeReplay();
      this.racing.enter(race);
    }
    const linked = linkedFragment()?.toString();
    const isElsewhere = linked !== undefined && linked !== roomFragment(this.#active.origin);
    if (isElsewhere) await this.#goTo(() => linkedGame(this.#loader), "glanced", "link");
    this.learning.go(undefined);
    this.#showAddress();
  }

  get leaveWarning(): Text | undefined {
    return this.racing.race.value?.leaveWarning ?? this.rules.leaveWarning?.();
  }

  /** Asks the player, if leaving the game on the board would cost something. */
  async mayLeave(): Promise<boolean> {
    const text = this.leaveWarning;
    const words = { title: () => t("leave.title"), action: () => t("leave.action") };
    return text === undefined || this.dialogs.ask({ ...words, text });
  }

  /** The clock runs only in a page that is looked at. */
  setVisible(isVisible: boolean): void {
    this.#isPageVisible.value = isVisible;
    if (isVisible) void this.catchUp();
    else this.#active.saveOnLeaving();
  }

  /** For time at the board that the page did not see. */
  addTime(milliseconds: number): void {
    if (this.isClockRunning) this.#active.clock.advanceTo(this.elapsed + milliseconds);
  }

  async catchUp(): Promise<void> {
    if (!this.racing.coversBoard) await this.#switcher.catchUp(this.whileHere);
  }

  /** Replays the moves so far. Before the end a review is help, so it waits to be asked for. */
  openReplay(): void {
    if (this.refusesHelp()) return;
    const { times, cursor, start, ...rest } = this.game.record.peek();
    const record = { ...rest, ...this.game.position, times: times.slice(0, cursor), cursor };
    const replay = this.#showReplay({ ...record, cursor: 0 });
    const { review } = this.rules;
    if (review === undefined) return;
    const startReview = () => {
      this.takeHelp("review");
      void replay.review((signal) => review({ ...record, start }, this.engine, signal));
    };
    if (record.ended) startReview();
    else replay.offerReview(startReview);
  }

  /** Opens the replay viewer on other moves than the player's, such as a solution. */
  watch(deal: Deal, cursor = 0): ReplayController<G> {
    return this.#showReplay({ ...recordOf(this.rules.id, deal), cursor });
  }

  closeReplay(): void {
    this.#replay.peek()?.close();
    this.#replay.value = undefined;
  }

  #showAddress(): void {
    this.#switcher.showAddress();
    this.racing.showAddress();
  }

  #showReplay(record: unknown): ReplayController<G> {
    const replay = new ReplayController(this.#loader.open(record));
    this.closeReplay();
    this.coach.dismiss();
    this.#isPaused.value = false;
    this.#replay.value = replay;
    return replay;
  }

  async #goTo(
    load: (signal: AbortSignal) => Promise<ActiveGame<G> | undefined>,
    intent: Intent,
    subject: "newGame" | "save" | "link",
  ): Promise<void> {
    try {
      const next = (await this.mayLeave()) && (await this.whileLoading(load));
      if (!next) return;
      if (subject === "link") this.dialogs.closeSheet();
      this.learning.go(undefined);
      this.#switcher.switchTo(next, intent);
    } catch (thrown) {
      warn(thrown, subject);
    }
  }

  #step(direction: 1 | -1): void {
    if (this.racing.entry.peek() && this.game.isOver.peek()) return;
    if (!this.isLive || this.isRemote || !this.#change(() => this.#active.step(direction))) return;
    const count = this.game.record.peek().cursor;
    announce(t(direction < 0 ? "said.undone" : "said.redone", { count }));
  }

  /** `work` gives false if it has changed nothing. */
  #change(work: () => unknown): boolean {
    return batch(() => {
      if (work() === false) return false;
      this.#leavePosition();
      void this.#switcher.noteChange();
      return true;
    });
  }

  #leavePosition(): void {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.coach.dismiss();
    say(undefined);
    const { game } = this.#active;
    this.dialogs.showResult(game.isOver.peek() && !untracked(() => this.rules.isOpenEnded?.(game)));
  }
}

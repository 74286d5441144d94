import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { t } from "../i18n/translate.ts";
import { bookmarkFirst, bookmarkInTab, notePlayed } from "../storage/bookmark.ts";
import { afterOthersSaves } from "../storage/journal.ts";
import { loadGame } from "../storage/library.ts";
import { discardUntouched, storeJournal } from "../storage/saving.ts";
import { warn, warning } from "../ui/messages.ts";
import type { ActiveGame } from "./active-game.ts";
import type { GameLoader } from "./game-loader.ts";
import { showFragment } from "./links.ts";
import type { GameTypes } from "./open-game.ts";
import { roomFragment } from "./rules.ts";

/** A game that is `chosen` is where the next visit begins. One that `replaces` ends the last one's claim. */
export type Intent = "glanced" | "chosen" | "replaces";

/** Which game is on the board. It keeps that in step with storage, the address and other tabs. */
export class GameSwitcher<G extends GameTypes> {
  readonly #active: Signal<ActiveGame<G>>;
  readonly #isLoading = signal(false);
  readonly isLoading: ReadonlySignal<boolean> = this.#isLoading;
  readonly #loader: GameLoader<G>;
  readonly #onSwitch: () => void;
  #loading = new AbortController();

  constructor(loader: GameLoader<G>, first: ActiveGame<G>, onSwitch: () => void) {
    this.#loader = loader;
    this.#active = signal(first);
    this.#onSwitch = onSwitch;
    this.#enter(first);
    // Help in a window beside this one must be known before a Result, which may not be stored soon.
    afterOthersSaves(() => document.hidden || this.#active.peek().recallBoard());
  }

  get active(): ActiveGame<G> {
    return this.#active.value;
  }

  /** Shows that the board is about to change. Later work, or another game, aborts `work`. */
  async whileLoading<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#isLoading.value = true;
    try {
      const loaded = await work(signal);
      signal.throwIfAborted();
      return loaded;
    } finally {
      if (!signal.aborted) this.#isLoading.value = false;
    }
  }

  switchTo(next: ActiveGame<G>, intent: Intent): void {
    const left = this.#active.peek();
    this.#loading.abort();
    left.saveClock();
    left.game.close();
    if (intent !== "glanced") {
      bookmarkFirst(this.#loader.rules.id, next.id, intent === "replaces" ? left.id : undefined);
    }
    if (intent === "replaces" && !left.isPlayed) void discardUntouched(left.id);
    batch(() => {
      this.#isLoading.value = false;
      this.#active.value = next;
      this.#enter(next);
      this.#onSwitch();
    });
  }

  /** After each change to the game on the board. */
  async noteChange(): Promise<void> {
    const active = this.#active.peek();
    if (active.isPlayed && !active.game.isOver.peek()) this.#noteInProgress(active);
    await this.#followCopy(active);
  }

  /** Takes up what another tab or an import has done to the game, unless it changes here first. */
  async catchUp(whileUnchanged: AbortSignal): Promise<void> {
    const active = this.#active.peek();
    if (active.isRemote) return;
    await storeJournal();
    await this.#followCopy(active);
    const saved = await loadGame(active.id);
    if (whileUnchanged.aborted) return;
    if (saved?.entry === undefined || active.catchUp(saved.entry)) return active.recallBoard();
    try {
      this.switchTo(this.#loader.fromSave(saved), "glanced");
    } catch (thrown) {
      warn(thrown, "save");
    }
  }

  showAddress(): void {
    showFragment(roomFragment(this.#active.peek().origin));
  }

  #enter(active: ActiveGame<G>): void {
    if (!active.isFromStorage) active.save();
    bookmarkInTab(this.#loader.rules.id, active.id, active.copyId);
    this.showAddress();
    void active.recallBoard();
  }

  #noteInProgress({ id }: ActiveGame<G>): void {
    bookmarkFirst(this.#loader.rules.id, id);
    notePlayed(this.#loader.rules.id);
  }

  async #followCopy(active: ActiveGame<G>): Promise<void> {
    if (!(await active.followCopy())) return;
    warning.value = () => t("warning.forked");
    if (active !== this.#active.peek()) return;
    bookmarkInTab(this.#loader.rules.id, active.id, active.copyId);
    this.#noteInProgress(active);
  }
}

import type { Engine } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import type { Origin } from "../../engine/protocol.ts";
import type { Day } from "../i18n/days.ts";
import { dailyDeal, linkedDay } from "../progress/daily/challenges.ts";
import { loadProgress } from "../progress/daily/progress.ts";
import type { Entry } from "../storage/entry.ts";
import { helpOf } from "../storage/help.ts";
import { type LoadedGame, listDailyGames, listGames, loadGame } from "../storage/library.ts";
import { idOf, levelOf, upgradeRecord } from "../storage/released.ts";
import { markDeleted } from "../storage/saving.ts";
import { ActiveGame } from "./active-game.ts";
import { unpackRecord } from "./links.ts";
import { type GameTypes, OpenGame } from "./open-game.ts";
import { type Deal, recordOf } from "./records.ts";
import { type GameRules, prepareFor } from "./rules.ts";

/** The player may know a board from these, so its results stand apart from those of dealt ones. */
const KNOWN: Origin["kind"][] = ["link", "typed", "file", "race"];

/** Makes an ActiveGame of a deal, a save, a day or a link, or throws a Failure. */
export class GameLoader<G extends GameTypes> {
  readonly rules: GameRules<G>;
  readonly engine: Engine<G>;

  constructor(rules: GameRules<G>, engine: Engine<G>) {
    this.rules = rules;
    this.engine = engine;
  }

  /** With the mode that its board shows, as for the replay viewer. */
  open(record: unknown): OpenGame<G> {
    const game = new OpenGame(this.engine, record);
    game.note({ mode: { ...game.mode.peek(), ...this.rules.modeOnBoard?.(game) } });
    return game;
  }

  fromDeal(deal: Deal): ActiveGame<G> {
    const game = this.open(recordOf(this.rules.id, deal));
    game.note({ assisted: game.record.peek().help.length > 0 });
    return this.#asNewGame(game, deal.origin ?? { kind: "dealt" });
  }

  /** A setting that no game can be dealt by gives way to the default. */
  async fromPreferences(onRefusal: (thrown: unknown) => void): Promise<ActiveGame<G>> {
    const { rules, engine } = this;
    try {
      return this.fromDeal(await rules.deal(engine, rules.preferredMode()));
    } catch (thrown) {
      onRefusal(thrown);
      return this.fromDeal(rules.firstDeal ?? (await rules.deal(engine, {})));
    }
  }

  fromSave({ id, entry, record }: LoadedGame): ActiveGame<G> {
    const game = this.open(record ?? null);
    game.note({ id });
    return new ActiveGame(this.rules, this.engine, game, entry);
  }

  /** A game that was deleted is restored. */
  async fromId(id: string): Promise<ActiveGame<G>> {
    const saved = await loadGame(id);
    if (saved === undefined) throw Failure.of("link.no_such_game");
    if (saved.entry?.deleted) await markDeleted(id, false);
    await prepareFor(saved.record, this.rules, this.engine);
    return this.fromSave(saved);
  }

  /** The game that solved the day, or else the latest attempt, or else the challenge anew. */
  async fromDaily(day: Day): Promise<ActiveGame<G>> {
    const { id } = this.rules;
    const [dailies, progress] = await Promise.all([listDailyGames(id), loadProgress(id)]);
    const win = progress.get(day);
    const attempts = dailies.filter(({ origin }) => origin.day === day);
    const kept = attempts.filter(({ deleted }) => !deleted);
    const attempt = kept.find((entry) => entry.id === win?.id) ?? kept[0] ?? attempts[0];
    if (attempt) return this.fromId(attempt.id);
    return this.fromDeal({ ...(await dailyDeal(id, day)), help: win ? [helpOf("seen")] : [] });
  }

  async fromLink(fragment: URLSearchParams): Promise<ActiveGame<G>> {
    const [id, day, packed] = ["game", "daily", "record"].map((name) => fragment.get(name));
    if (typeof id === "string") return this.fromId(id);
    if (typeof day === "string") return this.fromDaily(linkedDay(day));
    if (typeof packed === "string") return this.#onlyOnce(await this.#fromRecordLink(packed));
    const deal = await this.rules.fromLink?.(fragment, this.engine);
    if (deal === undefined) throw Failure.of("link.unknown");
    if (deal.origin?.room !== undefined) return this.fromRoom(deal, deal.origin);
    return this.#onlyOnce(this.fromDeal({ origin: { kind: "link" }, ...deal }));
  }

  /** A room's game as it was left, or else from its start. */
  async fromRoom(deal: Deal, origin: Origin): Promise<ActiveGame<G>> {
    const saved = await loadGame(idOf(origin));
    await prepareFor(deal, this.rules, this.engine);
    return saved ? this.fromSave(saved) : this.fromDeal({ ...deal, origin });
  }

  /** Its moves are the sender's, and so is the help that it names. */
  async #fromRecordLink(packed: string): Promise<ActiveGame<G>> {
    const record = upgradeRecord(await unpackRecord(packed));
    await prepareFor(record, this.rules, this.engine);
    const game = this.open(record);
    const { moves, start, cursor, assisted } = game.record.peek();
    const isGiven = moves.length > start || assisted;
    game.note({
      help: isGiven ? [helpOf("given", cursor)] : [],
      assisted: game.isOver.peek() ? assisted : isGiven,
    });
    return this.#asNewGame(game, { kind: "link" });
  }

  /** A link that was opened before, and left as it came, opens the game that it made then. */
  async #onlyOnce(linked: ActiveGame<G>): Promise<ActiveGame<G>> {
    const { setup, moves, cursor, mode } = linked.game.record.peek();
    // The saved game's mode may have been completed since.
    const isAlike = (entry: Entry) =>
      entry.moves === cursor &&
      Object.entries(mode).every(([field, value]) => entry.mode[field] === value);
    // An untouched restart of a link looks the same, but is unlisted and may have brought help along.
    const untouched = (await listGames(this.rules.id)).filter(
      (entry) => entry.origin.kind === "link" && entry.listed && !entry.played && !entry.deleted,
    );
    for (const { id } of untouched.filter(isAlike)) {
      const saved = await loadGame(id);
      const record = saved?.record as Partial<Deal> | undefined;
      if (!saved || record?.setup !== setup || `${record.moves}` !== `${moves}`) continue;
      linked.game.close();
      return this.fromSave(saved);
    }
    return linked;
  }

  #asNewGame(game: OpenGame<G>, origin: Origin): ActiveGame<G> {
    const mode = { ...game.mode.peek(), ...(KNOWN.includes(origin.kind) && { known: true }) };
    game.note({ id: idOf(origin), origin, mode, level: levelOf(this.rules.id, mode) });
    return new ActiveGame(this.rules, this.engine, game);
  }
}

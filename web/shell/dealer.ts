import type { Engine } from "../engine/engine.ts";
import { Failure } from "../engine/error.ts";
import { dailyDeal, linkedDay } from "./daily/challenges.ts";
import type { Day } from "./daily/days.ts";
import { loadProgress } from "./daily/progress.ts";
import type { Deal, GameDefinition, GameTypes } from "./definition.ts";
import { showFragment, unpackRecord } from "./links.ts";
import { warn } from "./notices.ts";
import { recordOf } from "./records.ts";
import { Sitting } from "./sitting.ts";
import { hasVisited } from "./storage/bookmark.ts";
import { randomId } from "./storage/entry.ts";
import { loadGame } from "./storage/library.ts";

/** Where games come from: a deal, a link or a save. A bad link or save is warned of, and gives none. */
export class Dealer<G extends GameTypes> {
  readonly game: GameDefinition<G>;
  readonly engine: Engine<G>;

  constructor(game: GameDefinition<G>, engine: Engine<G>) {
    this.game = game;
    this.engine = engine;
  }

  /** The linked game, or else the bookmarked one, or else a new one. */
  async onArrival(bookmark?: string): Promise<Sitting<G>> {
    const linked = await this.fromLink();
    if (linked) return linked;
    const saved = bookmark === undefined ? undefined : await this.fromSave(bookmark);
    if (saved) return saved;
    const first = hasVisited(this.game.id) ? undefined : this.game.firstDeal;
    return this.fromDeal(
      first ?? (await this.game.deal(this.engine, new AbortController().signal)),
    );
  }

  fromDeal(deal: Deal): Sitting<G> {
    return this.#asNewGame(recordOf(this.game.id, deal), deal.id);
  }

  async fromSave(id: string): Promise<Sitting<G> | undefined> {
    try {
      const saved = await loadGame(id);
      const sitting = new Sitting(
        this.game,
        this.engine,
        saved?.record ?? null,
        saved?.entry?.revision,
      );
      sitting.table.note({ id });
      return sitting;
    } catch (thrown) {
      warn(thrown, "save");
      return undefined;
    }
  }

  /** The day's challenge as the player left it, or else from its start. */
  async fromDaily(day: Day): Promise<Sitting<G>> {
    const tried = (await loadProgress(this.game.id)).get(day);
    const saved = tried && (await this.fromSave(tried.id));
    return saved ?? this.fromDeal(await dailyDeal(this.game.id, day));
  }

  /** Takes the fragment off the address, so that a reload resumes the game and does not begin it. */
  async fromLink(): Promise<Sitting<G> | undefined> {
    const fragment = new URLSearchParams(location.hash.slice(1));
    if (fragment.size === 0) return undefined;
    try {
      const packed = fragment.get("record");
      if (packed !== null) return this.#asNewGame(await unpackRecord(packed));
      const day = fragment.get("daily");
      if (day !== null) return await this.fromDaily(linkedDay(day));
      const deal = await this.game.fromLink?.(fragment, this.engine);
      if (deal === undefined) throw Failure.of("link.unknown");
      const isKnown = deal.id !== undefined && (await loadGame(deal.id));
      return isKnown && deal.id ? await this.fromSave(deal.id) : this.fromDeal(deal);
    } catch (thrown) {
      warn(thrown, "link");
      return undefined;
    } finally {
      showFragment(undefined);
    }
  }

  #asNewGame(record: unknown, id = randomId()): Sitting<G> {
    const sitting = new Sitting(this.game, this.engine, record);
    sitting.table.note({ id });
    sitting.saveChange();
    return sitting;
  }
}

import type { Engine } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import type { Deal, GameDefinition, GameTypes } from "../definition.ts";
import type { Day } from "../i18n/days.ts";
import { dailyDeal, linkedDay } from "../progress/daily/challenges.ts";
import { loadProgress } from "../progress/daily/progress.ts";
import { hasVisited } from "../storage/bookmark.ts";
import { randomId } from "../storage/entry.ts";
import { loadGame } from "../storage/library.ts";
import { warn } from "../ui/messages.ts";
import { ActiveGame } from "./active-game.ts";
import { showFragment, unpackRecord } from "./links.ts";
import { recordOf } from "./records.ts";

/** Where games come from: a deal, a link or a save. A bad link or save is warned of, and gives none. */
export class GameLoader<G extends GameTypes> {
  readonly definition: GameDefinition<G>;
  readonly engine: Engine<G>;

  constructor(definition: GameDefinition<G>, engine: Engine<G>) {
    this.definition = definition;
    this.engine = engine;
  }

  /** The linked game, or else the bookmarked one, or else a new one. */
  async onArrival(bookmark?: string): Promise<ActiveGame<G>> {
    const linked = await this.fromLink();
    if (linked) return linked;
    const saved = bookmark === undefined ? undefined : await this.fromSave(bookmark);
    if (saved) return saved;
    const first = hasVisited(this.definition.id) ? undefined : this.definition.firstDeal;
    return this.fromDeal(
      first ?? (await this.definition.deal(this.engine, new AbortController().signal)),
    );
  }

  fromDeal(deal: Deal): ActiveGame<G> {
    return this.#asNewGame(recordOf(this.definition.id, deal), deal.id);
  }

  async fromSave(id: string): Promise<ActiveGame<G> | undefined> {
    try {
      const saved = await loadGame(id);
      const sitting = new ActiveGame(
        this.definition,
        this.engine,
        saved?.record ?? null,
        saved?.entry?.revision,
      );
      sitting.game.note({ id });
      return sitting;
    } catch (thrown) {
      warn(thrown, "save");
      return undefined;
    }
  }

  /** The day's challenge as the player left it, or else from its start. */
  async fromDaily(day: Day): Promise<ActiveGame<G>> {
    const tried = (await loadProgress(this.definition.id)).get(day);
    const saved = tried && (await this.fromSave(tried.id));
    return saved ?? this.fromDeal(await dailyDeal(this.definition.id, day));
  }

  /** Takes the fragment off the address, so that a reload resumes the game and does not begin it. */
  async fromLink(): Promise<ActiveGame<G> | undefined> {
    const fragment = new URLSearchParams(location.hash.slice(1));
    if (fragment.size === 0) return undefined;
    try {
      const packed = fragment.get("record");
      if (packed !== null) return this.#asNewGame(await unpackRecord(packed));
      const day = fragment.get("daily");
      if (day !== null) return await this.fromDaily(linkedDay(day));
      const deal = await this.definition.fromLink?.(fragment, this.engine);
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

  #asNewGame(record: unknown, id = randomId()): ActiveGame<G> {
    const sitting = new ActiveGame(this.definition, this.engine, record);
    sitting.game.note({ id });
    sitting.saveChange();
    return sitting;
  }
}

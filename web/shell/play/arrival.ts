import type { GameId } from "../games.ts";
import {
  bookmarkFirst,
  bookmarkLast,
  gameOfTab,
  gameOnArrival,
  hasVisited,
} from "../storage/bookmark.ts";
import { storageTrouble } from "../storage/database.ts";
import { isFinished, isInProgress } from "../storage/entry.ts";
import type { LoadedGame } from "../storage/library.ts";
import { storeJournal } from "../storage/saving.ts";
import { isRevisit } from "../ui/back.ts";
import { warn } from "../ui/messages.ts";
import type { ActiveGame } from "./active-game.ts";
import type { GameLoader } from "./game-loader.ts";
import { linkedFragment } from "./links.ts";
import type { GameTypes } from "./open-game.ts";
import { prepareFor } from "./rules.ts";

/**
 * A reload or Back comes back to the tab's game, whatever it is. Another visit passes over a board
 * that was only glanced at, and prefers an unfinished game to a finished one.
 */
export async function savedGameFor(game: GameId): Promise<LoadedGame | undefined> {
  void storeJournal();
  const inTab = await gameOfTab(game);
  if (inTab && (isRevisit() || isInProgress(inTab.entry))) return inTab;
  return (
    (await gameOnArrival(game)) ?? (inTab?.entry && isFinished(inTab.entry) ? inTab : undefined)
  );
}

/** Gives nothing for a bad link, after saying what is wrong with it. */
export async function linkedGame<G extends GameTypes>(
  loader: GameLoader<G>,
): Promise<ActiveGame<G> | undefined> {
  const fragment = linkedFragment();
  if (fragment === undefined) return undefined;
  try {
    const linked = await loader.fromLink(fragment);
    if (fragment.has("game")) bookmarkFirst(loader.rules.id, linked.id);
    else if (linked.origin.kind !== "daily") bookmarkLast(loader.rules.id, linked.id);
    return linked;
  } catch (thrown) {
    warn(thrown, "link");
    return undefined;
  }
}

/** The linked game, or else the saved one, or else a new one. */
export async function firstGame<G extends GameTypes>(
  loader: GameLoader<G>,
  saved: LoadedGame | undefined,
): Promise<ActiveGame<G>> {
  const { id, firstDeal } = loader.rules;
  const linked = await linkedGame(loader);
  if (linked) return linked;
  try {
    await prepareFor(saved?.record, loader.rules, loader.engine);
    if (saved) return loader.fromSave(saved);
  } catch (thrown) {
    warn(thrown, "save");
  }
  const dealt =
    firstDeal && !hasVisited(id)
      ? loader.fromDeal(firstDeal)
      : await loader.fromPreferences((thrown) => warn(thrown, "setting"));
  // The player's game may be there once storage answers again.
  if (storageTrouble.peek()) bookmarkLast(id, dealt.id);
  else bookmarkFirst(id, dealt.id, saved?.id);
  return dealt;
}

// Which saved game a page opens with. The tab remembers its own game. The device remembers the
// latest few, so that a daily or a link in between leads back to the game before it.

import { GAMES, type GameId } from "../games.ts";
import { type Entry, isFinished, isInProgress } from "./entry.ts";
import { deviceStorage, tabStorage } from "./json-storage.ts";
import { type LoadedGame, listGames, loadGame } from "./library.ts";

const MOST_REMEMBERED = 8;

export const bookmarkKey = (game: GameId): string => `${game}.open`;

/** Release 1 stored a single id. */
const idsIn = (stored: unknown): string[] => [stored].flat().filter((id) => typeof id === "string");

const bookmarks = (game: GameId): string[] => idsIn(deviceStorage.get(bookmarkKey(game)));

function setBookmarks(game: GameId, ids: string[]): void {
  deviceStorage.set(bookmarkKey(game), [...new Set(ids)].slice(0, MOST_REMEMBERED));
}

/** For a game that is played, or started in place of the game `replaced`. */
export function bookmarkFirst(game: GameId, id: string, replaced?: string): void {
  const ids = bookmarks(game);
  if (ids[0] !== id) setBookmarks(game, [id, ...ids.filter((other) => other !== replaced)]);
}

/** For a game that was only looked at. */
export const bookmarkLast = (game: GameId, id: string): void =>
  setBookmarks(game, [...bookmarks(game), id]);

/** A backup's bookmarks come after this device's own, unless nothing was ever played here. */
export function importBookmarks(game: GameId, stored: unknown, wasPlayedHere: boolean): void {
  const ids = [...(wasPlayedHere ? bookmarks(game) : []), ...idsIn(stored)];
  if (ids.length > 0 || hasVisited(game)) setBookmarks(game, ids);
}

/** `copyId` counts if the tab's last save turns out to have made a copy. */
export function bookmarkInTab(game: GameId, id: string, copyId: string): void {
  tabStorage.set(bookmarkKey(game), id);
  tabStorage.set(`${game}.copy`, copyId);
}

export const isBookmarkedFirst = (game: GameId, id: string): boolean => bookmarks(game)[0] === id;

export const hasVisited = (game: GameId): boolean => Boolean(deviceStorage.get(bookmarkKey(game)));

export const notePlayed = (game: GameId): boolean => deviceStorage.set("last", game);

export const lastPlayed = (): GameId | undefined =>
  GAMES.find((game) => game === deviceStorage.get("last"));

async function load(game: GameId, ids: string[]): Promise<LoadedGame[]> {
  const loaded = (await Promise.all(ids.map(loadGame))).filter((saved) => saved !== undefined);
  return loaded.filter(({ entry }) => !entry || (entry.game === game && !entry.deleted));
}

/** Finished or not. */
export async function gameOfTab(game: GameId): Promise<LoadedGame | undefined> {
  const ids = [`${game}.copy`, bookmarkKey(game)].flatMap((key) => idsIn(tabStorage.get(key)));
  return (await load(game, ids))[0];
}

const newestInProgress = async (game: GameId): Promise<Entry | undefined> =>
  (await listGames(game)).find(isInProgress);

/** What a new visit opens: an unfinished game, which may be one that was started and not touched. */
export async function gameOnArrival(game: GameId): Promise<LoadedGame | undefined> {
  const known = (await load(game, bookmarks(game))).filter(
    ({ entry }) => entry?.played || entry?.origin.kind !== "daily",
  );
  if (known.length > 0) return known.find(({ entry }) => !entry || !isFinished(entry));
  const newest = await newestInProgress(game);
  return newest && loadGame(newest.id);
}

/** An unfinished game that the player has moved in. */
export async function gameToContinue(game: GameId): Promise<Entry | undefined> {
  const entries = (await load(game, bookmarks(game))).map(({ entry }) => entry);
  return entries[0]?.played
    ? entries.find(isInProgress)
    : (entries.find(isInProgress) ?? newestInProgress(game));
}

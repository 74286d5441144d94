// Which saved game a page opens with.

import { GAMES, type GameId } from "../games.ts";
import { deviceStorage, tabStorage } from "./json-storage.ts";
import { listGames, loadGame } from "./library.ts";

export function setBookmark(game: GameId, id: string): void {
  tabStorage.set(`${game}.open`, id);
  deviceStorage.set(`${game}.open`, id);
  deviceStorage.set("last", game);
}

/** A reload comes back to this tab's game, even a finished one; a new visit to an unfinished one. */
export async function bookmarkedGame(game: GameId): Promise<string | undefined> {
  const inTab = tabStorage.get(`${game}.open`);
  if (typeof inTab === "string" && (await loadGame(inTab))) return inTab;
  return unfinishedGame(game);
}

export async function unfinishedGame(game: GameId): Promise<string | undefined> {
  const bookmark = deviceStorage.get(`${game}.open`);
  const id = typeof bookmark === "string" ? bookmark : (await listGames(game))[0]?.id;
  const saved = id === undefined ? undefined : await loadGame(id);
  // A game whose entry is damaged may still open.
  return saved && (saved.entry?.status ?? "playing") === "playing" ? id : undefined;
}

export const hasVisited = (game: GameId): boolean => Boolean(deviceStorage.get(`${game}.open`));

export const lastPlayed = (): GameId | undefined =>
  GAMES.find((game) => game === deviceStorage.get("last"));

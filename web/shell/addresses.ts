// Where the pages are. The site has a folder for each; quadrille.html is all of them, told apart by
// its query.

import type { GameId } from "./games.ts";

export type PageId = "home" | "statistics" | "learn" | "join" | GameId;

export const IS_ONE_FILE = import.meta.env.MODE === "one-file";

/** A file of the site, wherever the site is hosted. */
export function siteUrl(path: string): URL {
  return new URL((document.documentElement.dataset.root ?? "./") + path, location.href);
}

export function addressOf(page: PageId, fragment?: string): string {
  const folder = page === "home" ? "" : `${page}/`;
  const address = IS_ONE_FILE ? new URL(`?${page}`, location.href) : siteUrl(folder);
  return fragment === undefined ? address.href : `${address}#${fragment}`;
}

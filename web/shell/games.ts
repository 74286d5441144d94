/** The games of the site, in the order of the home page. Each has a folder in web/games. */
export const GAMES = ["sudoku", "mines", "fifteen", "omok"] as const;
export type GameId = (typeof GAMES)[number];

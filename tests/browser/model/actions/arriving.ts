// Coming to a game's page without a link.

import { boardFault } from "../checks.ts";
import { type Episode, RULES } from "../episode.ts";
import { type Game, positionOf } from "../model.ts";
import { readContinue, readScreen } from "../observations.ts";
import { boardIsDrawn, idle, load } from "../tab.ts";
import { noteDeal, show } from "./starting.ts";

/** The tab's own game in progress comes before the device's. A new tab has none. */
const gameToOpen = ({ model }: Episode, inTab?: Game) =>
  inTab && model.isInProgress(inTab) ? inTab : model.gameToResume;

/** With no game to resume, a page may deal, or offer one of these. */
const gamesToOffer = ({ model }: Episode, inTab?: Game) =>
  model.listed.filter((game) => model.isUnfinished(game) || game === inTab);

/** Whether the board alone would tell which of `games` it is, or that it is newly dealt. */
function canTellApart({ rules }: Episode, games: Game[]): boolean {
  const looks = games.map(
    ({ line }) => `${rules.cells(positionOf(line))} ${line.cursor < line.moves.length}`,
  );
  return (
    new Set(looks).size === games.length &&
    games.every(({ line, link }) => link || line.moves.length > 0)
  );
}

export function canArrive(episode: Episode, inTab?: Game): boolean {
  if (gameToOpen(episode, inTab)) return true;
  // An untouched board that a page has kept could pass for a new one.
  const hasSpareBoard = episode.model.games.some(
    (game) => !(game.isPlayed || game.link || game.day || game.isReplaced),
  );
  return !hasSpareBoard && canTellApart(episode, gamesToOffer(episode, inTab));
}

async function gameOnScreen(episode: Episode, games: Game[]): Promise<Game | undefined> {
  const screen = await readScreen(episode.page);
  const isUntouched = ({ line }: Game) => line.cursor <= episode.model.openingOf(line.setup).length;
  return games.find(
    (game) => !boardFault(episode, game.line, screen) && (screen.canUndo || isUntouched(game)),
  );
}

export async function arrive(episode: Episode, inTab?: Game): Promise<void> {
  await load(episode.page, `${episode.rules.id}/`);
  await boardIsDrawn(episode.page);
  const game =
    gameToOpen(episode, inTab) ?? (await gameOnScreen(episode, gamesToOffer(episode, inTab)));
  if (game) show(episode, game);
  else await noteDeal(episode);
}

/** Takes "Continue" where it can be told which game that opens. */
export async function arriveFromHome(episode: Episode): Promise<void> {
  const { page, model, tab } = episode;
  await idle(page);
  await load(page, "./");
  const address = await readContinue(page);
  const latest = model.gameToResume;
  const games = latest?.isPlayed
    ? [latest]
    : model.games.filter((game) => model.isInProgress(game));
  const rule = `${RULES.resumed} (Continue)`;
  if (address === undefined && latest?.isPlayed) episode.addFinding(rule, "it is not offered");
  if (address === undefined || !canTellApart(episode, games)) return arrive(episode, tab.game);

  episode.note("and Continue");
  await load(page, address);
  await boardIsDrawn(page);
  const game = await gameOnScreen(episode, games);
  if (game === undefined)
    throw new Error(`${rule}: it leads to another game than the one in progress`);
  show(episode, game);
  model.choose(game);
}

// Where what the player sees is held against the model. A wrong board ends the episode, since the
// two could not go on together. Any other finding is noted, and play goes on.

import { isDeepStrictEqual } from "node:util";
import { type Episode, RULES, type Rule } from "./episode.ts";
import { type Game, type Line, positionOf } from "./model.ts";
import {
  type Backup,
  exportBackup,
  type Figures,
  openMyGames,
  openStatistics,
  readFigures,
  readRows,
  readScreen,
  type Screen,
} from "./observations.ts";
import { FIGURE, PART, WORDS } from "./screen.ts";
import { closeSheet, readUntil } from "./tab.ts";

/** A sheet may be drawn before all that it shows has been read. */
const SHEET_PATIENCE = 3000;

type Complaints = Record<string, string | false | undefined>;

/** `judge` gives what is wrong with a reading, under the name of each check. */
async function check<T>(episode: Episode, read: () => Promise<T>, judge: (seen: T) => Complaints) {
  const news = (seen: T) =>
    Object.entries(judge(seen)).filter(([name, text]) => text && !episode.findings.has(name));
  const seen = await readUntil(read, (seen) => news(seen).length === 0, SHEET_PATIENCE);
  for (const [name, text] of news(seen)) episode.addFinding(name, String(text));
  return seen;
}

/** What `some` has more of than `others`, in words. */
function surplus(some: string[], others: string[], words: string): string | false {
  const rest = [...some];
  for (const other of others) if (rest.includes(other)) rest.splice(rest.indexOf(other), 1);
  return rest.length > 0 && `${words} ${JSON.stringify(rest)}`;
}

const differs = (what: string, seen: unknown, expected: unknown): string | false =>
  !isDeepStrictEqual(seen, expected) &&
  `${what}: ${JSON.stringify(seen)} where ${JSON.stringify(expected)} was expected`;

export function boardFault({ rules }: Episode, line: Line, screen: Screen): string | false {
  const [seen, expected] = [rules.readCells(screen.labels), rules.cells(positionOf(line))];
  return (
    differs("the board", seen.join(""), expected.join("")) ||
    differs("Redo is offered", screen.canRedo, line.cursor < line.moves.length) ||
    (screen.isBusy && "the board is still being dealt")
  );
}

export async function expectBoard(episode: Episode, rule: Rule): Promise<Screen> {
  const { page, line } = episode.tab;
  const faultOf = (screen: Screen) => boardFault(episode, line, screen);
  const screen = await readUntil(
    () => readScreen(page),
    (screen) => !faultOf(screen),
  );
  const fault = faultOf(screen);
  if (fault) throw new Error(`${RULES[rule]}: ${fault}. ${screen.alert}`);
  return screen;
}

export async function checkFullAlert(episode: Episode): Promise<void> {
  await check(
    episode,
    () => readScreen(episode.page),
    ({ alert }) => ({
      [`${RULES.kept} (full storage)`]: !WORDS.storageFull.test(alert) && "no alert says so",
    }),
  );
}

export const rowNameOf = ({ model }: Episode, game: Game): string =>
  `${model.isUnfinished(game) ? "Unfinished" : "Finished"}, ${game.line.cursor}`;

/** My games is left open. */
export async function checkMyGames(episode: Episode) {
  const { page, model } = episode;
  const expected = model.listed.map((game) => rowNameOf(episode, game));
  await openMyGames(page);
  return check(
    episode,
    () => readRows(page),
    (rows) => {
      const seen = rows.map(({ name }) => name);
      return {
        [`${RULES.kept} (My games)`]: surplus(expected, seen, "the list lacks"),
        [`${RULES.resumed} (My games)`]: surplus(seen, expected, "the list also has"),
      };
    },
  );
}

/** Without the commas of a linked scramble, and the sign that makes a digit tidy the notes. */
const textOf = ({ setup, moves, cursor = moves.length }: Line) =>
  `${setup.replaceAll(",", " ")} [${moves.join(" ").replace(/[!*]/g, "")}] at ${cursor}`;

export async function checkExport(episode: Episode): Promise<Backup> {
  const { page, model, exports } = episode;
  const backup = await exportBackup(page);
  const seen = backup.games.map(({ record }) => textOf(record));
  const expected = model.listed.map(({ line }) => textOf(line));
  // A late win solves a day, but is no game's result.
  const [results, earlier] = [backup, exports.at(-1)?.backup].map((file) =>
    (file?.results ?? []).filter(({ late }) => !late).map((result) => JSON.stringify(result)),
  );
  const complaints = {
    [`${RULES.kept} (export)`]: surplus(expected, seen, "the file lacks"),
    [`${RULES.resumed} (export)`]: surplus(seen, expected, "the file also has"),
    [`${RULES.final} (export)`]:
      differs("the count of results", results.length, model.results.length) ||
      surplus(earlier, results, "changed or gone since the last export:"),
  };
  for (const [name, text] of Object.entries(complaints)) if (text) episode.addFinding(name, text);
  exports.push({ action: episode.log.length, backup, snapshot: model.snapshot() });
  return backup;
}

function countsIn(sections: Figures[string][]) {
  const sumOf = (label: string) =>
    sections.reduce((sum, figures) => sum + Number(figures[label] ?? 0), 0);
  return { unassisted: sumOf(FIGURE.unassisted), assisted: sumOf(FIGURE.assisted) };
}

function countsFault({ model: { results } }: Episode, sections: Figures[string][]) {
  const seen = countsIn(sections);
  const least = results.filter(({ isAssisted }) => isAssisted === true).length;
  const most = results.filter(({ isAssisted }) => isAssisted).length;
  const assisted = Math.min(Math.max(seen.assisted, least), most);
  return differs("results", seen, { unassisted: results.length - assisted, assisted });
}

export async function checkStatisticsSheet(episode: Episode): Promise<void> {
  const { page, model, lastStatistics: last, dealtKinds } = episode;
  const resultCount = model.results.length;
  const dealtCount = model.results.filter(({ isApart }) => !isApart).length;
  await openStatistics(page);
  const figures = await check(
    episode,
    () => readFigures(page, PART.statisticsSheet),
    (figures) => {
      const { unassisted, assisted } = countsIn([...dealtKinds].map((kind) => figures[kind] ?? {}));
      return {
        [`${RULES.final} (statistics)`]:
          countsFault(episode, Object.values(figures)) ||
          (last?.resultCount === resultCount &&
            differs("with no new result", figures, last.figures)),
        [`${RULES.final} (headings)`]:
          unassisted + assisted > dealtCount &&
          `${unassisted + assisted} results stand among dealt boards, but ${dealtCount} were dealt`,
      };
    },
  );
  episode.lastStatistics = { resultCount, figures };
  await closeSheet(page);
}

/** The Statistics page is open. */
export async function checkStatisticsPage(episode: Episode): Promise<void> {
  await check(
    episode,
    () => readFigures(episode.page, PART.statisticsPage),
    (figures) => ({
      [`${RULES.final} (Statistics page)`]:
        countsFault(episode, [figures[FIGURE.allGames] ?? {}]) ||
        differs(
          "days solved",
          Number(figures[FIGURE.daily]?.[FIGURE.daysSolved] ?? 0),
          episode.model.solvedDays.size,
        ),
    }),
  );
}

export async function checkEverything(episode: Episode): Promise<void> {
  await checkStatisticsSheet(episode);
  await checkMyGames(episode);
  await closeSheet(episode.page);
  await checkExport(episode);
}

// My games, backups, and storage that is full.

import { backupOf } from "../../../support/backups.ts";
import { checkEverything, checkExport, checkMyGames, rowNameOf } from "../checks.ts";
import { type Episode, RULES } from "../episode.ts";
import type { Game } from "../model.ts";
import { openMyGames, readRows } from "../observations.ts";
import { pick } from "../random.ts";
import { BUTTON, WORDS } from "../screen.ts";
import {
  closeSheet,
  hasButton,
  idle,
  importFile,
  press,
  setFull,
  sheetIsClosed,
  waitFor,
} from "../tab.ts";
import { type Action, hasRoom } from "./action.ts";
import { hideAndShow, lookAgain, takeUp } from "./leaving.ts";
import { show, wonGame } from "./starting.ts";

/** Those of `games` that a player can tell from all the others by their row. */
function distinct(episode: Episode, games: Game[], nameOf = rowNameOf): Game[] {
  const names = games.map((game) => nameOf(episode, game));
  return games.filter((_, at) => names.indexOf(names[at]) === names.lastIndexOf(names[at]));
}

const otherGames = (episode: Episode) =>
  distinct(episode, episode.model.listed).filter((game) => game !== episode.tab.game);

const deletedRowNameOf = (_: Episode, game: Game) => `Deleted, ${game.line.cursor}`;

const deletedGames = (episode: Episode) =>
  distinct(
    episode,
    episode.model.games.filter(({ isDeleted }) => isDeleted),
    deletedRowNameOf,
  );

/** Opens My games, and gives the selector of the game's row. */
async function findRow(episode: Episode, game: Game): Promise<string> {
  const name = rowNameOf(episode, game);
  episode.note(`"${name}"`);
  const rows = (await checkMyGames(episode)).filter((row) => row.name === name);
  if (rows.length !== 1) throw new Error(`My games has ${rows.length} rows like "${name}"`);
  return rows[0].selector;
}

/** Prefers the game in the other tab, where two tabs have the most to get wrong. */
function pickGame(episode: Episode): Game {
  const [games, inOtherTab] = [otherGames(episode), episode.tabs[1].game];
  return games.includes(inOtherTab) && episode.random() < 0.7
    ? inOtherTab
    : pick(episode.random, games);
}

/** Gives the selector of its row, if that offers to restore it. */
async function deleteGame(episode: Episode, game: Game): Promise<string | undefined> {
  const { page } = episode;
  const row = await findRow(episode, game);
  await press(page, BUTTON.delete, row);
  game.isDeleted = true;
  await waitFor("the row to change", async () => !(await hasButton(page, BUTTON.delete, row)));
  if (await hasButton(page, BUTTON.restore, row)) return row;
  episode.addFinding(`${RULES.kept} (Delete)`, "a deletion cannot be taken back");
  await press(page, BUTTON.deleteForGood, row);
  return undefined;
}

async function importBackup(episode: Episode, backup: object): Promise<void> {
  // On a device where nothing was played yet, the file may say which game to resume.
  if (!episode.model.games.some(({ isPlayed }) => isPlayed)) episode.model.forgetOrder();
  await idle(episode.page);
  const said = await importFile(episode.page, JSON.stringify(backup));
  if (!WORDS.imported.test(said)) throw new Error(`The import says: ${said}`);
}

const plainExports = ({ exports, model }: Episode) =>
  exports.filter(({ snapshot }) => model.canImport(snapshot));

/** As the first release wrote it. */
function gameFromElsewhere(episode: Episode) {
  const { setup, moves } = wonGame(episode, 10 + episode.log.length);
  const position = { setup, moves: moves.slice(0, -1) };
  const [id, game, count] = [`far${episode.log.length}`, episode.rules.id, position.moves.length];
  const common = { id, game, level: "", elapsed: 5000, assisted: false };
  const revision = { writer: "elsewhere", count };
  const entry = {
    ...common,
    status: "playing",
    moves: count,
    measures: {},
    updated: Date.now(),
    revision,
  };
  return { position, saved: { entry, record: { version: 1, ...common, ...position } } };
}

const EXPORT_WHEN_FULL = "export with all storage full";

const fill = (full: "database" | "local" | "both"): Action => ({
  name: { database: "fill the database", local: "fill localStorage", both: "fill all storage" }[
    full
  ],
  weight: 1.5,
  isPossible: hasRoom,
  isPromising: ({ reached }) => full === "both" && !reached.has(EXPORT_WHEN_FULL),
  async run(episode) {
    await lookAgain(episode);
    await setFull(episode.page, full);
    episode.full = full;
  },
});

export const KEEPING: Action[] = [
  {
    name: "open from My games",
    weight: 10,
    isPossible: (episode) => otherGames(episode).length > 0,
    isPromising: (episode) =>
      !(episode.reached.has("two lines") && episode.reached.has("a newer state taken up")) &&
      otherGames(episode).includes(episode.tabs[1].game),
    async run(episode) {
      const game = pickGame(episode);
      await press(episode.page, BUTTON.openRow, await findRow(episode, game));
      await sheetIsClosed(episode.page);
      await idle(episode.page);
      show(episode, game);
      episode.model.choose(game);
    },
  },
  {
    name: "delete",
    weight: 5,
    isPossible: (episode) => hasRoom(episode) && otherGames(episode).length > 0,
    async run(episode) {
      await deleteGame(episode, pickGame(episode));
      await closeSheet(episode.page);
    },
  },
  {
    name: "delete and take it back",
    weight: 2,
    isPossible: (episode) => hasRoom(episode) && otherGames(episode).length > 0,
    async run(episode) {
      const game = pickGame(episode);
      const row = await deleteGame(episode, game);
      if (row) await press(episode.page, BUTTON.restore, row);
      game.isDeleted = !row;
      await closeSheet(episode.page);
    },
  },
  {
    name: "restore",
    weight: 2,
    isPossible: (episode) =>
      hasRoom(episode) &&
      deletedGames(episode).length > 0 &&
      !episode.findings.has(`${RULES.kept} (Delete)`),
    async run(episode) {
      const { page } = episode;
      const game = pick(episode.random, deletedGames(episode));
      const name = deletedRowNameOf(episode, game);
      episode.note(`"${name}"`);
      await openMyGames(page);
      const row = await waitFor(`the row "${name}"`, async () =>
        (await readRows(page, ["Deleted"])).find((row) => row.name === name),
      );
      await press(page, BUTTON.restore, row.selector);
      game.isDeleted = false;
      await closeSheet(page);
    },
  },
  { name: "look through everything", weight: 5, run: checkEverything },
  {
    name: EXPORT_WHEN_FULL,
    weight: 40,
    isPossible: ({ full }) => full === "both",
    run: async (episode) => void (await checkExport(episode)),
  },
  {
    name: "import an earlier export",
    weight: 4,
    isPossible: (episode) => hasRoom(episode) && plainExports(episode).length > 0,
    async run(episode) {
      const chosen = pick(episode.random, plainExports(episode));
      episode.note(`of action ${chosen.action}`);
      await importBackup(episode, chosen.backup);
      episode.model.importSnapshot(chosen.snapshot);
      await lookAgain(episode);
    },
  },
  {
    name: "import from another device",
    weight: 2,
    isPossible: hasRoom,
    async run(episode) {
      const { position, saved } = gameFromElsewhere(episode);
      await importBackup(episode, backupOf([saved]));
      episode.model.importGame(position);
      // After any import a page reads its game again.
      await idle(episode.page);
      takeUp(episode);
    },
  },
  fill("database"),
  fill("local"),
  fill("both"),
  {
    name: "make room",
    weight: 35,
    isPossible: (episode) => !hasRoom(episode),
    async run(episode) {
      await idle(episode.page);
      await setFull(episode.page, "none");
      episode.full = "none";
      await hideAndShow(episode);
    },
  },
];
